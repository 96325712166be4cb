import pytest
from support import found, write

from brieflint import lint_paths, lint_text

ISOLATED = "---\nisolation: worktree\n---\n"
KNOWN = ISOLATED + "The main checkout is at /srv/shop.\n\n"


def escapes(text):
    return [covered for _, _, covered in found(text, select=["worktree-escape"])]


def escapes_on_disk(text):
    return [finding.severity for finding in lint_paths([write("brief.md", text)], select=["worktree-escape"])]


@pytest.mark.parametrize(
    "order",
    [
        "Edit `/srv/shop/tax.py`.",
        "Please update the file /srv/shop/tax.py so that it rounds.",
        "Read the ticket, then fix the rounding in /srv/shop/tax.py.",
        "Do not guess. You must write the new module to `/srv/shop/tax.py`.",
        "Save the module as /srv/shop/tax.py.",
        "Do not:\n- guess\n\nNow the steps.\n\n- Edit /srv/shop/tax.py",
        "In `/srv/shop/tax.py`, add the new rate.",
        "Change /srv/shop/tax.py to round up.",
        "Update /srv/shop/tax.py to the new rates.",
        "Copy the module into /srv/shop/tax.py.",
        "Files to modify:\n- `tax_test.py`\n- `/srv/shop/tax.py`",
        "Files to be modified:\n- /srv/shop/tax.py",
        "## Files to change\n\n1. /srv/shop/tax.py",
        "Run `generate > /srv/shop/tax.py`.",
        "```sh\n# do not edit by hand\ncp out.py /srv/shop/tax.py\n```",
    ],
)
def test_an_order_to_write_there(order):
    [finding] = lint_text(KNOWN + order, select=["worktree-escape"])
    assert (finding.severity, finding.hint) == ("error", 'write "tax.py", from the worktree root')
    assert escapes(KNOWN + order) == ["/srv/shop/tax.py"]


@pytest.mark.parametrize(
    "order",
    [
        "Run `cd /srv/shop && pytest`.",
        '```sh\ncd "/srv/shop"\nmake\n```',
        "First `cd` into the repository at /srv/shop.",
        "Run `cd /srv/shop && CI=1 .venv/bin/pytest`.",
        "```sh\ncd /srv/shop\n# then\ngit add -A\n```",
        "<verify>cd /srv/shop && go vet</verify>",
        *(f"Run `cd /srv/shop && {runner} x`." for runner in ("just", "uv", "poetry", "python3", "node", "bundle")),
        *(f"Run `cd /srv/shop; {command}`." for command in ("bash t", "sh t", "./t", "sed -i s/a/b/ t")),
        "Work in /srv/shop.",
        "You are working in the repo at `/srv/shop`.",
        "**Working directory:** /srv/shop",
        "Finish with `git -C /srv/shop commit -a`.",
    ],
)
def test_an_order_to_go_there(order):
    assert escapes(KNOWN + order) == ["/srv/shop"]


@pytest.mark.parametrize(
    "text",
    [
        "Read /srv/shop/tax.py first.",
        *(f"Run `cd /srv/shop && {look}`." for look in ("gh pr view 7", "git diff main", "ls", "curl localhost")),
        "```sh\ncd /srv/shop\ngit log\n```",
        "<verify>cd /srv/shop && grep -c rate tax.py</verify>",
        "Work in /srv/shop (you have an isolated worktree of it).",
        "Write your report to /srv/shop/.runs/tax.md.",
        "To read the old rates, `cd /srv/shop`.",
        "Never edit /srv/shop/tax.py, and do not `cd /srv/shop`.",
        "`cd /srv/shop` is forbidden.",
        "Do not:\n- edit /srv/shop/tax.py",
        "Files to read:\n- /srv/shop/tax.py",
        "## Changes made\n\n**File changes:**\n- /srv/shop/tax.py",
        "Files added:\n- /srv/shop/tax.py",
        "Write a module like the one in /srv/shop/tax.py.",
        "Implement the plan at /srv/shop/plans/tax.md.",
        "Implement /srv/shop/docs/tax.md.",
        "Apply the patch at /srv/shop/tax.patch, then apply /srv/shop/rates.diff.",
        *(f"{verb} `/srv/shop/bin` to your PATH." for verb in ("Add", "Append")),
        "Put /srv/shop/bin on PATH.",
        "Make /srv/shop/style.md your guide.",
        *(f"Change {paths} under /srv/shop to the relative form." for paths in ("any path", "all paths")),
        "Remove /srv/shop from `sys.path`.",
        "Change /srv/shop to the worktree root in each command.",
        *(f"Fix the failures {told} in /srv/shop/ci.txt." for told in ("logged", "reported")),
        "In /srv/shop, change nothing.",
        "In /srv/shop/tax.py, rates are in cents.",
        "Copy /srv/shop/.env to your worktree.",
        "Run `cp /srv/shop/.env .` and `git -C /srv/shop log`.",
        "The last worker ran `cd /srv/shop` and lost its work.",
        "The installer will write to /srv/shop/tax.py.",
        "```sh\ncd /srv/shop\ngit worktree add ../tax\n```",
        "Working directory: /srv/shop. Read-only.",
        "To deploy, `cd /srv/shop`.",
        "As the one exception, append your id to /srv/shop/claims.txt.",
        "Edit /srv/shop/.claude/worktrees/agent-1/tax.py.",
        "Edit /srv/shop-tax/tax.py, and write to /tmp/tax.py.",
        "Your worktree is /srv/shop/work/tax. Edit /srv/shop/work/tax/tax.py.",
        "Your worktree is `./work/tax`. Edit /srv/shop/work/tax/tax.py.",
    ],
)
def test_what_is_no_escape(text):
    assert escapes(KNOWN + text) == []


@pytest.mark.parametrize("name", ["report.py", ".github/ci.yml", ".gitignore"])
def test_a_tracked_file_is_no_report(name):
    [finding] = lint_text(f"{KNOWN}Edit /srv/shop/{name}.", select=["worktree-escape"])
    assert finding.severity == "error"


def test_a_reader_may_go_there_but_not_write():
    reader = KNOWN.replace("worktree", "worktree\njob: read")
    assert escapes(reader + "Work in /srv/shop. Edit /srv/shop/tax.py.") == ["/srv/shop/tax.py"]


def test_a_worker_that_makes_its_worktree_starts_in_the_main_checkout():
    text = "Run `cd /srv/shop && make`.\n\nRun `git worktree add /srv/shop/.worktrees/tax`."
    assert (escapes(text), escapes(ISOLATED + text)) == ([], ["/srv/shop"])


def test_a_document_may_be_what_is_changed():
    assert escapes(KNOWN + "Apply the new wording to /srv/shop/README.md.") == ["/srv/shop/README.md"]


@pytest.mark.parametrize("report", ["report", "analysis"])
def test_a_report_that_is_saved_there_is_a_warning(report):
    [finding] = lint_text(f"{KNOWN}Write your {report} to /srv/shop/out/tax.md.", select=["worktree-escape"])
    assert finding.severity == "warning"


@pytest.mark.parametrize(
    ("setting", "count"),
    [
        (ISOLATED, 0),
        (ISOLATED + "Leave `/srv/shop` (the main repo) clean.", 1),
        ("Worktree: /srv/shop/.worktrees/tax", 1),
        ("Work at /srv/tax (your worktree). Main repo: /srv/shop/", 1),
        ("You run in your own worktree. The main worktree is /srv/shop.", 1),
        ("The main worktree is /srv/shop.", 0),
        ("Main repo: /srv/shop\n\nFor notes on the worktree: ./docs/trees.md", 0),
        ("---\nisolation: none\n---\nWorktree: /srv/shop/.worktrees/tax", 0),
    ],
)
def test_the_worker_has_a_worktree_and_the_main_checkout_is_known(setting, count):
    assert len(escapes(f"{setting}\n\nEdit /srv/shop/tax.py.")) == count


def test_a_guide_may_move_between_the_two():
    guide = "Worktree: /srv/shop/.worktrees/tax\n\n```sh\n# back in the main repo\ncd /srv/shop\n```"
    assert (escapes(guide), escapes(ISOLATED + guide)) == ([], ["/srv/shop"])


def test_windows_and_home_paths(monkeypatch):
    assert escapes(ISOLATED + "Main repo: C:/dev/shop\n\nEdit `C:\\dev\\shop\\tax.py`.") == ["C:\\dev\\shop\\tax.py"]
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, "/home/dev")
    assert escapes(ISOLATED + "Main repo: /home/dev/shop\n\nEdit ~/shop/tax.py.") == ["~/shop/tax.py"]
    assert escapes(ISOLATED + "Worktree: ~/.worktrees/tax\n\nEdit ~/tax.py.") == []


def test_the_project_is_the_main_checkout_unless_it_is_a_worktree(project):
    text = f"{ISOLATED}Edit {project}/tax.py."
    assert escapes_on_disk(text) == ["error"]
    (project / ".git").rmdir()
    write(".git", "gitdir: /srv/shop/.git/worktrees/tax")
    assert escapes_on_disk(text) == []


@pytest.mark.parametrize(("job", "count"), [("read", 0), ("write", 1)])
def test_the_worktree_that_a_reader_is_sent_to_is_not_its_own(job, count):
    text = f"---\njob: {job}\n---\nRun `cd /srv/shop`. The branch is in the worktree /srv/shop/.worktrees/tax."
    assert len(escapes(text)) == count


@pytest.mark.parametrize(("name", "form"), [("a.md", "---\n{}---\nGo."), ("a.yaml", "goal: Totals add up\n{}")])
def test_a_file_under_writes_is_written(project, name, form):
    text = form.format(f"isolation: worktree\nwrites: [{project}/tax.py, rates.py]\n")
    [finding] = lint_paths([write(name, text)], select=["worktree-escape"])
    assert (finding.severity, finding.hint) == ("error", 'write "tax.py", from the worktree root')
