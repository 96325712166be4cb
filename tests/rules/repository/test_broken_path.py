"""`broken-path`: which paths a brief treats as existing."""

import pytest
from support import marked, write

from brieflint import lint_paths

GONE = "src/ledger.py"


@pytest.fixture(autouse=True)
def _files():
    for name in ("src/orders.py", "src/refunds.py", "docs/billing.md", "tests/test_orders.py", "README.md"):
        write(name, "one\ntwo\nthree\n")


def findings(text, name="briefs/task.md"):
    return lint_paths([write(name, text)], select=["broken-path"])


def broken(text, name="briefs/task.md"):
    return [marked(text, finding) for finding in findings(text, name)]


# With other absent paths about, only a sure mention is reported.
OTHERS = "\n\n## Files\n- src/aa.py\n- src/bb.py\n"


@pytest.mark.parametrize(
    "text",
    [
        "Read `{}` first.",
        "See @{}.",
        "Modify: **{}**",
        "Move `{}` to `src/books.py`.",
        "Write a parser like the one in `{}`, then see `{}`.",
        "The bug is in {}.",
        "In `{}`, totals are rounded.",
        "`total()` in `{}` rounds twice.",
        "`{}` rounds twice.",
        "- `{}:12`",
        "- `{}` line 12",
        "- **`{}`** _(modify)_",
        "## Technical context\n- {}",
        "## Sources of truth\n- {}",
        "## The ground rules (read these first)\n- {}",
        "Take the totals from `{}`.",
        "T004 Update `{}`.",
        "Task 2: Update `{}`.",
        "Add a cache in `{}`.\n\n## Context\n@{}",
        "## Files to modify\n- `{}`: new `total()` helper",
        "## Files to modify\n- `{}` (`Create`, `Void`)",
        "## Artifacts\n- `{}` (modified)",
        "## References\n- {}",
        "## Spec\n- {}",
        "Files to modify:\n- {}",
        "- Read these\n  - {}",
        "<read_first>\n- {}\n</read_first>",
        "---\nreferences:\n  - '{}'\n---\nGo.",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_path_that_is_treated_as_existing(text, newline):
    assert broken((text.replace("{}", GONE) + OTHERS).replace("\n", newline)) == [GONE]


@pytest.mark.parametrize(
    "text",
    [
        "Create `{}`.",
        "Create `ledger.py`.",
        "Write the totals to {}.",
        "Implement the rounding, the totals, the export and all of the rest in {}.",
        "Add a module in `{}`.",
        "Move the totals to `{}`.",
        "`git mv src/orders.py {}`",
        "- `{}` (new)",
        "- `{}` - create it with one class",
        "Edit the renamed `{}`.",
        "| File | Action |\n| - | - |\n| `{}` | Create |",
        "`src/orders.py` → `{}`",
        "`gen > {}`",
        "`gen --out {}`",
        "`{}` does not exist.",
        "Use `{}` if it exists.",
        "There is no `{}`.",
        "Pick a name, e.g. `{}`.",
        "Upstream has it as `{}`.",
        "Use `{}` (from Task 3).",
        "Use `{}`, the result of PAY-12.",
        "## Files to create\n- {}",
        "## Deliverables\n| Path |\n| - |\n| {} |",
        "```py\n# create {}\n```",
    ],
)
def test_one_mention_of_a_file_as_still_to_come_spares_the_others(text):
    assert broken(f"{text.replace('{}', GONE)}\n\n## Context\nRead `{GONE}`.") == []


@pytest.mark.parametrize(
    "text",
    [
        "Create or update `{}`.",
        "`git add {}`",
        "## Files to create or modify\n- {}",
        "## Suggested files\n- {}",
        "## Context\n```py\nload('{}')\n```",
        "<!-- read {} -->",
        "See [`{}`](https://example.com/ledger) and [{}](https://example.com/ledger).",
        "Read https://example.com/{}, /srv/{}, ~/{}, $ROOT/{} and main:{}.",
        "Read `src/*.py`, `src/<name>.py`, `src/{a,b}.py`, `src/a.py/**`, `src/.../a.py` and `src/foo.py`.",
        "Read `lib/ledger.py`, `ledger.py` and `../../elsewhere/src/a.py`.",
        "Read `src/a/b/ledger.py`.",
        "`handlers[0](event.data)`",
        "[it](/home/someone/shop/{}) and see `src/orders.total()`",
        "## Decisions (do not reopen)\nThe ledger class is kept apart ({}).\n\n## Files\n- src/aa.py",
        "Tidy the totals into `{}`.",
        "### Ledger: `{}`",
        "Add a cache in `{}`.",
        "Edit `{}` (or wherever totals are kept).",
        "Edit `src/orders.py` or `{}`.",
        "Import `total` from `./src/ledger.js`.",
        "Read `src/x.py`, `src/job-name.py`, `src/0NN_add.sql` and `src/orders.Total`.",
        "Read `src/books/old/ledger.py`.",
        "Read `src/books/ledger.py`, `src/books/till.py` and `src/cash/drawer.py`.",
    ],
)
def test_what_is_not_surely_a_missing_file(text):
    assert broken(f"{text.replace('{}', GONE)}\n\nSee src/orders.py and src/refunds.py.") == []


@pytest.mark.parametrize(
    "text",
    [
        "Keep `{}` small.",
        "Write tests for `{}`.",
        "Write a parser like `{}`.",
        "Add a flag to `{}`.",
        "Do not touch `{}`.",
        "Never edit `{}`.",
        "Per the spec, the job uses `{}`.",
        "Run `python {}`.",
        "```sh\n$ ruff check {}\n```",
        "Run `./{}`.",
        "- pytest {}",
        "## Done when\n- `{}` rounds once.",
        "## Design\nThe totals are kept apart ({}).",
    ],
)
def test_a_sentence_that_says_neither_counts_when_no_other_path_is_absent(text):
    assert [path.removeprefix("./") for path in broken(text.format(GONE))] == [GONE]
    assert broken(text.format(GONE) + OTHERS) == []
    assert broken(text.format("src/test_ledger.py")) == []
    assert broken(text.format("src/0002_ledger.py")) == []
    assert broken(text.format("src/books/ledger.py")) == []


def test_a_plain_list_counts_when_the_other_paths_are_there():
    assert broken(f"## Files\n- {GONE}\n- src/orders.py") == [GONE]
    assert broken(f"## Files\n- {GONE}") == []
    assert broken(f"## Files to modify\n- Test: {GONE}") == []


@pytest.mark.parametrize("heading", ["Files you must not edit", "Auth context of each request", "Likely files"])
def test_a_heading_that_says_neither_makes_a_plain_list(heading):
    text = f"## {heading}\n- {GONE}\n- src/orders.py\n- src/refunds.py"
    assert (broken(text), broken(text + OTHERS)) == ([GONE], [])


@pytest.mark.parametrize("other", ["src/run.log", "src/books/", "briefs/02-notes.md"])
def test_a_folder_or_an_excused_path_does_not_hide_a_doubtful_one(other):
    assert broken(f"Keep `{GONE}` and `{other}` small.") == [GONE]


def severities(text, name="briefs/task.md"):
    return [finding.severity for finding in findings(text.replace("{}", GONE), name)]


@pytest.mark.parametrize(
    "text",
    [
        "Read `{}` first.",
        "Use the helper in `{}`.",
        "Modify: `{}`",
        "- `{}:12`",
        "The bug is in {}.",
        "See [it](../{}).",
        "Edit docs/billing.md.\n\n## Context\n- [The ledger](ledger.md)",
        "## Context\nThe totals come out of `{}` rounded.",
        "## 2. References\n**Totals:**\n- {}",
        "## Tools\n- `{}`",
        "Read `{}` for FR-012.",
        "Read `{}`. Keep `{}` small.",
    ],
)
def test_what_is_said_to_be_there_is_a_warning(text):
    assert severities(text) == ["warning"]


@pytest.mark.parametrize(
    "text",
    [
        "Keep `{}` small.",
        "From `{}`: the totals.",
        "Ledger reference (`{}`)",
        "Use a name like `{}`.",
        "## Related articles\n- {}",
        "## Docs\n- {}",
        "Edit docs/billing.md.\n\nEnd it with [the ledger](ledger.md).",
        "Modify `src/books/ledger.py`.",
        "Modify `{}`.\n\n## Files\n- src/aa.py",
        "Modify `{0}`. Keep `{0}` small.",
        "Read `{0}`.\n\n## Files\n- {0}",
        "---\nwrites: [src/]\n---\nRead `{}`.",
        "## Context\n### Totals\nThe sums come out of `{}` rounded.",
        "## Done when\n- [The ledger](../{}) rounds once.",
    ],
)
def test_what_may_be_new_is_a_note_that_says_how_to_mark_it(text):
    [finding] = findings(text.format(GONE))
    assert (finding.severity, '"(new)"' in finding.hint) == ("info", True)


def test_a_brief_that_misses_more_than_it_finds_draws_notes():
    text = "Read src/aa.py, src/bb.py, src/cc.py and src/dd.py."
    assert severities(text) == ["info"] * 4
    assert severities(f"{text} See src/orders.py, src/refunds.py and docs/billing.md.") == ["warning"] * 4
    assert severities("Read src/aa.py, src/bb.py and src/cc.py.") == ["warning"] * 3


@pytest.mark.parametrize(
    ("order", "severity"),
    [("", "info"), ("wave: 1", "warning"), ("group: a", "warning"), ("depends_on: [x]", "warning")],
)
def test_a_sibling_that_creates_it_may_run_first_unless_an_order_is_stated(order, severity):
    write("briefs/ledger.md", f"Create {GONE}.")
    assert severities(f"---\ntitle: a\n{order}\n---\nRead {GONE}.") == [severity]


def test_a_page_that_is_named_after_the_brief_may_not_be_written_yet():
    text = "Read docs/PAY-7.md, docs/PAY-7-spec.md and docs/PAY-8-spec.md."
    assert broken(text, "briefs/PAY-7.md") == ["docs/PAY-8-spec.md"]


def test_a_near_name_is_suggested_but_the_next_number_is_not():
    write("src/migration_0001.py", "")
    slip, next_one = findings("Read src/order.py and src/migration_0002.py.")
    assert (slip.hint, next_one.hint[:16]) == ("did you mean src/orders.py?", "correct the path")


def test_a_folder_too_many_is_suggested():
    assert [found.hint for found in findings("Read docs/guides/billing.md.")] == ["did you mean docs/billing.md?"]


def test_the_numbered_pages_of_other_tasks_may_not_be_written_yet():
    write("plans/01-start/01-PLAN.md", "")
    write("plans/notes/a.md", "")
    spared = ["plans/02-pay/02-NOTES.md", "plans/01-start/01-SUMMARY.md"]
    reported = ["plans/02-pay/notes.md", "plans/02-pay/02.sql", "plans/notes/01.md", "docs/0007-tax.md"]
    assert broken(f"Read {', '.join(spared + reported)}.", "plans/02-pay/02-PLAN.md") == reported


def test_a_mistyped_folder_is_suggested():
    write("src/payments/cards.py", "")
    assert [found.hint for found in findings("Read src/payment/cards.py.")] == ["did you mean src/payments/cards.py?"]


def test_folders():
    assert broken("Read the code in `src/books/`.") == ["src/books/"]
    assert broken("## Context\n- `src/books/`") == []
    assert broken("Create `src/books/`. Then edit `src/books/ledger.py`.") == []


def test_route_folders_and_absolute_paths(project):
    write("src/(shop)/[id]/page.tsx", "")
    assert broken("Read src/(shop)/[id]/page.tsx and src/(shop)/[id]/form.tsx.") == ["src/(shop)/[id]/form.tsx"]
    assert broken(f"Read {project}/src/orders.py and {project}/{GONE}.") == [f"{project}/{GONE}"]


def test_links_start_at_the_brief_or_at_the_root():
    text = "[a](../docs/billing.md#top), [b](docs/billing.md), [c](/docs/billing.md), [d](https://a.b/c.md)"
    assert broken(f"{text}, [e](../docs/tax.md), [f](notes.md#top)") == ["../docs/tax.md", "notes.md"]


@pytest.mark.parametrize(
    ("file", "also"),
    [("apps/web/", ""), ("briefs/", ""), ("a/b/c/", " It is like a/b/c/main.py.")],
)
def test_a_path_may_start_in_a_package_or_a_folder_that_the_brief_names(file, also):
    write(file + GONE, "")
    write("a/b/c/main.py", "")
    assert broken(f"Read {GONE}.{also}") == []


def test_the_tree_is_not_searched():
    write(f"a/b/c/{GONE}", "")
    assert broken(f"Read {GONE}.") == [GONE]


def test_what_git_does_not_hold_is_spared(project):
    write(".gitignore", "*.log\nbriefs/\n")
    write("src/.gitignore", "/built/\n")
    write(".gitmodules", "")
    (project / "vendor").mkdir()
    text = "Read src/run.log, src/built/a.js, vendor/a.c and briefs/notes.md."
    assert broken(text) == ["briefs/notes.md"]


def test_what_one_machine_keeps_is_spared_with_no_gitignore():
    assert broken("Read src/app.local.json, src/.env, src/run.log, src/shop.db and src/shop.sqlite3.") == []


@pytest.mark.parametrize("place", ["src/orders.py:4", "src/orders.py#L4", "README.md:40"])
def test_a_line_past_the_end(place):
    [finding] = findings(text := f"See `{place}`, src/orders.py:3 and src/orders.py:2-90.")
    assert marked(text, finding) == place
    assert finding.message.endswith("it ends at line 3")
    assert finding.severity == ("warning" if "/" in place else "info")


def test_a_line_is_not_judged_where_another_file_may_be_meant():
    write("web/src/orders.py", "")
    write("src/empty.py", "")
    assert broken("See src/orders.py:9, src/empty.py:9, and README.md:9 of lib/deep/README.md.") == []


def test_a_yaml_brief():
    assert broken(f"goal: Totals add up\ncontext: Read {GONE} first.\n", "briefs/task.yaml") == [GONE]


def test_a_finished_brief_draws_nothing():
    assert broken(f"---\nstatus: done\n---\nRead {GONE}.") == broken(f"Read {GONE}.", "briefs/done/a.md") == []


@pytest.mark.parametrize("entry", [GONE, "src/", "src/*.py"])
def test_what_the_brief_or_one_that_it_waits_for_writes(entry):
    assert broken(f"---\nwrites: ['{entry}']\n---\nKeep {GONE} small.") == []
    write("briefs/first.md", f"---\nwrites: ['{entry}']\n---\nGo.")
    write("briefs/second.md", "---\ndepends_on: [first]\n---\nGo.")
    assert broken(f"---\ndepends_on: [second]\n---\nRead {GONE}.") == []
    assert broken(f"Read {GONE}.") == [GONE]


@pytest.mark.parametrize("text", ["## Read first\n- {}", "<context>\n@{}\n</context>", "Edit {}."])
def test_a_written_file_that_is_treated_as_existing_must_be_there(text):
    assert broken(f"---\nfiles_modified: [{GONE}]\n---\n{text.format(GONE)}") == [GONE]


@pytest.mark.parametrize(
    ("other", "own", "name", "is_spared"),
    [
        ("", "", "task-03.md", True),
        ("", "", "task-01.md", False),
        ("", "group: a", "task-03.md", False),
        ("", "depends_on: [setup]", "task-03.md", False),
        (f"writes: [{GONE}]", "", "task-03.md", True),
        ("wave: 1", "wave: 2", "task-01.md", True),
        ("wave: 1", "wave: 1", "task-03.md", False),
    ],
)
def test_an_earlier_sibling_may_create_it(other, own, name, is_spared):
    write("briefs/task-02.md", f"---\ntitle: a\n{other}\n---\nCreate {GONE}.")
    assert broken(f"---\ntitle: b\n{own}\n---\nRead {GONE}.", f"briefs/{name}") == [GONE] * (not is_spared)


def test_an_earlier_sibling_may_place_its_work_in_a_new_file():
    write("briefs/1.md", f"Add a cache in `{GONE}`.")
    assert broken(f"Read {GONE}.", "briefs/2.md") == []


def test_an_earlier_sibling_may_lengthen_a_file():
    write("briefs/1.md", "Edit src/orders.py.")
    assert broken("See src/orders.py:9.", "briefs/2.md") == []


def test_only_so_many_missing_paths_are_judged():
    assert len(broken("".join(f"- Read src/part{number}.py\n" for number in range(201)))) == 200


@pytest.mark.parametrize(
    ("words", "count"),
    [
        *((words, 0) for words in ("will live in", "should sit at", "is to reside in", "must land in", "belongs in")),
        *((words, 0) for words in ("shall end up under", "will be in")),
        ("lives in", 1),
    ],
)
def test_where_something_will_lie_is_still_to_come(words, count):
    write("shop/orders/views.py", "")
    task = write("briefs/task.md", f"The export logic {words} `shop/orders/export.py`.")
    assert len(lint_paths([task], select=["broken-path"])) == count


def test_a_path_to_read_is_reported_though_its_folder_is_missing_too():
    assert broken("Read `src/books/ledger.py` and [it](../docs/old/tax.md).") == [
        "src/books/ledger.py",
        "../docs/old/tax.md",
    ]


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("## References\n- {}", "warning"),
        ("See [it](../{}).", "warning"),
        ("Read `{}`.", "info"),
        ("- `{}:12`", "info"),
        ("- `src/orders.py:12`", "info"),
    ],
)
def test_a_long_plan_draws_a_warning_only_for_its_reading_list_and_links(text, severity):
    assert severities(text + "\n\n## Steps\n" + "- Go.\n" * 100) == [severity]


@pytest.mark.parametrize(
    ("other", "is_named"),
    [
        (f"Create {GONE}.", True),
        (f"---\nwrites: [{GONE}]\n---\nGo.", True),
        (f"Modify {GONE}.", False),
        ("Create lib/ledger.py.", False),
    ],
)
def test_a_sibling_that_creates_it_and_is_not_waited_for_is_named(other, is_named):
    write("briefs/ledger.md", other)
    [finding] = findings(f"---\nwave: 1\n---\nRead {GONE}.")
    assert ("until ledger.md creates it" in finding.message, "depends_on" in finding.hint) == (is_named, is_named)


def test_a_commands_argument_that_is_close_to_a_real_file():
    assert severities("Run `python src/order.py`.") == ["warning"]
    assert severities("Run `git diff -- src/order.py`.") == ["info"]
    assert severities("Run `pytest tests/test_order.py`.") == severities("Run `python {}`.") == ["info"]
    assert severities("Run `python src/order.py`.\n" + "\n- Go." * 100) == ["info"]


def test_a_long_plan_may_cite_what_a_sibling_creates():
    write("briefs/ledger.md", f"Create {GONE}.")
    text = f"---\nwave: 1\n---\n## References\n\n- {GONE}\n"
    assert severities(text) == ["warning"]
    assert severities(text + "\n## Steps\n\n" + "- Go.\n" * 100) == ["info"]


@pytest.mark.parametrize(("rule", "order"), [("broken-path", f"Read {GONE}."), ("unknown-command", "Run `make tidy`.")])
def test_a_plan_that_has_run_is_of_the_past(rule, order):
    write("Makefile", "all:")
    plan = write("briefs/03-01-PLAN.md", order)
    assert len(lint_paths([plan], select=[rule])) == 1
    write("briefs/03-01-SUMMARY.md", "# What was done\n")
    assert lint_paths([plan], select=[rule]) == []


def test_a_plan_of_a_past_milestone_is_of_the_past():
    assert findings(f"Read {GONE}.") != []
    assert lint_paths([write(".planning/milestones/v1/03-01-PLAN.md", f"Read {GONE}.")], select=["broken-path"]) == []


@pytest.mark.parametrize(
    ("lines", "waits", "severity"), [(5, "z", "warning"), (100, "a", "warning"), (100, "z", "info")]
)
def test_a_long_plan_may_get_the_file_from_work_that_is_not_beside_it(lines, waits, severity):
    write("briefs/a.md", "Go.")
    text = f"---\ndepends_on: [{waits}]\n---\n## References\n\n- {GONE}\n\n## Steps\n\n" + "- Go.\n" * lines
    assert severities(text) == [severity]
