"""What a generator leaves behind, and what only looks like a slot."""

import pytest
from support import brief, spans, write

from brieflint import lint_paths, lint_text

LONG = "\n## Steps\n\n" + "- Add a column.\n" * 100


def in_context(line):
    return spans("placeholder", brief(context=f"Orders are in `a`.\n\n{line}"))


def in_a_long_plan(text):
    return spans("placeholder", f"# Export\n\n{text}\n{LONG}")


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
        "Skills: {count}",
        "Revenue: ${totalRevenue}",
        "1. bus send <bus device> <filename>",
        "Wrap the reply in <user_data> first.",
        "Audit the slug and [id] routes.",
        "Fold it in a <details open> block.",
        "Put it in the <title> first.",
        "It prints:\n\n- Source: <path>\n- Took: <number>",
        "> Owner: <name>",
        "| A | B | C |\n| - | - | - |\n| Latency | TBD | Pending |",
        "[To be filled by the tester]",
        "Verdict: [SHIP IT | NEEDS WORK]",
    ],
)
def test_only_looks_like_a_slot(line):
    assert in_context(line) == []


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


def test_front_matter_may_leave_a_trackers_field_open():
    front = 'owner: TBD\nsprint: \'tbd\'\nreviewers: [TODO]\ntitle: "TBD"\nbranch: "{{branch}}"'
    assert spans("placeholder", brief(front)) == ["TBD", "{{branch}}"]


def test_a_slot_within_an_order_counts_under_any_heading():
    assert spans("placeholder", f"{brief()}\n## Launch\n\nCopy the build to <path> by hand.\n") == ["<path>"]


@pytest.mark.parametrize("blank", ["<explanation>", "TBD - known once it has run"])
def test_a_field_of_a_record_is_the_workers_whatever_its_name(blank):
    text = f"# Export\n\n## Goal\n\nOrders export.\n\n## Implementation summary\n\n**Rationale:**\n{blank}\n"
    assert spans("placeholder", text) == []


def test_a_labels_value_is_a_blank_and_no_unwritten_part():
    assert spans("placeholder", "# Roadmap\n\n## Phases\n\n### Launch\n\n**Goal**: Ship it.\n**Plans**: TBD\n") == []


@pytest.mark.parametrize(("box", "found"), [("[ ] ", []), ("", ["TODO"])])
def test_a_todo_with_a_check_box_is_the_work_itself(box, found):
    context = f"Orders are in `a`.\n\n- {box}**TODO:** Add the total to each order"
    assert spans("placeholder", brief(context=context)) == found


@pytest.mark.parametrize("slot", ["[Project name]", "[PROJECT NAME]", "[Your project name]", "<project name>"])
@pytest.mark.parametrize(
    ("line", "count"),
    [
        *((f"Add a {thing} to {{}}.", 1) for thing in ("button", "form", "component")),
        ("Each admin of {} gets one export per day.", 1),
        ("The {} page shows the orders.", 1),
        ("{} needs an export.", 1),
        *((f"Add a link to {{}} {scope}.", 0) for scope in ("for each project", "in every project", "per project")),
        ("List all projects, with a link to {}.", 0),
        ("The header shows the {} in bold.", 0),
        ("The menu has three groups (Home, {}, Help).", 0),
        ("Replace {} with the real one.", 0),
    ],
)
def test_a_name_within_a_sentence(slot, line, count):
    assert in_context(line.format(slot)) == [slot] * count


@pytest.mark.parametrize(
    ("slot", "count"),
    [
        *((f"[{subject} name]", 1) for subject in ("Project", "Product", "Feature", "Repo", "Repository", "Service")),
        *((f"[{subject} title]", 1) for subject in ("Module", "Task", "Story")),
        ("[insert the table]", 1),
        ("[link goes here]", 1),
        ("[TODO: ask finance]", 1),
        ("[TBD by finance]", 1),
        ("[Customer name]", 0),
    ],
)
def test_what_only_the_author_knows_may_open_a_sentence(slot, count):
    assert in_a_long_plan(f"## Context\n\nOrders are in `a`. {slot} needs it.\n") == [slot] * count


@pytest.mark.parametrize(
    "slot", ["TBD", "TODO", "[Describe the job]", "[Short summary of it]", "<what it is for>", "{{goal}}"]
)
@pytest.mark.parametrize("heading", ["Goal", "Overview", "Acceptance criteria"])
def test_an_unwritten_section_counts_in_any_brief(heading, slot):
    assert in_a_long_plan(f"## {heading}\n\n{slot}\n") == [slot]


@pytest.mark.parametrize(
    "text",
    [
        "## Launch\n\n**Held on**: <DATE>",
        "## Solution\n\nTBD - look at the logs first",
        "**Developer:** TBD\n\n## Goal\n\nOrders export.",
        "# Reviewer\n\n## Rationale\n\n[Why it passed]",
        "## Rationale\n\nFinance asked.\n\n## Verdict\n\nOpen.\n\n## Rationale\n\n[Why it passed]",
        "## Output\n\n[List of files]",
    ],
)
@pytest.mark.parametrize("rest", ["", LONG], ids=["short", "long"])
def test_a_blank_beside_the_sections_is_a_forms(text, rest):
    assert spans("placeholder", f"# Export\n\n{text}\n{rest}") == []


@pytest.mark.parametrize(
    "text",
    [
        "## Context\n\nOrders are in `a`.\n\n### Timing\n\nLoad: TBD",
        "Add this page:\n\n```markdown\n# Notes\n```\n\n## Background\n\n[Describe the page]",
        "## Context\n\n[Another thing worth knowing]",
    ],
)
def test_a_long_plan_has_notation_that_a_short_brief_has_not(text):
    assert in_a_long_plan(text) == []
    assert len(spans("placeholder", text)) == 1


@pytest.mark.parametrize("opening", ["See", "Same", "From", "Per", "As", "No", "None", "Not", "All"])
def test_a_remark_in_brackets_fills_its_section(opening):
    assert spans("placeholder", brief(context=f"[{opening} parent ticket]")) == []


@pytest.mark.parametrize("field", ["Deadline", "Limit", "Budget", "Target", "Host", "Path", "URL", "File", "Command"])
def test_a_bare_prompt_needs_some_of_its_fields(field):
    assert spans("placeholder", f"Export the orders.\n\nEvidence:\n- TBD\n\nSprint: TBD\n\n{field}: TBC") == ["TBC"]


@pytest.mark.parametrize("slot", ["<describe the bug>", "[insert the bug]"])
def test_an_order_counts_after_any_word(slot):
    assert in_context(f"Fix {slot} first.") == [slot]


def test_a_gap_in_what_is_said_of_the_reply_is_the_authors():
    assert spans("placeholder", brief(output="A report.\n\nLength: TBD\n\nIn this format:\n\n- Cost: TBC")) == ["TBD"]


def test_a_row_of_a_name_and_a_value_is_a_field():
    assert in_context("| Setting | Value |\n| - | - |\n| Limit | TBD |") == ["TBD"]


def test_a_wide_table_counts_in_a_plain_briefs_section():
    table = "| Metric | Bound | Unit |\n| - | - | - |\n| Latency | TBD | ms |"
    assert in_context(table) == ["TBD"]
    assert in_a_long_plan(f"## Context\n\nOrders are in `a`.\n\n{table}") == []


def test_a_doubtful_slot_counts_beside_a_sure_one():
    context = "## Context\n\nOrders are in `a`.\n\n- {due date}\n\n## Launch\n\nHeld on: [Date]"
    assert in_a_long_plan(context) == []
    assert in_a_long_plan(f"## Goal\n\n<goal>\n\n{context}") == ["<goal>", "{due date}"]


@pytest.mark.parametrize(
    ("title", "found"),
    [("Spec: [FEATURE NAME]", ["[FEATURE NAME]"]), ("TBD", ["TBD"]), ("TODO", []), ("Bug: [Renaming of files]", [])],
)
def test_a_title(title, found):
    assert spans("placeholder", f"# {title}\n\nExport the orders.\n") == found


@pytest.mark.parametrize(
    "sign", ["Jinja", "Django templates", "Handlebars", "Mustache", "`a.vue`", "`{% if a %}`", "`{{total}}`"]
)
def test_a_variable_belongs_in_a_template_language(sign):
    assert in_context("Total: {{total}}") == ["{{total}}"]
    assert in_context(f"The page uses {sign}.\n\nTotal: {{{{total}}}}") == []


def test_a_variable_within_a_sentence_may_be_that_of_a_template_that_the_brief_names():
    assert in_context("Add {{total}} to the mail.") == ["{{total}}"]
    assert in_context("Edit the template. Add {{total}} to the mail.") == []
    assert in_context("The Django view passes {{total}} on.") == []


@pytest.mark.parametrize(
    ("folder", "count"), [(".agent/commands", 0), (".agent/commands-old", 0), (".agent/prompts", 0), ("prompts", 1)]
)
def test_arguments_belong_in_an_agents_command(folder, count):
    assert len(spans("placeholder", "Review $ARGUMENTS today.", f"{folder}/review.md")) == count


@pytest.mark.parametrize(("slot", "is_a_variable"), [("{{goal}}", True), ("${env.GOAL}", True), ("<goal>", False)])
def test_a_variables_hint_allows_for_a_template(slot, is_a_variable):
    [finding] = lint_text(brief(goal=slot))
    assert ("a program fills" in finding.hint) == is_a_variable


@pytest.mark.parametrize(
    ("line", "slot"),
    [
        ("The service is called {} and runs on Django.", "[Project name]"),
        ("The service is named {}.", "[Project name]"),
        ("Migrate {} to Postgres.", "[Project name]"),
        ("The client, {}, needs it.", "[Client name]"),
        ("The service is called {}.", "<name>"),
        ("Stay inside {}.", "<directory>"),
        ("Do not touch {}.", "<files to avoid>"),
        ("It takes under {} seconds.", "<N>"),
        ("Close ticket {}.", "[TICKET-ID]"),
        ("The launch is on {}.", "[date]"),
        ("Do not modify {}.", "[list files]"),
        ("Read {} first.", "[link to the design]"),
        ("Read {} first.", "[path to the design]"),
        ("- {}", "[List what is left out]"),
        ("- {}", "[Measurable outcome]"),
        ("The page uses Jinja. The ticket is {}.", "{{ticket}}"),
        ("We use Django. Deploy to {}.", "{{stage}}"),
        ("Copy the template.\n\nDeploy to {}.", "{{stage}}"),
        ("The deadline is {}.", "TBD"),
        *((f"It takes {bound} {{}} ms.", "TBD") for bound in ("under", "within", "less than")),
        ("{}: describe the rest", "TODO"),
    ],
)
def test_a_slot_in_a_section_of_any_brief(line, slot):
    assert in_context(line.format(slot)) == [slot]
    assert in_a_long_plan(f"## Context\n\nOrders are in `a`.\n\n{line.format(slot)}") == [slot]


@pytest.mark.parametrize(
    "line",
    [
        *(f"Then {verb} [Save file] twice." for verb in ("press", "tap", "choose", "select", "hit")),
        "A guest sees [Enter your name] there.",
        "It has an [Add new item] button.",
        "It holds only the header and [Summary] sections.",
        "It has brackets [project-name] too.",
        *(f"Run {program} checkout <branch name> first." for program in ("git", "gh", "docker", "npm")),
    ],
)
def test_a_control_or_an_argument_is_no_slot(line):
    assert in_context(line) == []


def test_one_word_as_a_fields_value_counts_in_a_plain_brief():
    assert in_context("Budget: <amount>") == ["<amount>"]
    assert in_context("Wrapper: <div>") == []


@pytest.mark.parametrize("slot", ["TBD", "TODO", "<how to undo it>", "[Describe the launch]"])
def test_a_part_that_was_never_written_counts_under_any_heading(slot):
    assert spans("placeholder", f"{brief()}\n## Launch\n\n{slot}\n") == [slot]


def test_a_long_plans_unwritten_part():
    assert in_a_long_plan("## Launch\n\nTBD") == ["TBD"]


@pytest.mark.parametrize(
    "field",
    [
        *("Owner", "Reviewer", "Review", "Approved", "Sprint", "Phase", "Estimate", "Branch", "Effort", "Complexity"),
        *("Test date", "Evidence", "Developer", "QA engineer", "Successor", "Status"),
    ],
)
def test_only_a_trackers_field_may_stay_open_under_the_title(field):
    text = brief().replace("# Export orders\n", f"# Export orders\n\n**{field}:** TBD\n\nRegion: TBC\n")
    assert spans("placeholder", text) == ["TBC"]


def test_a_long_plan_needs_only_some_fields_under_its_title():
    assert in_a_long_plan("Region: TBD\n\nDeadline: TBC") == ["TBC"]


def test_a_mark_before_the_title_is_no_field():
    assert spans("placeholder", "<draft of monday>\n\n# Export\n\nExport the orders.\n") == []


def test_a_name_within_the_title():
    assert spans("placeholder", "# [Project name] export\n\nExport the orders.\n") == ["[Project name]"]


@pytest.mark.parametrize("order", ["ask", "contact", "escalate to"])
def test_whom_to_ask_is_the_authors_to_say(order):
    assert spans("placeholder", brief(escalation=f"If stuck, {order} <team lead>.")) == ["<team lead>"]


def test_only_the_output_may_be_all_a_form():
    assert spans("placeholder", "## Stop conditions\n\n[When to stop]\n") == ["[When to stop]"]


@pytest.mark.parametrize("folder", ["prompts", "templates"])
def test_a_programs_template_keeps_its_variables(folder):
    text, name = "Review {{ticket}} on ${env.STAGE} for [Project name].", f"{folder}/a.md"
    assert spans("placeholder", text, name) == ["[Project name]"]
    assert len(spans("placeholder", text, "docs/a.md")) == 3
    assert len(spans("placeholder", text, name, contract="essentials")) == 3
    assert len(spans("placeholder", brief(context=text), name)) == 3
    assert len(spans("placeholder", "Review {{ticket}}, then close {{ ticket }}.", name)) == 2


@pytest.mark.parametrize("heading", ["Status", "Assigned to", "Category", "Reviewer"])
@pytest.mark.parametrize("value", ["TODO", "TBD"])
def test_a_trackers_field_may_be_a_heading(heading, value):
    assert spans("placeholder", f"# Export\n\n## {heading}\n\n{value}\n") == []
    assert spans("placeholder", f"# Export\n\n## Rollout\n\n{value}\n") == [value]


@pytest.mark.parametrize(
    ("line", "slot", "is_sure"),
    [
        ("Retention: TBD by legal", "TBD", False),
        ("Benchmark: TBD (to come)", "TBD", False),
        ("Limit: TBD", "TBD", True),
        ("It stays as written (or ${name}) here.", "${name}", False),
    ],
)
def test_a_long_plan_may_quote_a_gap_or_a_variable(line, slot, is_sure):
    text = f"## Context\n\nOrders are in `a`.\n\n{line}"
    assert (in_context(line), in_a_long_plan(text)) == ([slot], [slot] * is_sure)


def test_a_commands_usage_is_no_slot():
    assert in_context("New command: shop apply --spec <file or stdin>.") == []
    assert in_context("Make all commands pass on $ARGUMENTS unchanged.") == []


def test_a_list_in_front_matter_counts_only_for_an_item_that_is_a_slot():
    text = "---\nnotes: ['updates for <module> names', '<file path>']\n---\nGo."
    assert spans("placeholder", text) == ["<file path>"]


@pytest.mark.parametrize(
    ("text", "slot"),
    [("**Client**: {}", "[Client name]"), ("## Goal\n\n{}", "[Short, plain wording of what is wanted]")],
)
def test_one_sure_slot_gives_away_the_others_of_a_long_template(text, slot):
    assert in_a_long_plan(text.format(slot)) == []
    assert in_a_long_plan(f"{text.format(slot)}\n\n## Context\n\n[Describe the bug]") == [slot, "[Describe the bug]"]


@pytest.mark.parametrize(
    "line",
    [
        "Let a mail hold a {{variable}} of its own.",
        "Accept the {{name}} syntax.",
        'The note reads "Built from <n>\norders in all".',
        "### <verify_steps>\n\nOpen the page.",
    ],
)
def test_notation_that_the_brief_speaks_of(line):
    assert in_context(line) == []


def test_a_long_plan_tells_of_a_printed_object_more_often_than_it_holds_one():
    assert in_a_long_plan("## Context\n\nGuard [object Object] in the list.") == []
    assert in_a_long_plan("## Context\n\nFiles: [object Object]") == ["[object Object]"]


@pytest.mark.parametrize(("folder", "severity"), [("prompts", "info"), ("docs", "error")])
def test_one_variable_leaves_in_doubt_whether_a_file_is_a_template(folder, severity):
    [finding] = lint_paths([write(f"{folder}/a.md", "Review {{ticket}} today.")], select=["placeholder"])
    assert finding.severity == severity


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("# Export\n\n## Context\n\nOrders are in `a`.\n\nLook up {{order.id}} first.", "info"),
        ("# Export\n\n## Context\n\nOrders are in `a`.\n\nLimit: TBD", "info"),
        ("# Export\n\n## Context\n\nOrders are in `a`.\n\nShip it by [insert date].", "error"),
        ("# Export\n\n## Context\n\nOrders are in `a`.\n\nStore: <say where>", "error"),
        ("# Export\n\n## Context\n\nOrders are in `a`.\n\nDeploy to REPLACE_ME.", "error"),
        ("# Export\n\nKeep rows for [NEEDS CLARIFICATION: how long?]", "error"),
        ("# Export\n\n## Goal\n\n{{goal}}", "error"),
        ("# Export\n\n## Rollout\n\nTBD", "error"),
        ("# Task 2: <short summary>", "error"),
    ],
)
def test_in_a_long_plan_only_the_plainest_blanks_are_errors(text, severity):
    assert [found.severity for found in lint_text(f"{text}\n{LONG}", select=["placeholder"])] == [severity]
    assert [found.severity for found in lint_text(text, select=["placeholder"])] == ["error"]


@pytest.mark.parametrize("remark", [" — settle it first", " (ask finance)", ", probably 30"])
def test_a_ticket_may_put_a_value_off_until_it_is_handed_out(remark):
    def severities(text, **options):
        return [found.severity for found in lint_text(text, select=["placeholder"], **options)]

    ticket = f"# Export\n\nLimit: TBD{remark}\n"
    assert severities(ticket) == ["info"]
    assert severities(ticket, contract="essentials") == ["error"]
    assert severities(brief(context=f"Orders are in `a`.\n\nLimit: TBD{remark}")) == ["error"]
    assert severities("# Export\n\n## Goal\n\nTBD — ask finance\n") == ["error"]


def test_a_variable_in_a_long_prompt_is_an_error_at_dispatch():
    text = f"Look up {{{{order.id}}}} first.\n{LONG}"
    assert [found.severity for found in lint_text(text, select=["placeholder"], contract="essentials")] == ["error"]
