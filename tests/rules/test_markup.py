"""Merge conflicts, open fences and characters that do not show."""

import pytest
from support import brief, found, spans, specified

from brieflint import lint_text

CONFLICT = "<<<<<<< HEAD\nUse `a`.\n=======\nUse `b`.\n>>>>>>> topic"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def severities(text):
    return [finding.severity for finding in lint_text(text, select=["syntax-error"])]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_conflict_is_one_error(newline):
    text = brief(tools=f"{CONFLICT}\n\n{CONFLICT}\n\n>>>>>>> left").replace("\n", newline)
    assert spans("syntax-error", text) == ["<<<<<<< HEAD", "<<<<<<< HEAD", ">>>>>>> left"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (f"{specified()}<<<<<<< HEAD\nchain: [a]\n=======\nchain: [b]\n>>>>>>> topic\n", "a.yaml"),
        (brief("id: 1\n<<<<<<< HEAD\nwave: 1\n=======\nwave: 2\n>>>>>>> topic"), "a.md"),
    ],
)
def test_a_conflict_in_yaml_is_named(text, name):
    [finding] = lint_text(text, name, select=["syntax-error"])
    assert "merge conflict" in finding.message


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{CONFLICT}\n```",
        f"Resolve this conflict:\n\n{CONFLICT}",
        "<<<<<<< SEARCH\na\n=======\nb\n>>>>>>> REPLACE",
        "Results\n=======\n\n>>>>>>>>>>>>",
    ],
)
def test_markers_that_are_no_conflict(text):
    assert severities(brief(tools=text)) == []


@pytest.mark.parametrize(
    ("text", "fence"),
    [
        ("```sh\nmake", "```sh"),
        ("~~~\nmake", "~~~"),
        ("````\nmake\n```", "````"),
        ("- Run:\n\n  ```sh\n  make", "```sh"),
        ("```sh\nmake\n\nThen:\n\n```py\nrun()\n```", "```sh"),
    ],
)
def test_a_fence_that_never_closes(text, fence):
    assert spans("syntax-error", brief(tools=text)) == [fence]
    assert severities(brief(tools=text)) == ["error"]


@pytest.mark.parametrize(
    "text",
    ["````\n```sh\n````", "> ```\n> make\n> ```", "Run ```make``` now.", "<!--\n```\n-->", "Open with ``` first."],
)
def test_closed_fences(text):
    assert severities(brief(tools=text)) == []


def test_a_stray_fence_at_the_end_hides_nothing():
    assert severities(f"{brief()}\n```\n") == []


@pytest.mark.parametrize("text", ["```md\n```sh\nmake\n```\n```", "Run: ```sh\nmake\n```", "```sh\nmake```"])
def test_fences_that_pair_only_for_their_author_draw_a_warning(text):
    assert severities(brief(tools=text)) == ["warning"]


@pytest.mark.parametrize(
    "hidden", ["\u200b", "\u202e", "\u2066", "\ufeff", "\u200d", "\u200f", "\ufe01", "\U000e0067\U000e006f"]
)
def test_invisible_character(hidden):
    assert found(brief(tools=f"Use{hidden} the `csv`{hidden} module.")) == [("invisible-character", None, hidden)]
    assert spans("invisible-character", f"{specified()}# a{hidden}b\n", "a.yaml") == [hidden]


@pytest.mark.parametrize("text", ["😀\ufe01\ufe02", f"{WALES}\U000e0067", "😀\U000e0067\U000e0062\U000e0077\U000e007f"])
def test_an_emoji_does_not_shelter_hidden_text(text):
    assert len(spans("invisible-character", text)) == 1


@pytest.mark.parametrize(
    "text",
    ["👩\u200d💻", "❤\ufe0f\u200d🔥", "1\ufe0f\u20e3", WALES, "می\u200cروم", "क्\u200dष", "שלום\u200f", "ไป\u200bมา"],
)
def test_emoji_and_scripts_keep_what_they_need(text):
    assert spans("invisible-character", f"\ufeffSay {text} here.") == []


def test_an_open_fence_is_one_finding_for_all_the_headings_that_it_hides():
    text = brief(context="The query:\n\n```sql\nselect 1")
    assert [rule for rule, _, _ in found(text)] == ["syntax-error"]
    assert len(found(text, select=["missing-section"])) == 5
    assert len(found(text.replace("# Export", "<!-- brieflint: ignore-file[syntax-error] -->\n# Export"))) == 5


def test_a_section_that_the_open_fence_does_not_hide_is_still_missing():
    text = brief(context="The query:\n\n```sql\nselect 1", done=None)
    assert [finding[:2] for finding in found(text)] == [("missing-section", "done"), ("syntax-error", None)]


def test_bad_front_matter_hides_no_missing_section():
    assert "missing-section" in [rule for rule, _, _ in found("---\na: [\n---\n# Export\nDo it.\n")]


@pytest.mark.parametrize("comment", ["///", "//!", "#"])
def test_a_fence_in_a_comment_is_code(comment):
    code = f"```rust\n{comment} ```json\n{comment} ```\nrun()\n```"
    page = "```md\n```\nmake\n```\n```sh\nmake\n```\n```"
    assert severities(brief(tools=f"{code}\n\n{page}\n\nThen:\n\n```sh\nmake\n```")) == []


def test_a_pasted_file_may_keep_its_byte_order_mark():
    assert spans("invisible-character", brief(tools="```cs\n\ufeffusing System;\n```")) == []


@pytest.mark.parametrize(("fence", "may_close"), [("```", True), ("```sh", False)])
def test_a_bare_fence_may_lack_its_opening(fence, may_close):
    [finding] = lint_text(brief(tools=f"make\n{fence}\nThen stop."), select=["syntax-error"])
    assert ("opens it" in finding.hint) == may_close


@pytest.mark.parametrize("subject", ["zero-width spaces", "each ZWSP", "a byte order mark"])
@pytest.mark.parametrize("code", ["As in `a{}b`.", "\n```js\nstrip('a{}b')\n```"])
def test_a_brief_about_zero_width_characters_may_show_them_in_code(subject, code):
    assert spans("invisible-character", f"Strip {subject}. {code}".format("\u200b")) == []
    assert spans("invisible-character", f"Strip {subject}. {code}".format("\u202e")) == ["\u202e"]
    assert spans("invisible-character", f"Strip {subject} from a\u200bb.") == ["\u200b"]
    assert spans("invisible-character", f"Strip commas. {code}".format("\u200b")) == ["\u200b"]


def test_a_comment_after_the_code_is_no_sample():
    text = "Strip zero-width spaces.\n\n```js\nstrip()\n```\n\n<!-- a\u200bb -->\n"
    assert spans("invisible-character", text) == ["\u200b"]


def test_a_zero_width_space_may_escape_a_fence_within_a_fence():
    page = "```md\n{0}```sh\nmake\n{0}```\n```"
    assert spans("invisible-character", page.format("\u200b")) == []
    assert len(spans("invisible-character", page.format("\u200b\u200c"))) == 2


@pytest.mark.parametrize("code", ["`{}`", "`text.replace(/^{}/, '')`"])
def test_a_byte_order_mark_may_be_what_the_code_is_about(code):
    assert spans("invisible-character", f"Strip it: {code}".format("\ufeff")) == []
