"""What the role model sees of a label, and of a statement. Fitting and checking both get it from here."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import NamedTuple

from brieflint.model.document import CODE, LABEL, Block, Part, Style
from brieflint.model.vocabulary import ASIDE, STEP, bare_name
from brieflint.text.linear import Features
from brieflint.text.patterns import pattern
from brieflint.text.words import Words, stem, words

_NAME_END = pattern(r"[:;(—]|\s[-–]+\s")
_LATER_OPENER = pattern(r"[.!?:;—,] ++([a-z']++)( [a-z']++)?+")
_BODY_BLOCKS = 8
_BODY_WORDS = 60
_STATEMENT_WORDS = 150
_FEWEST_WORDS = 3
_OPENING_STATEMENTS = 3


class Name(NamedTuple):
    whole: str
    stems: frozenset[str]
    """Its words and pairs, up to a bracket, colon or dash."""
    size: str


@lru_cache(maxsize=1024)
def _name(written: str) -> Name:
    start, _ = bare_name(written[:160])
    head = _NAME_END.split(written[start:160].replace("_", " "), 1)[0]
    stems = [stem(word) for word in words(head) if not word.isdigit()]
    pairs = map(" ".join, pairwise(["^", *stems, "$"]))
    return Name(" ".join(stems), frozenset([*stems, *pairs]), f"{min(len(stems), 6)} words")


def labels(parts: Sequence[Part], length: int, *, listed_too: bool = False) -> Iterator[tuple[int, Features]]:
    """The parts that hold something, by their index. Those with a listed name need no judging, but teach its words."""
    names = [_name(part.name) for part in parts]
    counts = Counter(name.whole for name in names)
    above: list[int] = []
    for index, part in enumerate(parts):
        above[part.depth :] = [index]
        if (part.topics and not listed_too) or part.is_local or part.is_title:
            continue
        body = [
            block for block in part.blocks[: _BODY_BLOCKS + 1] if block.start >= part.span.end or block.prose[-1] != ":"
        ]
        body = body[body[0].kind is LABEL :] if body else body
        if not body:
            continue
        name, parent = names[index], above[-2] if part.depth and not parts[above[-2]].is_title else None
        said = [block.words for block in body]
        shape = {
            f"{part.style} {part.level}" if part.level else part.style.value,
            f"at {_tenth(part.span.start, length)}",
            f"label {min(index, 4)}",
            f"{min(len(body), 4)} blocks",
            f"opens with {body[0].kind.value}",
            "repeats" if counts[name.whole] > 1 else "once",
            "top" if parent is None else f"under {' '.join(parts[parent].topics) or 'other'}",
            name.size,
            f"{length.bit_length()} in all",
        }
        if any("`" in block.prose for block in body):
            shape.add("code")
        if body[0].start < part.span.end:
            shape.add("inline")
        yield (
            index,
            {
                "name": name.stems,
                "body": set(islice(chain.from_iterable(said), _BODY_WORDS)),
                "lead": {opening[0] for opening in said if opening},
                "form": shape,
            },
        )


def statements(
    parts: Sequence[Part], blocks: Sequence[Block], length: int, is_promising: Callable[[set[str]], bool] = bool
) -> Iterator[tuple[int, Features]]:
    """The blocks that may speak for the whole brief, by their index. Past the first few, only the promising ones."""
    number = -1
    for index, (block, holder) in enumerate(zip(blocks, _holders(parts, blocks), strict=True)):
        if block.kind is LABEL or block.kind is CODE or (holder and _speaks_for_less(holder)):
            continue
        said = block.words[:_STATEMENT_WORDS]
        if len(said) < (1 if "`" in block.prose and not block.depth else _FEWEST_WORDS):  # "Run `make test`."
            continue
        number, distinct = number + 1, set(said)
        if number < _OPENING_STATEMENTS or is_promising(distinct):
            yield index, {"word": distinct, **_phrasing(block, said), **_place(block, holder, number, length)}


def _phrasing(block: Block, said: Words) -> Features:
    openers = {said[0], " ".join(said[:2])}
    for first, second in _LATER_OPENER.findall(block.prose[:1000].lower()):
        openers.update((first, first + second))
    return {"pair": set(map(" ".join, pairwise(said))), "opener": openers}


def _place(block: Block, holder: Part | None, number: int, length: int) -> Features:
    heading = holder if holder and not holder.is_title else None
    place = [
        f"{block.kind.value} {min(block.depth, 2)}",
        f"{min(len(block.words), _STATEMENT_WORDS).bit_length()} long",
        f"{length.bit_length()} in all",
        f"under {' '.join(heading.topics) or 'other'}" if heading else "unheaded",
        f"ends {block.text[-1]}" if block.text[-1] in ".:?" else "ends open",
        *["code"] * ("`" in block.prose),
        *["path"] * ("/" in block.text),
    ]
    if holder and holder.roles and not holder.is_a_guess:  # to come first means little under another role's name
        place.append(f"{'first' if block in holder.blocks[:2] else 'later'} in {holder.roles[0]}")
    else:
        place += (f"at {_tenth(block.start, length)}", f"statement {min(number, _OPENING_STATEMENTS)}")
    return {"heading": _name(heading.name).stems if heading else (), "place": place}


def _holders(parts: Sequence[Part], blocks: Sequence[Block]) -> Iterator[Part | None]:
    """For each block, the innermost part around it."""
    around: list[Part] = []
    ahead = list(reversed(parts))
    for block in blocks:
        while ahead and ahead[-1].extent.start <= block.start:
            around.append(ahead.pop())
        while around and around[-1].extent.end <= block.start:
            around.pop()
        yield around[-1] if around else None


def _speaks_for_less(part: Part) -> bool:
    """A step's own prose may state a limit or a check for the whole brief, but a section of that step does not."""
    is_title_key = part.style is Style.KEY and part.name.lower() == "title"
    return part.topics == (ASIDE,) or (part.is_local and part.topics not in ((), (STEP,))) or is_title_key


def _tenth(offset: int, length: int) -> int:
    return offset * 10 // length
