"""Which of a brief's calls the project lacks, and will not gain in time."""

import posixpath
from collections.abc import Iterator
from itertools import islice

from brieflint import Document, Problem, Project, Severity, closest, excerpt, inflections, pattern, words

from ..reading.dependencies import waits_for_a_stranger
from .calls import Call, calls_in
from .cues import CUES
from .offers import Offer, offers_for
from .places import MOST_SUGGESTIONS
from .plans import Plan, is_added_before, is_written_before, siblings_that
from .surroundings import Surroundings, names_a_task, prose_words

_MOST_UNKNOWN = 4
_LONG = 50
_CLOSE, _A_TYPO = 0.75, 0.88
_MOST_CALLS = 1000
_FOR_DEVELOPMENT = frozenset({"-D", "-d", "--dev", "--save-dev"})
_DOES = pattern(r"[^`]*+` [a-z]++(?<=s) ")


def call_problems(brief: Document, project: Project) -> Iterator[Problem]:
    plan = Plan(brief)
    unknown: dict[tuple[str, str], tuple[Call, Offer]] = {}
    calls = list(islice(calls_in(brief, plan.layout), _MOST_CALLS))
    for call in calls:
        offers = offers_for(call, brief, project)
        if offers and not any(offer.has(call.name) for offer in offers) and not _is_in_doubt(call, plan):
            unknown.setdefault((call.name, offers[0].path), (call, offers[0]))
    lacking = [(call, offer) for call, offer in unknown.values() if not plan.adds(call.name)]
    may_come = bool(lacking) and (
        any(map(_installs_a_tool, calls))
        or _designs_commands([call for call, _ in lacking])
        or _waits_for_unseen_work(brief)
    )
    for count, (call, offer) in enumerate(lacking):
        is_awaited = may_come or _is_rewritten(offer, brief) or _is_the_subject(call.name, brief)
        guess = _slip_for(call.name, offer, _A_TYPO if is_awaited else _CLOSE) if count < MOST_SUGGESTIONS else None
        if (guess or not is_awaited) and not is_added_before(brief, call.name):
            advice = f"call a {offer.noun} that it has, or say that this one is to be added"
            message = f'{offer.path} has no {offer.noun} "{excerpt(call.name)}"'
            hint = f'did you mean "{guess}"?' if guess else advice
            is_doubtful = _may_be_its_work(call.name, offer, brief) or any(siblings_that(brief, Plan.adds, call.name))
            yield Problem(call.span, message, hint, severity=Severity.INFO if is_doubtful else None)


def _is_in_doubt(call: Call, plan: Plan) -> bool:
    """The brief allows that the command may not be there, or leaves it to another task."""
    around = plan.layout.around(call.block, call.span)
    near = (*around.words_before[-7:], "", *around.words_after[:4])
    is_doubted = CUES["doubts"].found_in(near) or "N/A" in around.after[:30]
    is_doubted = is_doubted or (around.is_fenced and "if" in prose_words(" ".join(around.over[:1])))
    return call.command.is_fallible or around.names_a_task or is_doubted or _is_talked_of(around)


def _is_talked_of(around: Surroundings) -> bool:
    """It stands within a sentence that does not tell anyone to run it."""
    lead = prose_words(around.before.rpartition("`")[0].rpartition(":")[2]) if around.is_code else ()
    is_run = around.role in ("done", "tools") or CUES["runs"].found_in((*lead, *around.words_after[:3]))
    return around.is_code and bool(lead or _DOES.match(around.after)) and not is_run


def _installs_a_tool(call: Call) -> bool:
    """A new development dependency tends to come with scripts that run it."""
    return call.name in ("add", "install") and any(word.text in _FOR_DEVELOPMENT for word in call.command.words)


def _designs_commands(lacking: list[Call]) -> bool:
    """It shows how to use one, as in `--config <name>`, or calls too many for a slip."""
    shows_usage = any(word.text.startswith("<") for call in lacking for word in call.command.words)
    return shows_usage or len(lacking) > _MOST_UNKNOWN


def _slip_for(name: str, offer: Offer, likeness: float) -> str | None:
    names = sorted(known for known in offer.names if "*" not in known and not known.startswith("."))
    return closest(name, names, likeness)


def _is_rewritten(offer: Offer, brief: Document) -> bool:
    """The manifest may be about to change, and to gain anything. A brief seldom names it for another reason."""
    manifest = posixpath.basename(offer.path)
    return manifest in brief.source.plain or is_written_before(brief, manifest)


def _is_the_subject(name: str, brief: Document) -> bool:
    """A brief titled "Benchmark suite" is there to make `npm run benchmark` work."""
    forms = {form for word in words(name) for form in inflections(f"{word}+")}
    return not forms.isdisjoint(words(brief.facts.title or ""))


def _may_be_its_work(name: str, offer: Offer, brief: Document) -> bool:
    """A long plan often leaves unsaid that it adds `test:maps`. It seldom does so for `lint`."""
    is_usual = all(word in CUES["usual-names"] for word in words(name))
    return brief.line_count > _LONG and not is_usual and not _slip_for(name, offer, _A_TYPO)


def _waits_for_unseen_work(brief: Document) -> bool:
    """It waits for a task that is not beside it, or that only its text names."""
    if brief.facts.depends_on:
        return waits_for_a_stranger(brief)
    parts = (part for part in brief.parts if CUES["waits"].found_in(words(part.name)))
    return any(names_a_task(block.text) for part in parts for block in part.blocks)
