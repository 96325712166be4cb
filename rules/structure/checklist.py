"""The standard's checklist for briefs that consume a payload, or build UI inside a shell."""

from collections.abc import Iterator

from brieflint import BlockKind, Document, Example, Kind, Problem, Section, Words, pattern, rule, sentences, words

from ..reading.filled import is_in_prose, written
from .cues import CUES

_FIELD = pattern(r"`([A-Za-z_][\w.\[\]]{0,60})`|\b([a-z]++(?:[._][a-z]++)++)\b")
# In a longer passage, a payload, two names and an "if" meet by chance.
_SHORT_PASSAGE = 450
_STATUS_GOAL = "## Goal\nThe banner shows an outage based on the response's `indicator` and `impact` fields.\n"
_IN_SHELL = "## Output format\nA settings page, shown in the workspace shell's iframe.\n\n## Done when\n"


@rule(
    "effective-value",
    "the work gates on several fields of a payload, and nothing says which wins",
    kinds=[Kind.DISPATCH],
    example=Example(_STATUS_GOAL, _STATUS_GOAL + "\n## Context\nWhen the two disagree, the more severe wins.\n"),
)
def effective_value(brief: Document) -> Iterator[Problem]:
    """Two fields that describe one thing will one day disagree, and the worker will have picked one at random."""
    found = (written(brief, role) for role in ("goal", "context"))
    sections = [section for section in found if section and not is_in_prose(section)]
    for section in sections:
        # The goal may say what is decided, and leave the fields to Context.
        passages = (passage for passage in _short_passages(section) if _weighs_fields(passage))
        if any(
            CUES["gating"].found_in(words(f"{passage} {sections[0].text[:_SHORT_PASSAGE]}")) for passage in passages
        ):
            if not any(CUES["reconciles"].found_in(block.words) for block in brief.blocks):
                message = "the work depends on several fields of a payload, and none is said to win"
                hint = "say which field decides when they disagree, or how to combine them"
                yield Problem(section.span, message, hint, section.role)
            return


def _short_passages(section: Section) -> list[str]:
    texts = [block.text for block in section.content if block.kind is not BlockKind.CODE]
    is_short = sum(map(len, texts)) <= _SHORT_PASSAGE
    return ["\n".join(texts)] if is_short else [text for text in texts if len(text) <= _SHORT_PASSAGE]


def _weighs_fields(passage: str) -> bool:
    """Whether it sets two fields of a payload side by side, or gates on its fields as such."""
    if passage.count("`") < 4 and "field" not in passage and "_" not in passage and passage.count(".") < 3:
        return False  # too little in it to name two fields
    said = words(passage)
    if not (CUES["payloads"].found_in(said) and CUES["speaks-of-fields"].found_in(said)):
        return False
    names = {quoted or bare for quoted, bare in _FIELD.findall(passage)}
    fields = [name for name in names if name.rpartition(".")[2] not in CUES["file-endings"]]
    return len(fields) >= 2 or ("fields" in said and CUES["gating"].found_in(said))


@rule(
    "shell-path-test",
    "a page will live in a shell's iframe, and no end-to-end test reaches it that way",
    kinds=[Kind.DISPATCH],
    example=Example(
        _IN_SHELL + "- The page renders at `/settings`.\n",
        _IN_SHELL + "- An e2e test opens the page through the shell.\n",
    ),
)
def shell_path_test(brief: Document) -> Iterator[Problem]:
    """A page that passes when loaded directly can still break in the frame through which users reach it."""
    if not brief.source.mentions("iframe") or not (done := written(brief, "done")):
        return
    sections = [section for role in ("goal", "context", "output") if (section := written(brief, role))]
    blocks = [block for section in sections for block in section.blocks]
    said = [words(block.text[start:end]) for block in blocks for start, end in sentences(block.prose)]
    is_in_shell = any(map(_is_framed, said)) and any(map(CUES["shells"].found_in, said))
    if is_in_shell and not any(_tests_through_shell(words(block.text)) for block in done.blocks):
        hint = "add an end-to-end test that opens the shell and navigates to the page inside it"
        yield Problem(done.span, "no end-to-end test goes through the shell", hint, "done")


def _is_framed(sentence: Words) -> bool:
    for first, last in CUES["frames"].places(sentence):
        before = sentence[max(0, first - 7) : first]
        is_about_markup = sentence[last : last + 1] in (("tag",), ("tags",))
        if not (is_about_markup or "outside" in before or CUES["negations"].found_in(before)):
            return True
    return False


def _tests_through_shell(criterion: Words) -> bool:
    names_shell = CUES["shells"].found_in(criterion) or CUES["frames"].found_in(criterion)
    tests = [first for first, _ in CUES["end-to-end"].places(criterion) if criterion[first - 1 : first] != ("no",)]
    return bool(tests) and names_shell and not CUES["bypasses"].found_in(criterion)
