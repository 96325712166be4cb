"""Wording with two defensible readings, where the readings would change the work."""

from collections.abc import Iterator, Mapping, Sequence

from brieflint import Document, Example, Kind, Option, Problem, excerpt, rule

from .vagueness.judgement import judge, settings, term_decisions
from .vagueness.lexicon import lexicon
from .vagueness.load_bearing import Binds

_WITHOUT_MARKS = str.maketrans("*_>", "   ")
_COMPLAINTS = {
    "quality": "sets no standard",
    "quantity": "gives no amount",
    "explanation": "depends on the reader",
    "style": "is a matter of taste",
    "design": "is a matter of taste",
    "technical": "sets no bound",
    "judgment": "leaves the worker to guess",
    "open-ended": "leaves the list open",
    "comparison": "has no baseline or measure",
    "custom": "is vague by this project's list",
}


@rule(
    "vague-term",
    "the goal, a criterion, a limit or the output rests on a vague term",
    kinds=[Kind.DISPATCH, Kind.SPECIFIED],
    options={
        "allow": Option((), "Terms and phrases that have an agreed meaning in this project."),
        "terms": Option({}, "More terms, each with the hint to show for it."),
        "everywhere": Option(False, "Read all instructions, not only the load-bearing parts."),
    },
    decisions=term_decisions,
    example=Example(
        "## Done when\n- The search page is fast.\n",
        "## Done when\n- The search page is fast: p95 under 300 ms with 40 users at once.\n",
    ),
)
def vague_term(brief: Document, allow: Sequence[str], terms: Mapping[str, str], everywhere: bool) -> Iterator[Problem]:
    """Each worker settles a vague term in its own way, and the difference shows only when the work is done."""
    known = lexicon(tuple(allow), tuple(terms.items()))
    for setting in settings(brief, known, [Binds.NEVER] if everywhere else [Binds.NEVER, Binds.NO]):
        if judge(brief, setting, everywhere=everywhere)[0]:
            term, name = setting.term, setting.passage.place.name
            message = f'"{excerpt(setting.written.translate(_WITHOUT_MARKS))}" {_COMPLAINTS[term.category]}'
            yield Problem(setting.span, message, term.hint, term.category, f"in {excerpt(name, 30)}" if name else "")
