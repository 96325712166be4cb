"""A brief may not lean on what its worker never saw."""

import pytest
from support import brief, found, spans, specified

from brieflint import lint_text

RULE = "unseen-reference"


@pytest.mark.parametrize(
    "sentence",
    [
        "Fix the bug we discussed.",
        "Fix the bug we\ndiscussed in `orders.py`.",
        "Don't touch the file we’ve been talking about.",
        "Use the approach that we agreed on.",
        "Go with the design we settled on yesterday.",
        "It is the crash we saw earlier.",
        "Open the module we were just looking at.",
        "Pick up where we left off.",
        "As discussed, drop the cache.",
        "As we discussed earlier, drop the cache.",
        "Apply the changes discussed earlier.",
        "Per our conversation, drop the cache.",
        "Use the schema from our earlier discussion.",
        "Take the names from the previous conversation.",
        "See the conversation above.",
        "The limits were set earlier in our chat.",
        "Keep the limits mentioned earlier in this conversation.",
        "The details are in my last message.",
        "Use the library you mentioned.",
        "Fix the problem the user described earlier.",
        "Do it like last time.",
        "Match the screenshot I pasted.",
        "Use the log I sent you.",
        "Fix the error I mentioned earlier.",
        "Start from the file I shared.",
        *(f"The log I shared {rest}." for rest in ("is long", "was cut", "has it", "shows it", "and its cause")),
        "Start from the file I uploaded yesterday.",
        "See the attached screenshot.",
        "See attached.",
        "Copy the mockup the user provided.",
        "Make it look like [Image #1].",
        "Based on your findings, fix the bug.",
        "Implement it based on your research.",
        "Based on what you found, patch it.",
        "Close the hole you spotted earlier.",
        "Fix the issues you identified.",
        "See the Rollback section below.",
        'Follow "Migration order" below.',
        "The hosts are listed in the deployment section below.",
        "For the limits, see Appendix B below.",
        "Match the screenshot below.",
        "Fix the error above.",
        "Build the plan we came up with.",
        "Use the option you recommended.",
        "The attached screenshot shows the bug.",
        "Fix the bug we discussed to unblock the release.",
        "If it fails, use the workaround we discussed.",
        "See the chat history.",
        "The patch is in our shared context above.",
        "The patch is in the user's message above.",
        "We discussed this already.",
        *(f"Fix the bug we discussed {when}." for when in ("during lunch", "the other day")),
    ],
)
def test_an_error_in_a_brief_and_in_a_bare_prompt(sentence):
    for text in (brief(context=sentence), sentence):
        assert [finding.severity for finding in lint_text(text, select=[RULE])] == ["error"]


@pytest.mark.parametrize(
    "text",
    [
        "Report your findings.",
        "The release comes after we fix the issues you found.",
        "Say which check I told you to run failed.",
        "Investigate the timeout. Based on your findings, fix it.",
        "1. Read the parser.\n2. Fix the issues you found.",
        *(
            f"{order} it. Based on your findings, fix it."
            for order in (
                *(
                    "First profile",
                    "Now benchmark",
                    "Carefully review",
                    "Trace",
                    "Debug",
                    "Figure out",
                    "After reading",
                ),
                *(f"Start by {verb}ing" for verb in ("investigat", "research", "search", "review", "analyz", "analys")),
                *(f"Start by {verb}ing" for verb in ("explor", "profil", "runn")),
            )
        ),
        *(f"{order} it hangs. Use your findings." for order in ("Work out where", "See why", "Establish whether")),
        "I shared access with Finance.",
        "Based on your research, recommend a library.",
        "We discussed three designs and chose the queue.",
        "In the first meeting we discussed whether to shard.",
        "Each week, list work we agreed on.",
        "The team and we agreed to keep the API.",
        "The bot finds decisions in our conversations.",
        "**I want** the plan we agreed on.",
        "**so that** I find the plan we agreed on.",
        'The bot says "Hello. Take the plan we discussed. Bye."',
        "Build it from your research.",
        "See the Definition of Done below.",
        "Last week we agreed to keep the API.",
        "Use the design we agreed on: one queue for each shop.",
        "Here is what we discussed.",
        "Use the design we discussed in docs/queue.md.",
        "As discussed in #41, drop the cache.",
        "You have not seen our conversation.",
        'Never write "as we discussed" in a ticket.',
        "```\nFix the bug we discussed.\n```",
        "As a buyer, I want to see the file I attached.",
        "Load the messages from the previous conversation into the sidebar.",
        "The bot recalls names from earlier in the conversation.",
        "User: it hangs\n\nSee the conversation above.",
        "```\nKeyError\n```\n\nFix the error I pasted above.",
        "![](a.png)\n\nSee the attached screenshot, and match the screenshot above.",
        "The attached file is scanned for viruses.",
        "See the Rollback section below.\n\n### Rolling back\n\nRevert it.",
        'Follow "Migration order" below.\n\n**Order of migrations:** orders first.',
        "See the Acceptance Criteria section below.",
        "See the next section below.",
        "Add a link to Settings below.",
        "Use the table below the chart.",
        "Keep it at 80 or below. Use the design above.",
        "It prints `KeyError`. Fix the error above.",
        "Follow the steps below.",
    ],
)
def test_within_the_workers_reach(text):
    assert spans(RULE, brief(context=text)) == []


def test_a_pointer_past_either_end():
    assert spans(RULE, "Follow the plan above. Then follow the steps below.") == [
        "Follow the plan above",
        "follow the steps below",
    ]


def test_the_first_sentence_has_nothing_to_look_back_on():
    assert spans(RULE, "Fix the crash described above.\n\nTest it as described above.") == ["described above"]
    assert spans(RULE, "Build the design from earlier.") == ["from earlier"]


def test_an_aside_beside_the_facts_only_warns():
    [finding] = lint_text("As discussed, use `orjson` in the exporter.", select=[RULE])
    [later] = lint_text("As discussed, use `orjson` in the exporter." + " It has a column." * 60, select=[RULE])
    assert (finding.severity, later.severity) == ("warning", "info")


def test_one_finding_for_a_sentence_at_its_phrase():
    assert found(brief(context="As discussed, see the conversation above.")) == [(RULE, None, "As discussed")]
    assert spans(RULE, specified(goal="The bug we discussed is gone"), "a.yaml") == ["we discussed"]


@pytest.mark.parametrize(
    ("prompt", "reference"),
    [
        ("Continue where you left off.", "Continue where you left off"),
        ("# Export\nOK, please pick up from where you stopped.", "pick up from where you stopped"),
        ("Now do the same for the other three files.", "do the same for"),
        ("Great. Repeat the same thing in `a.py`.", "Repeat the same thing in"),
        ("Look into that issue from earlier and report back.", "that issue from earlier"),
        ("You test the shop. Rerun those failing cases from earlier.", "those failing cases from earlier"),
        ("Find the panel shown in the screenshot.", "shown in the screenshot"),
        ("Review the page based on these two screenshots.", "based on these two screenshots"),
        ("List the faults from the provided screenshots.", "from the provided screenshots"),
    ],
)
def test_a_prompt_that_goes_on_from_an_earlier_turn(prompt, reference):
    assert spans(RULE, prompt) == [reference]


@pytest.mark.parametrize(
    "prompt",
    [
        "Continue where you left off. Your notes are in `PROGRESS.md`.",
        "Sort the imports of `a.py`. Now do the same for the other three files.",
        "Do the same for `b.py` as commit 4f2a did for `a.py`.",
        "Do the same for each file: sort its imports.",
        "An issue makes exports hang. Look into that issue from earlier and report back.",
        f"{'Exports hang. ' * 30}Look into that issue from earlier and report back.",
        "Drop the rows from earlier runs.",
        "Take a screenshot of the page. List the faults shown in the screenshot.",
        "Open `page.png`. Find the panel shown in the screenshot.",
        "Learn from these screenshot tests.",
    ],
)
def test_a_prompt_that_holds_what_it_goes_on_from(prompt):
    assert spans(RULE, prompt) == []


def test_a_remark_in_brackets_beside_the_facts_only_warns():
    [finding] = lint_text("Review `git diff main` (it is in the conversation above).", select=["unseen-reference"])
    assert finding.severity == "warning"


@pytest.mark.parametrize("mark", [":", " -"])
def test_a_screenshot_that_is_described(mark):
    assert spans("unseen-reference", f"Find the panel shown in the screenshot{mark} it has two red tabs.") == []


def test_a_users_story_is_about_someone_else():
    assert spans("unseen-reference", "As a member, I want search in our chats, so that I find plans.") == []
    assert spans("unseen-reference", "I want the fix from our chat, so that I can ship.") == ["from our chat"]


LONG = "Exports hang.\n\n" * 80


@pytest.mark.parametrize(
    "sentence",
    [
        "Pick up where we left off.",
        "Each row stands alone, as discussed.",
        "Show [Image #1].",
        "Use the plan discussed earlier.",
        "Use the plan we discussed above.",
        "Open the file I mentioned.",
        "Show [Pasted text #1].",
    ],
)
def test_a_loose_form_counts_only_in_the_opening(sentence):
    assert (len(spans(RULE, f"{sentence} {LONG}")), spans(RULE, LONG + sentence)) == (1, [])


@pytest.mark.parametrize(
    "sentence",
    [
        "Do not touch the files I mentioned earlier.",
        "As discussed, use `orjson`.",
        "Like I said, totals are in cents.",
        "Use the CSV that I sent over earlier.",
        "The user described the format earlier in this conversation.",
        "Do not alter the old schema.\n\nThe columns are in the Schema section below.",
    ],
)
def test_a_plain_brief_is_read_strictly_to_its_end(sentence):
    assert len(spans(RULE, "Exports hang. " * 80 + f"\n\n{sentence}")) == 1


@pytest.mark.parametrize("sentence", ["You cannot see our conversation.", "Keep the columns I mentioned above."])
def test_a_reminder_or_a_pointer_into_the_brief(sentence):
    assert spans(RULE, f"Export the id and the total. {sentence}") == []


def test_a_definite_thing_counts_anywhere():
    assert spans(RULE, LONG + "Fix the bug we discussed.") == ["we discussed"]


@pytest.mark.parametrize("rest", ["use `orjson`", "the exporter must write each row as soon as it is read"])
def test_an_aside_in_a_long_brief_is_no_defect(rest):
    assert spans(RULE, f"As we discussed, {rest}. {LONG}") == []


def test_earlier_work_is_no_aside():
    [finding] = lint_text(f"Based on your findings, fix `orders.py`. {LONG}", select=[RULE])
    assert finding.severity == "error"


def test_words_that_only_look_like_a_pointer():
    assert spans(RULE, "Users can see attachment sizes. Flag a user message above a set length.") == []
    assert spans(RULE, "See the attachment for the sizes.") == ["See the attachment"]


def test_a_long_plan_may_call_a_section_by_a_loose_name():
    text = "Make the tests pass (see the rollout section below)."
    assert (len(spans(RULE, text)), spans(RULE, f"{text} {LONG}")) == (1, [])


def test_a_long_plan_may_point_to_a_section_by_another_name():
    text = "Undo it if need be (see Rollback below)."
    assert [lint_text(brief, select=[RULE])[0].severity for brief in (text, f"{text} {LONG}")] == ["error", "info"]
