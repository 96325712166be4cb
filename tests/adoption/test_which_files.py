"""Where `init` looks for briefs, and what it leaves out."""

import re

import pytest
from ruamel.yaml import YAML
from support import brief, specified, write

PLAN = "---\nphase: 01-auth\nplan: 01\nwave: 1\n---\n<objective>\nAdd a login form.\n</objective>\n"
NOTES = "# Notes\n\nThe office is closed on Friday.\n"
WEAK = "# Rebuild the search index\n\nIt is stale.\n"


def hook_takes(out, path):
    [repository] = YAML(typ="safe").load(out[out.index("- repo:") :])
    return bool(re.search(repository["hooks"][0]["files"], path))


@pytest.mark.parametrize(
    ("name", "text", "what"),
    [
        *((f"{name}.md", NOTES, "index") for name in ("INDEX", "00-overview", "task_summary", "roadmap", "board")),
        *((f"{name}.md", NOTES, "index") for name in ("backlog", "sprint-status", "progress")),
        *((f"{name}.md", NOTES, "notes") for name in ("2026-01-05-meeting-notes", "agent-log", "notes/friday")),
        ("done/index.md", "# Shipped in May\n\n- [Export](a.md)\n- [Import](b.md)\n", "index"),
        ("notes.md", "# May\n\n| Who | Away |\n| - | - |\n| QA | 3rd |\n", "notes"),
        ("_TEMPLATE.md", brief().replace("Export orders", "<what it does>"), "template"),
        ("bug-template.md", brief().replace("Export orders", "BUG-XXX: [Short name]"), "template"),
        ("templates/bug.md", brief().replace("Export orders", "NNN: Title"), "template"),
        *(
            ("TEMPLATE.md", brief().replace("Export orders", title), "template")
            for title in ("NNNN: what it does", "W000: what it does", "W-###: what it does", "A short title")
        ),
        ("work-order-template.md", brief().replace("# Export orders", ""), "template"),
    ],
)
def test_what_is_plainly_no_brief_is_excluded_aloud(init, check, name, text, what):
    write("tasks/a.md", brief())
    write(f"tasks/{name}", text)
    assert f"tasks/{name} ({what})" in init("tasks")[0]
    write(f"tasks/later/{name}", brief())
    assert check().paths == ["tasks/a.md", f"tasks/later/{name}"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((f"{name}.md", brief()) for name in ("index", "notes", "template", "templates/invoice", "notes/editor")),
        *((f"{name}.md", WEAK) for name in ("search-index", "release-notes", "email-template", "007-index")),
        ("search/index.md", WEAK),
        ("template.md", brief().replace("Export orders", "Export 1,000 orders in under 100 ms")),
        ("email-template.md", brief().replace("Export orders", "Shorten the title")),
        ("email-template.md", brief(goal="<one sentence>")),
    ],
)
def test_a_brief_with_such_a_name_is_kept(init, check, name, text):
    write("tasks/a.md", brief())
    write(f"tasks/{name}", text)
    assert "exclude" not in init("tasks")[1]
    assert f"tasks/{name}" in check().paths


@pytest.mark.parametrize(
    "folder",
    [
        *("briefs", ".claude/tasks", "docs/Work-Orders", "work_packages", "agent-prompts", "tickets", "issues"),
        *("stories", "plans", "handoffs", "packets"),
    ],
)
def test_with_no_folder_given_a_name_leads_to_the_briefs(init, folder):
    write(f"{folder}/done/a.md", brief())
    write("docs/guide.md", brief())
    assert init()[1]["include"] == [f"{folder}/**"]


def test_a_folder_of_any_name_is_found_by_its_briefs(init):
    for name in ("queue/a.md", "queue/b.md", "docs/a.md", "a.md", "b.md"):
        write(name, brief())
    assert init()[1]["include"] == ["queue/**"]


@pytest.mark.parametrize(
    "folder", ["tests", "fixtures", "examples", "vendor", "templates", "skills", "commands", "generated"]
)
def test_samples_and_other_kinds_of_task_are_not_taken(init, folder):
    write("tickets/a.md", brief())
    write(f"{folder}/tasks/a.md", brief())
    write("docs/tasks/install.md", NOTES)
    write("roles/web/tasks/main.yml", "- name: Install\n  apt: nginx\n")
    assert init()[1]["include"] == ["tickets/**"]


@pytest.mark.parametrize(
    ("goal", "tickets", "taken"),
    [("## Your role", 3, []), ("## Goal", 3, ["prompts/**"]), ("## Your role", 1, ["prompts/**"])],
)
def test_a_few_prompts_beside_more_tasks_are_taken_only_if_they_are_surely_briefs(init, goal, tickets, taken):
    for number in range(tickets):
        write(f"tickets/{number}.md", brief())
    for name in ("reviewer", "planner"):
        write(f"prompts/{name}.md", brief(headings={"goal": goal}))
    assert init()[1]["include"] == [*taken, "tickets/**"]


def test_briefs_that_are_known_by_name_stay_checked(init, check):
    write("tasks/a.md", brief())
    write("chain-brief.yaml", specified())
    write("docs/product-brief.md", NOTES)
    out, _ = init()
    assert check().paths == ["chain-brief.yaml", "tasks/a.md"]
    assert [hook_takes(out, path) for path in ("brief-2.md", "tasks/b/c.md", "docs/product-brief.md")] == [1, 1, 0]


@pytest.mark.parametrize("folder", ["it's [1] (new)", "#tasks", "!a*", "tâches", "."])
def test_a_folders_name_stays_a_name(init, check, folder):
    path = write(f"{folder}/a.md", brief(tools=None))
    write(f"{folder}/index.md", NOTES)
    out, _ = init(folder)
    assert (check().paths, hook_takes(out, str(path))) == ([str(path)], True)


@pytest.mark.parametrize("folder", [[], [".planning"]])
def test_a_frameworks_contract_is_taken(init, check, folder):
    write(".planning/phases/01-auth/01-01-PLAN.md", PLAN)
    write(".planning/phases/01-auth/01-RESEARCH.md", NOTES)
    out, config = init(*folder)
    assert (config["include"], config["contract"]["extends"]) == ([".planning/**"], "gsd")
    assert "gsd contract (1 brief), the next one will be asked for: goal (<objective>)" in out
    assert [file["contract"] for file in check().json["files"]] == ["gsd"]


def test_a_framework_and_a_house_style_live_side_by_side(init, check):
    write(".planning/phases/01-auth/01-01-PLAN.md", PLAN)
    write("tasks/a.md", brief(headings={"goal": "## Mission"}))
    init()
    report = check("--no-baseline")
    assert [file["contract"] for file in report.json["files"]] == ["gsd", "project"]
    assert "section-name" not in report.rules


def test_a_config_that_extends_a_framework_keeps_its_additions(check):
    own = 'sections = [{ role = "undo", heading = "Undo" }]'
    write("brieflint.toml", f'[contract]\nextends = "gsd"\nframeworks = true\n{own}\n')
    found = check(write(".planning/phases/01-auth/01-01-PLAN.md", PLAN)).json["findings"]
    assert "undo" in [finding["field"] for finding in found]
