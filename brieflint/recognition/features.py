"""What the role model sees of a label, and of a statement. Fitting and checking both get it from here."""

from collections import Counter
from collections.abc import Iterator, Sequence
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


class Name(NamedTuple):
    whole: str
    stems: frozenset[str]
    """Its words and pairs, up to a bracket, colon or dash."""
    rest: frozenset[str]
    size: str


@lru_cache(maxsize=1024)
def _name(written: str) -> Name:
    start, _ = bare_name(written[:160])
    head, *rest = _NAME_END.split(written[start:160].replace("_", " "), 1)
    stems = [stem(word) for word in words(head) if not word.isdigit()]
    pairs = map(" ".join, pairwise(["^", *stems, "$"]))
    qualifier = frozenset(map(stem, words("".join(rest))))
    return Name(" ".join(stems), frozenset([*stems, *pairs]), qualifier, f"{min(len(stems), 6)} words")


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
                "whole": (name.whole,),
                "name": name.stems,
                "qualifier": name.rest,
                "body": set(islice(chain.from_iterable(said), _BODY_WORDS)),
                "lead": {opening[0] for opening in said if opening},
                "parent": () if parent is None else names[parent].stems,
                "form": shape,
            },
        )


def statements(parts: Sequence[Part], blocks: Sequence[Block], length: int) -> Iterator[tuple[int, Features]]:
    """The blocks that speak for the whole brief, each with its index and the innermost part around it."""
    count = 0
    for index, (block, holder) in enumerate(zip(blocks, holders(parts, blocks), strict=True)):
        if block.kind is LABEL or block.kind is CODE or (holder and _speaks_for_less(holder)):
            continue
        said = block.words[:_STATEMENT_WORDS]
        if len(said) < _FEWEST_WORDS:
            continue
        is_headed = holder is not None and not holder.is_title
        shape = {
            f"{block.kind.value} {min(block.depth, 2)}",
            f"{len(said).bit_length()} long",
            f"{length.bit_length()} in all",
            f"under {' '.join(holder.topics) or 'other'}" if holder and is_headed else "unheaded",
            f"ends {block.text[-1]}" if block.text[-1] in ".:?" else "ends open",
        }
        if "`" in block.prose:
            shape.add("code")
        if holder and holder.roles and not holder.is_a_guess:  # to come first means little under another role's name
            shape.add(f"{'first' if block in holder.blocks[:2] else 'later'} in {holder.roles[0]}")
        else:
            shape.update((f"at {_tenth(block.start, length)}", f"statement {min(count, 3)}"))
        if "/" in block.text:
            shape.add("path")
        count += 1
        yield (
            index,
            {
                **wording(block, said),
                "heading": _name(holder.name).stems if holder and is_headed else (),
                "place": shape,
            },
        )


def wording(block: Block, said: Words) -> Features:
    openers = {said[0], " ".join(said[:2])}
    for first, second in _LATER_OPENER.findall(block.prose[:1000].lower()):
        openers.update((first, first + second))
    return {"word": set(said), "pair": set(map(" ".join, pairwise(said))), "opener": openers}


def holders(parts: Sequence[Part], blocks: Sequence[Block]) -> Iterator[Part | None]:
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
