"""What only some briefs must say: a team's bolt-ons, and the standard's checklist."""

import re
from collections.abc import Iterable, Iterator, Sequence

from brieflint import (
    Block,
    BlockKind,
    Document,
    Example,
    Kind,
    Phrases,
    Problem,
    Severity,
    Words,
    pattern,
    rule,
    sentences,
    words,
)

from .cues import CUES
from .filled import written

_DISPATCH = [Kind.DISPATCH]
_FIELD = pattern(r"`([A-Za-z_][\w.\[\]]{0,60})`|\b([a-z]++(?:[._][a-z]++)++)\b")
_ONLY_WORDS = pattern(r"[^\W_]++(?:[ '_-][^\W_]++)*+")
_PASSAGE = 450
_STATUS_GOAL = "## Goal\nThe banner shows an outage based on the response's `indicator` and `impact` fields.\n"
_IN_SHELL = "## Output format\nA settings page, shown in the workspace shell's iframe.\n\n## Done when\n"


@rule(
    "missing-bolt-on",
    "a bolt-on of the team's contract applies, and its section lacks a required term",
    kinds=_DISPATCH,
    severity=Severity.ERROR,
    example=Example(
        "## Boundaries\nRun the migration on staging only.\n",
        "## Boundaries\nRun the migration on staging only, after a backup.\n",
        files=[
            (
                "brieflint.toml",
                '[[contract.bolt-ons]]\nname = "migration"\nwhen-mentions = ["migration"]\n'
                'section = "boundaries"\nrequires = ["backup"]\n',
            )
        ],
    ),
)
def missing_bolt_on(brief: Document) -> Iterator[Problem]:
    """A team's bolt-on records a lesson that it does not want to learn again."""
    for bolt_on in brief.contract.bolt_ons:
        spec, section = brief.contract.sections[bolt_on.section], written(brief, bolt_on.section)
        # An optional section that is absent is reported by no other rule.
        if not section and (spec.required or bolt_on.section in brief.sections):
            continue
        if bolt_on.when_mentions and not _mentions(
            [block for block in brief.blocks if block.kind is not BlockKind.CODE], bolt_on.when_mentions
        ):
            continue
        lacking = [f'"{term}"' for term in bolt_on.requires if not (section and _mentions(section.blocks, [term]))]
        if lacking:
            message = f"the {bolt_on.name} bolt-on applies, and {spec.heading} lacks {' and '.join(lacking)}"
            hint = bolt_on.hint or f"add a clause on {' and '.join(lacking)} to {spec.heading}"
            yield Problem(section.span if section else brief.start, message, hint, bolt_on.name)


def _mentions(blocks: Iterable[Block], terms: Sequence[str]) -> bool:
    """Words match in any inflection. A term with punctuation, such as `.env` or `C++`, matches as written."""
    literal = [term for term in terms if not _ONLY_WORDS.fullmatch(term)]
    phrases = Phrases(f"{' '.join(words(term))}+" for term in terms if term not in literal)
    exact = [pattern(rf"(?i)(?<![\w-]){re.escape(term)}(?!\w)") for term in literal]
    return any(
        phrases.found_in(words(block.text)) or any(term.search(block.text) for term in exact) for block in blocks
    )


@rule(
    "effective-value",
    "the work gates on several fields of a payload, and nothing says which wins",
    kinds=_DISPATCH,
    example=Example(_STATUS_GOAL, _STATUS_GOAL + "\n## Context\nWhen the two disagree, the more severe wins.\n"),
)
def effective_value(brief: Document) -> Iterator[Problem]:
    """Two fields that describe one thing will one day disagree, and the worker will have picked one at random."""
    sections = [section for role in ("goal", "context") if (section := written(brief, role))]
    for section in sections:
        for block in section.content:
            if (
                block.kind is BlockKind.CODE
                or len(block.text) > _PASSAGE
                or not CUES["payloads"].found_in(block.words)
                or not _weighs_fields(block)
            ):
                continue
            gates = any(CUES["gating"].found_in(other.words) for other in (block, *sections[0].blocks[:3]))
            if gates and not any(CUES["reconciles"].found_in(other.words) for other in brief.blocks):
                hint = "say which field decides when they disagree, or how to combine them"
                yield Problem(
                    section.span,
                    "the work depends on several fields of a payload, and none is said to win",
                    hint,
                    section.role,
                )
            if gates:
                return


def _weighs_fields(block: Block) -> bool:
    """Whether a short passage sets two fields side by side, or speaks of fields as such."""
    names = {quoted or bare for quoted, bare in _FIELD.findall(block.text)}
    fields = [name for name in names if name.rpartition(".")[2] not in CUES["file-endings"]]
    speaks_of_fields = not {
        "field",
        "fields",
        "both",
        "flags",
        "keys",
        "payload",
        "response",
        "response's",
        "payload's",
        "returns",
    }.isdisjoint(block.words)
    return speaks_of_fields and (len(fields) >= 2 or ("fields" in block.words and CUES["gating"].found_in(block.words)))


@rule(
    "shell-path-test",
    "the output is UI inside an iframed shell, and no end-to-end test goes through the shell",
    kinds=_DISPATCH,
    example=Example(
        _IN_SHELL + "- The page renders at `/settings`.\n",
        _IN_SHELL + "- An e2e test opens the page through the shell.\n",
    ),
)
def shell_path_test(brief: Document) -> Iterator[Problem]:
    """A page that passes when loaded directly can still break in the frame through which users reach it."""
    if "frame" not in brief.source.folded or not (done := written(brief, "done")):
        return
    described = (
        block for role in ("goal", "context", "output") if (section := written(brief, role)) for block in section.blocks
    )
    said = [words(block.text[start:end]) for block in described for start, end in sentences(block.prose)]
    if any(map(_is_framed, said)) and any(map(CUES["shells"].found_in, said)):
        criteria = (words(block.text) for block in done.blocks)
        if not any(map(_tests_through_shell, criteria)):
            hint = "add an end-to-end test that opens the shell and navigates to the page inside it"
            yield Problem(done.span, "no end-to-end test goes through the shell", hint, "done")


def _is_framed(sentence: Words) -> bool:
    places = CUES["frames"].places(sentence)
    is_about_markup = any(sentence[last : last + 1] in (("tag",), ("tags",)) for _, last in places)
    return not is_about_markup and any(
        not CUES["negations"].found_in(sentence[max(0, at - 7) : at]) and "outside" not in sentence[:at]
        for at, _ in places
    )


def _tests_through_shell(criterion: Words) -> bool:
    names_shell = CUES["shells"].found_in(criterion) or CUES["frames"].found_in(criterion)
    tests = [first for first, _ in CUES["end-to-end"].places(criterion) if criterion[first - 1 : first] != ("no",)]
    return bool(tests) and names_shell and not CUES["bypasses"].found_in(criterion)
