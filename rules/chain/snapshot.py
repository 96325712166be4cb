"""In a snapshot, every fact was observed or is named as a gap."""

from collections.abc import Iterator
from datetime import UTC, datetime

from brieflint import (
    QUOTED,
    Document,
    Example,
    Kind,
    Node,
    Option,
    Problem,
    Severity,
    excerpt,
    key_name,
    pattern,
    rule,
    words,
)

from ..reading.filled import is_blank, text_of
from ..reading.slots import holds_slot
from .cues import CUES
from .times import DURATION, is_in_the_future, moment_of, seconds_in

_SNAPSHOT = [Kind.SNAPSHOT]
_FACT = "  observed:\n    - claim: Postgres is at 16.2\n"
_DATA_WORD = pattern(r"(?<=\w )[A-Z]\w+|\b(?:how|and|or) (?:maybe|likely|unlikely)\b")
_TO_GAPS = 'observe it, or move it to "gaps" with how to retrieve it'


def _example(bad: str, good: str, *files: tuple[str, str]) -> Example:
    return Example(f"SNAPSHOT:\n{bad}", f"SNAPSHOT:\n{good}", "snapshot.yaml", files)


def _is_derived(item: Node) -> bool:
    return item.get("derived").value is True or item.get("derived").text.lower() in ("yes", "true")


@rule(
    "inferred-fact",
    "an observed fact has no observer, was inferred, is dated in the future, or hedges its claim",
    kinds=_SNAPSHOT,
    severity=Severity.ERROR,
    example=_example(_FACT + "      observed-by: inferred\n", _FACT + "      observed-by: db-scout\n"),
)
def inferred_fact(snapshot: Document) -> Iterator[Problem]:
    """Later stages build on a fact without checking it again, so a guess among them goes unseen."""
    from .admissions import admits_inference, admits_no_look, admitting_key

    for fact in snapshot.data.get("observed").items:
        if not fact.entries or _is_derived(fact):
            continue
        observer, claim = fact.get("observed-by"), fact.get("claim")
        subject = f'"{excerpt(claim.text or fact.get("fact").text)}"'
        is_slot = holds_slot(snapshot, observer.span) and not observer.text[:1].isalpha()
        if is_blank(observer):
            hint = f'name who saw it in "observed-by"; otherwise {_TO_GAPS}'
            yield Problem(
                fact.span_of("observed-by"), f"nobody is named as having observed {subject}", hint, "observed-by"
            )
        elif not is_slot and admits_inference(observer.text):
            yield Problem(
                observer.span,
                f'{subject} was not observed: it is "{excerpt(observer.text, 30)}"',
                _TO_GAPS,
                "observed-by",
            )
        elif admits_no_look(claim.text):
            yield Problem(claim.span, "the claim states nothing that was seen", _TO_GAPS, "claim")
        elif key := admitting_key(fact):
            yield Problem(
                key.span, f'"{excerpt(key.text, 30)}" says that {subject} was not observed', _TO_GAPS, key.text
            )
        elif is_in_the_future((as_of := fact.get("as-of")).text):
            hint = f"give the time at which it was seen; otherwise {_TO_GAPS}"
            yield Problem(as_of.span, f"{subject} is observed as of {as_of.text}, which is yet to come", hint, "as-of")
        elif hedge := _hedge(text_of(snapshot, claim)):
            yield Problem(
                claim.span,
                f'the claim hedges with "{hedge}"',
                f"state only what was seen; otherwise {_TO_GAPS}",
                "claim",
            )


def _hedge(claim: str) -> str | None:
    # A word that is quoted, capitalised within the sentence, or listed is data.
    said = words(_DATA_WORD.sub(" ", QUOTED.sub(" ", " ".join(claim.split("`")[::2]))))
    # What a source was seen to say may hedge; the claim that it says so does not.
    reported_from = min((first for first, _ in CUES["reports-speech"].places(said)), default=len(said))
    return next(
        (" ".join(said[first:last]) for first, last in CUES["hedges"].places(said) if first < reported_from), None
    )


@rule(
    "unaccounted-fact",
    "a source-map entry is neither observed nor a gap",
    kinds=_SNAPSHOT,
    severity=Severity.ERROR,
    example=_example(
        "  source-map: [database version]\n" + _FACT,
        "  source-map: [database version]\n" + _FACT + "      fact: database version\n",
    ),
)
def unaccounted_fact(snapshot: Document) -> Iterator[Problem]:
    """A named gap can be filled, but a fact that is silently absent gets made up."""
    data = snapshot.data
    names = [fact.get(key) for fact in data.get("observed").items for key in ("fact", "claim")]
    names += [gap.get("required-fact") for gap in data.get("gaps").items]
    accounted = {_comparable(name.text) for name in names}
    for entry in data.get("source-map").items:
        if text_of(snapshot, entry) and _comparable(entry.text) not in accounted:
            hint = 'give an observed fact these words as its "fact", or add a gap with them as its "required-fact"'
            yield Problem(entry.span, f'"{excerpt(entry.text)}" is neither observed nor a gap', hint, "source-map")


def _comparable(text: str) -> str:
    return key_name(text.strip().rstrip(".").replace("’", "'"))


@rule(
    "unmarked-view",
    "a conclusion is filed as a fact, or not marked as derived",
    kinds=_SNAPSHOT,
    severity=Severity.ERROR,
    example=_example(
        "  views:\n    - name: upgrade order\n", "  views:\n    - name: upgrade order\n      derived: true\n"
    ),
)
def unmarked_view(snapshot: Document) -> Iterator[Problem]:
    """A conclusion that is filed with the facts gets trusted like one."""
    for view in snapshot.data.get("views").items:
        if view.entries and not _is_derived(view):
            yield Problem(
                view.span_of("derived"), "this view is not marked as derived", 'write "derived: true"', "derived"
            )
    for fact in snapshot.data.get("observed").items:
        if _is_derived(fact):
            yield Problem(
                fact.span_of("derived"), "this is derived, yet listed as observed", 'move it to "views"', "derived"
            )


@rule(
    "stale-fact",
    "an observed fact is older than max-age",
    kinds=_SNAPSHOT,
    options={"max-age": Option("", "A duration, such as 30d or 12h. Without it the rule is silent.", DURATION)},
    example=_example(
        _FACT + "      as-of: 1999-01-04\n",
        _FACT + "      as-of: 2026-05-14\n",
        ("brieflint.toml", 'rules.stale-fact.max-age = "P25Y"\n'),
    ),
)
def stale_fact(snapshot: Document, max_age: str) -> Iterator[Problem]:
    """A snapshot stands still while the system that it describes moves on."""
    now = datetime.now(UTC)
    for fact in snapshot.data.get("observed").items if max_age else ():
        as_of = fact.get("as-of")
        moment = moment_of(as_of.text)
        if moment and (now - moment).total_seconds() > seconds_in(max_age):
            message = f"observed as of {as_of.text}, which is more than {max_age} ago"
            yield Problem(as_of.span, message, 'observe it again, and update "as-of"', "as-of")
