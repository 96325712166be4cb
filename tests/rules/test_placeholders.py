"""What a generator leaves behind, and what only looks like a slot."""

import pytest
from support import brief, spans


@pytest.mark.parametrize(
    ("line", "slot"),
    [
        ("Keep rows for {}.", "[NEEDS CLARIFICATION: how long? 30/90 days]"),
        ("Users sign in with {}", "[NEEDS CLARIFICATION]"),
        ("Call {}/orders.", "${env.API_URL}"),
        ("Work on {} first.", "${ticket.title}"),
        ("Task: {}", "${TASK_DESCRIPTION}"),
        ("Review {} and report back.", "$ARGUMENTS"),
        ("Deploy to the {} cluster.", "REPLACE_ME"),
        ("Bucket: {}", "YOUR_BUCKET_HERE"),
        ("Limit: {}", "to be defined"),
        ("Host: {}", "CHANGEME"),
        ("Fix the bug in {}.", "[object Object]"),
        ("Files: {}", "[object Object]"),
        ("The customer is {}.", "[object Object]"),
        ("The ticket is {}.", "${{ inputs.ticket }}"),
        ("Ticket: {}", "${{github.event.issue.title}}"),
    ],
)
def test_a_leftover(line, slot):
    for text in (line.format(slot), brief(context=f"Orders are in `a`.\n\n{line.format(slot)}")):
        assert spans("placeholder", text) == [slot]


@pytest.mark.parametrize(
    "line",
    [
        "Run `deploy $ARGUMENTS` with `${env.X}`.",
        'The field holds "REPLACE_ME" today.',
        "Serve /users/{id} for $5, or ${price}/month.",
        "Logs go to ${HOME}/logs and ${LOG_DIR}.",
        "const url = ${base} + path;",
        "Document the $ARGUMENTS placeholder, and the variable ${name} too.",
        "Add support for $ARGUMENTS in commands.",
        "The toast shows [object Object] on failure.",
        "Fix the [object Object] bug.",
        *(f"{sign}: the title is [object Object]." for sign in ("Bug", "Wrong", "Broken", "Currently")),
        *(
            f"It was [object Object] {sign} a name."
            for sign in ("instead of", "and should be", "but has", "when given")
        ),
        "The title is [object Object]. We expected a name.",
        *(
            f"Edit the {it}. Pass ${{{{ inputs.tag }}}} on."
            for it in ("workflow", "GitHub Action", "ci.yml", "runs-on")
        ),
        "No [NEEDS CLARIFICATION] markers remain.",
        "Look at `REPLACE_ME`. Each REPLACE_ME needs a host.",
        "- <MonthPickerDialog>\n- <Sidebar>\n- <DialogTitle open>",
        '- "TBD" - the label of an undated order\n- "TBD"\n- “TODO”: the first lane',
        "[Task-178]",
        "Set `label={`${kind} branch`}` on it.",
        'Add <p className="a">{error}</p> to it, and\n{children}\nafter that.',
        "{children}",
        "Take the id from <worker-job> each time.",
        "The trail reads Home > [Player Name] > Stats.",
        "Stub it if the contract is still TBD",
        "Reset it in the effect on [open, item?.id] only.",
        'Include the partial {{template "list.html" .}} and then {{end}}.',
        "- [[Release plan date]]",
        "Actual effort: TBD",
        "Key: {their key or where it is kept}",
        "Each line ends with its source [project-name] as a suffix.",
        "Alert format for each order:\n{id} failed\nAction: {next_step}",
        "Answer in this format:\n\n## Review of [PR title]\n\n### Findings\n\n[Explain each one]",
        "| Metric | Before | After |\n| - | - | - |\n| Load time | TBD | TBD |",
        "Call `log(`Tier: ${tier} today`)` once.",
        "It needs a <search-picker> too.",
        f"It fails with: 'No start, as <config path> {'is very wrong, ' * 6}sorry.'",
        "Toggle it with <space>.",
        "Write a slash command that passes on $ARGUMENTS.",
        "Body: { reason }",
        "[To be filled by the tester]",
        "Verdict: [SHIP IT | NEEDS WORK]",
    ],
)
def test_only_looks_like_a_slot(line):
    assert spans("placeholder", brief(context=f"Orders are in `a`.\n\n{line}")) == []


@pytest.mark.parametrize(
    "part",
    [
        "## Progress\n\n- [List the finished steps]",
        "## Demo\n\nBot: [Looks up the order]",
        "## Sign-in\n\n[Why it was refused]",
        "## Copy it and fill the <blanks>\n\nThen send it.",
        "## Edits\n\n| File | Line |\n| - | - |\n| a.py | TBD |",
        "## Charm\n\n- [list each delight]",
        "## Demo\n\n> Hello [user name]",
        "## Demo\n\n| a | b |\n| - | - |\n| [room name] | on |",
        "## Demo\n\n| a | b | c | d | e |\n| - | - | - | - | - |\n| 1 | TBD | 3 | 4 | 5 |",
    ],
)
def test_brackets_outside_the_sections(part):
    assert spans("placeholder", f"{brief()}\n{part}\n") == []


def test_a_variable_in_the_reply_is_a_format():
    assert spans("placeholder", brief(output="One line for each order: ${total}, then the date.")) == []


@pytest.mark.parametrize(
    "field",
    [
        "Owner",
        "Reviewer",
        "Review",
        "Approved",
        "Sprint",
        "Phase",
        "Estimate",
        "Branch",
        "Effort",
        "Complexity",
        "Test date",
    ],
)
def test_a_trackers_field_may_stay_open_outside_the_sections(field):
    text = brief().replace("# Export orders\n", f"# Export orders\n\n**{field}:** TBD\n\nDeadline: TBC\n")
    assert spans("placeholder", text) == ["TBC"]


@pytest.mark.parametrize(
    "parts",
    [
        {"context": "Orders are in `a`.\n\n**Assignee:** TBD"},
        {"context": "[awaiting the first run]"},
        {"context": 'Greet them.\n\n"Welcome to [Shop Name], and choose a number:'},
        {"context": "The card has « by <shop name> » below it."},
        {"context": "Orders are in `a`. Set the bucket to <name from step 2>."},
        {"context": "Orders are in `a`. Mark each doubt with [NEEDS CLARIFICATION: the doubt]."},
        {"context": "A page reads:\n\n```md\n```sh\nmake\n```\n\nSource: {{origin}}\n\n```\n```"},
        {"context": "Look for names spelled two ways (e.g. {{order_id}} and {{orderId}})."},
    ],
)
def test_a_state_or_an_example_is_no_slot(parts):
    assert spans("placeholder", brief(**parts)) == []


@pytest.mark.parametrize(
    "text",
    [
        "Review the diff.\n\n## Output format\n\n### Verdict\n\n**Rationale:** [Your grounds in one line]\n",
        "# Export\n\n## Audit\n\n[To be filled by the auditor]\n\n## Rationale\n\n[Why it passed]\n",
        "<style>\n<output_contract>\nKeep it short.\n\nTASK: [task title]\n</output_contract>\n</style>\n",
        "<objective>\nOrders export.\n</objective>\n\n<requirements>\n1. Add a button.\n",
    ],
)
def test_a_form_for_the_worker_or_an_open_tag_is_no_slot(text):
    assert spans("placeholder", text) == []


def test_a_template_ends_at_the_contracts_next_heading():
    assert spans("placeholder", brief(context="Use this format:\n\n- <id>", tools="Read <path> first.")) == ["<path>"]


def test_a_doubtful_slot_counts_beside_a_sure_one():
    context = "Orders are in `a`.\n\n- [Another thing worth knowing]"
    assert spans("placeholder", brief(context=context)) == []
    assert spans("placeholder", brief(context=context, tools="<tools>")) == ["[Another thing worth knowing]", "<tools>"]


def test_front_matter_may_leave_a_trackers_field_open():
    front = 'owner: TBD\nsprint: \'tbd\'\nreviewers: [TODO]\ntitle: "TBD"\nbranch: "{{branch}}"'
    assert spans("placeholder", brief(front)) == ["TBD", "{{branch}}"]


@pytest.mark.parametrize("blank", ["<DATE>", "[Date]", "{date}", "TBD"])
def test_a_blank_beside_the_sections_counts_only_in_a_template(blank):
    form = f"\n## Launch\n\n**Held on**: {blank}\n"
    assert spans("placeholder", brief() + form) == []
    assert spans("placeholder", brief(tools="<tools>") + form) == ["<tools>", blank]


def test_a_part_that_was_never_written_counts_under_any_heading():
    assert spans("placeholder", f"{brief()}\n## Launch\n\nTBD\n") == ["TBD"]


def test_a_slot_within_an_order_counts_under_any_heading():
    assert spans("placeholder", f"{brief()}\n## Launch\n\nCopy the build to <path> by hand.\n") == ["<path>"]


@pytest.mark.parametrize("blank", ["<explanation>", "TBD - known once it has run"])
def test_a_field_of_a_record_is_the_workers_whatever_its_name(blank):
    text = f"# Export\n\n## Goal\n\nOrders export.\n\n## Implementation summary\n\n**Rationale:**\n{blank}\n"
    assert spans("placeholder", text) == []


def test_a_labels_value_is_a_blank_and_no_unwritten_part():
    assert spans("placeholder", "# Roadmap\n\n## Phases\n\n### Launch\n\n**Goal**: Ship it.\n**Plans**: TBD\n") == []


@pytest.mark.parametrize("slot", ["[Project name]", "[PROJECT NAME]", "[Your project name]"])
@pytest.mark.parametrize(
    ("line", "count"),
    [
        *((f"Add a {thing} to {{}}.", 1) for thing in ("button", "form", "component")),
        ("Each admin of {} gets one export per day.", 1),
        ("The {} page shows the orders.", 1),
        ("For each project, add a link to {}.", 0),
        ("List all projects, each as {}.", 0),
        ("The header shows {} in bold.", 0),
        ("Replace {} with the real one.", 0),
    ],
)
def test_the_projects_name_within_a_sentence(slot, line, count):
    assert spans("placeholder", brief(context=f"Orders are in `a`.\n\n{line.format(slot)}")) == [slot] * count


@pytest.mark.parametrize(("box", "found"), [("[ ] ", []), ("", ["TODO"])])
def test_a_todo_with_a_check_box_is_the_work_itself(box, found):
    context = f"Orders are in `a`.\n\n- {box}**TODO:** Add the total to each order"
    assert spans("placeholder", brief(context=context)) == found


@pytest.mark.parametrize(("status", "found"), [("Pending", []), ("Ms", ["TBD"])])
def test_a_pending_row_is_yet_to_be_measured(status, found):
    table = f"| A | B | C | D |\n| - | - | - | - |\n| Latency | 300 | TBD | {status} |"
    assert spans("placeholder", brief(context=f"Orders are in `a`.\n\n{table}")) == found
