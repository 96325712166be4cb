"""`write-conflict` and `broken-dependency`, over the briefs of a folder."""

from types import SimpleNamespace

import pytest
from brieflint_rules.reading import overlaps
from brieflint_rules.reading.graphs import components, reach
from brieflint_rules.reading.overlaps import glob_matches
from hypothesis import given
from hypothesis import strategies as st
from support import write

from brieflint import lint_paths

RULES = ["write-conflict", "broken-dependency"]
SELECT = ("--select", ",".join(RULES))
WRITER = "wave: 1; writes: [x.py]"


def task(name, front, body=""):
    return write(name, f"---\n{front.replace('; ', chr(10))}\n---\n# Task\n{body}\n")


def findings(*paths):
    return [(found.path, found.field or found.rule) for found in lint_paths(paths or ["t"], select=RULES)]


def test_a_conflict_shows_once_in_a_folder_and_on_either_brief_alone(cli):
    task("t/a.md", "wave: 1; writes: [x.py, y.py]")
    task("t/b.md", "wave: 1", "## Files to change\n- `x.py`\n- `y.py`")
    assert findings() == findings("t/b.md") == [("t/b.md", "write-conflict")]
    assert findings("t/a.md") == [("t/a.md", "write-conflict")]
    out = cli("check", "t", *SELECT).out
    assert all(text in out for text in ("a.md runs", "x.py and y.py", "t/b.md:6:4", "t/a.md:3:10", "1 warning"))


@pytest.mark.parametrize(
    ("one", "other", "conflicts"),
    [
        ("wave: 1", "wave: '01'", True),
        ("wave: 0", "wave: 0", True),
        *((f"wave: {wave}", "wave: 1", True) for wave in ("W1", "Wave 01", "1.0")),
        *((f"group: {nothing}", f"group: {nothing}", False) for nothing in ("None", "false", "TBD")),
        ("group: API", "group: api", True),
        ("group: api; wave: 1", "wave: 1", True),
        ("group: api; wave: 1", "group: api", True),
        ("wave: 1; phase: 03-auth", "wave: 1; phase: 3", True),
        ("wave: 1; gap_closure: true", "wave: 1; gap_closure: true", True),
        ("wave: 1", "wave: 2", False),
        ("wave: 1", "group: 1", False),
        ("wave: null", "wave: null", False),
        ("group: api; wave: 1", "group: api; wave: 2", False),
        ("group: api; wave: 1", "group: web; wave: 1", False),
        ("wave: 1; phase: 3", "wave: 1; phase: 4", False),
        ("wave: 1", "wave: 1; gap_closure: true", False),
        ("wave: 1", "wave: 1; type: gap_closure", False),
    ],
)
def test_which_briefs_run_together(one, other, conflicts):
    task("t/a.md", f"{one}; writes: [x.py]")
    task("t/b.md", f"{other}; writes: [x.py]")
    assert bool(findings("t/a.md")) == bool(findings("t/b.md")) == conflicts


@pytest.mark.parametrize(
    ("one", "other", "conflicts"),
    [
        *(
            (folder, "src/a/x.py", True)
            for folder in ("src", "./src/a/", "src/**", "src/**/*.py", "src/a/*.py", "**/x.py")
        ),
        ("src/", "src/*.py", True),
        ("src/{a,b}.py", "src/b.py", True),
        ("src/*.{ts, tsx}", "src/a.tsx", True),
        ("src/a/../x.py", "src/x.py", True),
        ("src/**/*.py", "src/a/*.py", True),
        ("src/v?.py", "src/v2.py", True),
        ("src/v?.py", "src/v10.py", False),
        ("/src/a.py", "src/a.py", True),
        *(("src/**/*.py", folder, True) for folder in ("src/api/", "src/api/v2/**")),
        ("src/*/tests/a.py", "src/api/", True),
        ("src/**/*.py", "src/Makefile", False),
        ("src/*.py", "src/api/", False),
        ("**/*.ts", "docs/", False),
        ("src/*.py", "src/*.ts", False),
        ("src/{a,b}.py", "src/c.py", False),
        ("TBD", "TBD", False),
        ("app/[id]/x.py", "app/[id]/x.py", True),
        ("app/[id]/*.py", "app/i/x.py", False),
        ("src/a", "src/ab/x.py", False),
        ("src/*.py", "src/a/x.py", False),
        ("src/a/x.py", "src/a/y.py", False),
    ],
)
def test_which_paths_overlap(one, other, conflicts):
    task("t/a.md", f"wave: 1; writes: [p.py, '{one}']")
    task("t/b.md", f"wave: 1; writes: [q.py, '{other}']")
    assert bool(findings("t/a.md")) == bool(findings("t/b.md")) == conflicts


@pytest.mark.parametrize(
    ("name", "waits"),
    [
        *((name, True) for name in ("Task-7", "03-01-PLAN", "03-01-PLAN.md", "./03-01-PLAN.md", "t/03-01-PLAN.md")),
        *((name, True) for name in ("03-01", "3-1", "3.1", "'03-01 (schema)'", "'9'", "'03'", "{id: task-7}")),
        *((f"'{name}'", True) for name in ("[[03-01-PLAN|schema]]", "[schema](./03-01-PLAN.md)", "`task-7`")),
        *((name, False) for name in ("task-70", "3.10", "03-0", "03-01-PL", "other/03-01-PLAN.md")),
    ],
)
def test_how_a_dependency_names_a_sibling(name, waits):
    task("t/03-01-PLAN.md", f"{WRITER}; id: task-7; plan: 9")
    write("t/03-01-NOTES.md", "# What was learned\n")
    task("t/b.md", f"{WRITER}; depends_on: [{name}]")
    assert bool(findings()) != waits


@pytest.mark.parametrize("key", ["files_modified", "filesModified", "modified_files", "modifiedFiles"])
def test_writes_in_one_text_under_another_spelling(key):
    task("t/a.md", WRITER)
    task("t/b.md", f"wave: 1; {key}: y.py, {{w,x}}.py , z.py")
    assert findings() == [("t/b.md", "write-conflict")]


def test_thousands_of_globs_in_one_folder_are_not_each_tried_on_every_path(monkeypatch):
    areas = [form.format(number) for number in range(2000) for form in ("src/m{}_*.py", "**/m{}.py", "src/m{}.py")]
    compiled, tried = overlaps._glob, []

    def counting(glob):
        return SimpleNamespace(fullmatch=lambda path: tried.append(path) or compiled(glob).fullmatch(path))

    monkeypatch.setattr(overlaps, "_glob", counting)
    assert sum(glob != path for glob, path in glob_matches(areas, areas)) == 2000
    assert len(tried) < 2 * len(areas)


def test_a_later_wave_of_a_group_that_is_spelled_otherwise():
    task("t/a.md", "group: Auth API; wave: W2")
    task("t/b.md", "group: auth-api; wave: 1; depends_on: a")
    assert findings() == [("t/b.md", "wave")]


@pytest.mark.parametrize(
    "key", ["depends_on", "depends-on", "dependsOn", "depends", "dependencies", "blocked_by", "blockedBy"]
)
def test_a_wait_through_a_third_orders_two_briefs(key):
    task("t/a.md", WRITER)
    task("t/b.md", f"{key}: a")
    task("t/c.md", f"{WRITER}; {key}: [b]")
    assert findings() == findings("t/a.md") == []


def test_parallel_joins_briefs_of_any_folder(check):
    task("t/a.md", "writes: [x.py]")
    task("t/unnamed.md", "writes: [x.py]; depends_on: [a]")
    write("u/b.md", "Add a flag to `x.py`.\n")
    task("t/c.md", "writes: [x.py]; depends_on: [unnamed]")
    assert check("t/a.md", "u/b.md", *SELECT).rules == []
    assert check("t/a.md", "u/b.md", "--parallel", *SELECT).rules == ["write-conflict"]
    assert check("t/a.md", "-", "--parallel", *SELECT, stdin="Edit `x.py`.").rules == ["write-conflict"]
    assert check("t/a.md", "t/c.md", "--parallel", *SELECT).rules == []
    assert check("t/a.md", "--parallel", *SELECT).rules == []


def test_parallel_leaves_out_a_sibling_that_is_not_named(check):
    task("t/a.md", "writes: [x.py]")
    task("t/unnamed.md", "writes: [x.py]")
    assert check("t/a.md", "--parallel", *SELECT).rules == []
    unsaved = check("t/a.md", "-", "--stdin-filename", "u/new.md", "--parallel", *SELECT, stdin="Edit `x.py`.")
    assert [found["path"] for found in unsaved.json["findings"]] == ["u/new.md"]


def test_folders_are_apart_and_excluded_files_are_no_siblings():
    write("brieflint.toml", 'exclude = ["t/old.md"]')
    for name in ("t/a.md", "t/u/b.md", "t/old.md"):
        task(name, WRITER)
    assert findings() == []


def test_the_briefs_of_one_yaml_file():
    write("t/a.yaml", "id: one\nwave: 1\nwrites: [x.py]\n---\nwave: 1\nwrites: [x.py]\n")
    [finding] = lint_paths(["t/a.yaml"], select=RULES)
    assert (finding.line, finding.message.split()[0]) == (6, "one")


@pytest.mark.parametrize(
    "status",
    [
        "Done",
        "complete",
        "COMPLETED (May)",
        "finished",
        "closed",
        "merged",
        "shipped",
        "implemented",
        "resolved",
        "archived",
        "cancelled",
        "canceled",
        "abandoned",
        "superseded",
        "obsolete",
        "Won't Do",
        "wont_do",
        "wontfix",
        "✅ done",
    ],
)
def test_a_finished_brief_is_out_of_its_group(status):
    task("t/a.md", f"{WRITER}; status: {status}; depends_on: [b]")
    task("t/b.md", f"{WRITER}; depends_on: [a]")
    task("t/c.md", f"{WRITER}; status: {status}")
    assert findings() == []


@pytest.mark.parametrize("status", ["To Do", "not done", "incomplete", "in progress"])
def test_an_unfinished_status(status):
    task("t/a.md", f"status: {status}; depends_on: [a]")
    assert findings() == [("t/a.md", "cycle")]


@pytest.mark.parametrize(
    "folder",
    ["done", "Archive/2025", "_archived", ".archives", "complete", "completed", "finished", "closed", "4-done"],
)
def test_a_finished_folder_counts_only_within_the_project(folder):
    task(f"t/{folder}/p/a.md", "depends_on: [a]")
    assert findings() == []
    write(f"t/{folder}/p/brieflint.toml", "")
    assert len(findings()) == 1


def test_a_plan_does_not_conflict_with_its_summary():
    task("t/03-01-PLAN.md", WRITER)
    task("t/03-01-SUMMARY.md", WRITER)
    assert findings() == []
    task("t/a.md", WRITER)
    task("t/ORDER-SUMMARY.md", WRITER)
    assert len(findings()) == 1


def test_a_plan_that_has_run_does_not_run_with_one_that_has_not():
    task("t/03-01-PLAN.md", WRITER)
    task("t/03-02-PLAN.md", WRITER)
    write("t/03-01-SUMMARY.md", "# What was done\n")
    assert findings() == []
    write("t/03-02-SUMMARY.md", "# What was done\n")
    assert len(findings()) == 1


def test_follow_ups_that_have_run_may_have_been_of_two_rounds():
    for name in ("03-01", "03-02"):
        task(f"t/{name}-PLAN.md", f"{WRITER}; gap_closure: true")
    assert len(findings()) == 1
    for name in ("03-01", "03-02"):
        write(f"t/{name}-SUMMARY.md", "# What was done\n")
    assert findings() == []


@pytest.mark.parametrize("run", ["03-01", "03-02"])
def test_a_plan_that_has_run_is_in_no_cycle(run):
    task("t/03-01-PLAN.md", "depends_on: [03-02]")
    task("t/03-02-PLAN.md", "depends_on: [03-01]")
    write(f"t/{run}-SUMMARY.md", "# What was done\n")
    assert findings() == []


def test_a_cycle_is_one_finding_that_any_member_shows():
    for name, front in {
        "a": "wave: 1; depends_on: b",
        "b": "wave: 2; depends_on: c",
        "c": "depends_on: a",
        "d": "depends_on: a",
    }.items():
        task(f"t/{name}.md", front)
    assert findings() == [("t/c.md", "cycle")]
    [finding] = lint_paths(["t/a.md"], select=RULES)
    assert (finding.severity, finding.line) == ("error", 3)
    assert finding.message == "a cycle: this brief waits for b.md, which waits for it through c.md"
    assert findings("t/d.md") == []


@pytest.mark.parametrize(
    ("ours", "theirs", "is_broken"),
    [
        ("wave: 2", "wave: 10", True),
        ("wave: W1", "wave: wave-2", True),
        ("wave: 2", "wave: 2", False),
        ("wave: 10", "wave: 2", False),
        ("wave: early", "wave: late", False),
        ("wave: 1", "wave: 2; status: done", False),
        ("wave: 1; group: a", "wave: 2; group: b", False),
        ("wave: 1; phase: 2", "wave: 2; phase: 1", False),
        ("wave: 1; gap_closure: true", "wave: 2; gap_closure: true", False),
    ],
)
def test_a_wait_for_a_later_wave(ours, theirs, is_broken):
    task("t/a.md", f"{ours}; depends_on: [b, unknown]")
    task("t/b.md", theirs)
    assert findings() == [("t/a.md", "wave")] * is_broken


@pytest.mark.parametrize(
    ("files", "name", "is_cycle"),
    [
        (["02-01-PLAN"], "02-01", True),
        (["02-01-PLAN", "02-01-NOTES"], "02-01", True),
        (["02-01-PLAN"], "'02'", False),
        (["react-upgrade"], "react", False),
        (["task-1.2 - Login"], "task-1", False),
        (["plan-of-it"], "'5'", False),
    ],
)
def test_only_a_sure_name_is_an_error(files, name, is_cycle):
    task(f"t/{files[0]}.md", f"plan: 5; depends_on: [{name}]")
    for other in files[1:]:
        task(f"t/{other}.md", "title: Notes")
    assert bool(findings()) == is_cycle


def test_a_name_that_fits_two_briefs_is_no_error():
    task("t/api-read.md", "wave: 2")
    task("t/api-write.md", "wave: 2")
    task("t/b.md", "wave: 1; depends_on: [api]")
    assert findings() == []


def test_a_baseline_knows_a_conflict_from_both_sides(check):
    task("t/a.md", WRITER)
    task("t/b.md", WRITER)
    check("t", "--baseline", "known.json", "--update-baseline", *SELECT)
    assert [check(path, "--baseline", "known.json", *SELECT).rules for path in ("t", "t/a.md", "t/b.md")] == [[]] * 3


def test_a_long_cycle_and_a_crowd_on_one_file():
    for number in range(1100):
        task(f"t/{number}.md", f"depends_on: ['{(number + 1) % 1100}']")
    for number in range(50):
        task(f"u/{number}.md", WRITER)
    assert (len(findings()), len(findings("u"))) == (1, 49)


@given(st.lists(st.lists(st.integers(0, 6), max_size=3), min_size=7, max_size=7))
def test_reach_and_components_agree_with_a_plain_search(edges):
    plain = [set(targets) for targets in edges]
    for _ in edges:
        plain = [reached.union(*(plain[node] for node in reached)) for reached in plain]
    assert reach(edges, 5) == [sum(1 << node for node in reached if node < 5) for reached in plain]
    expected = {frozenset({node, *(other for other in plain[node] if node in plain[other])}) for node in range(7)}
    assert set(map(frozenset, components(edges))) == expected


@pytest.mark.parametrize(("key", "count"), [("dependencies", 0), ("depends_on", 1)])
def test_a_library_with_the_briefs_own_name_is_no_wait(key, count):
    task("t/redis.md", f"{key}: [redis]")
    assert len(lint_paths("t", select=["broken-dependency"])) == count


def test_a_plan_is_named_by_its_phase_and_number():
    task("t/04-PLAN-01-list.md", f"{WRITER}; phase: 04-orders; plan: 01")
    task("t/04-PLAN-02-mail.md", f"{WRITER}; phase: 04-orders; plan: 02; depends_on: [04-01]")
    assert findings() == []


def test_a_brief_whose_front_matter_does_not_parse_may_wait_for_any_other():
    task("t/a.md", WRITER)
    task("t/b.md", "depends_on: [a]; note: `x` is new")
    task("t/c.md", f"{WRITER}; depends_on: [b]")
    assert findings() == []
    task("t/c.md", WRITER)
    assert len(findings()) == 1


@pytest.mark.parametrize(
    ("said", "severity"),
    [
        ("Plan 02 edits `x.py` too: only append to it.", "info"),
        ("Read `x.py` afresh, since 03-02 adds to it.", "info"),
        ("Plan 02 makes the view.\n\nEdit `x.py`.", "warning"),
        ("Edit line 2 of `x.py`.", "warning"),
    ],
)
def test_briefs_that_say_how_they_share_a_file_draw_a_note(said, severity):
    paths = [task("t/03-01-PLAN.md", f"{WRITER}; plan: 01", said), task("t/03-02-PLAN.md", f"{WRITER}; plan: 02")]
    assert [found.severity for path in paths for found in lint_paths([path], select=RULES)] == [severity] * 2
