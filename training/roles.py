"""Fit the model that tells which roles a label or a statement fills."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from brieflint.recognition import features
from brieflint.recognition.roles import ROLE_MODEL
from brieflint.text.linear import Features
from brieflint.text.words import words
from training import solver
from training.corpus import WRITTEN, Text, parsed
from training.solver import Array, Evidence, Groups, Weights

MODEL = ROLE_MODEL
# The most roles recognised while 93% of omissions are caught.
THRESHOLDS = {
    "goal": 0.1,
    "trace": 0.95,
    "context": 1.25,
    "tools": 0.75,
    "boundaries": 1.0,
    "output": 0.5,
    "done": 0.7,
    "escalation": 0.6,
}
ROLES = list(THRESHOLDS)

_ARGUABLE = 0.4
_LINE, _WHOLE_TEXT, _UNDER_A_LABEL = 2.0, 1.8, 0.5
_WRITTEN_LINE = 4.0  # every such line is labelled, and is a plain case
# Only a role's best line is labelled, so any other is a sure no only where the text lacks the role.
_ROLE_ABSENT, _ROLE_ELSEWHERE = 0.1, 0.03


class Example(NamedTuple):
    seen: Features
    yes: Array
    no: Array
    is_judged: bool = True
    """Whether a check would ask the model about it."""


def fit(texts: Sequence[Text]) -> str:
    return solver.written(weights([text for text in texts if text.kind not in ("job", "terms")]), THRESHOLDS)


def weights(texts: Sequence[Text]) -> Weights:
    found = [(index, example) for index, text in enumerate(texts) for example in examples(text)]
    of_example = np.array([index for index, _ in found])
    stated, named = np.array(list(map(_stated, texts))), np.array(list(map(filled_by_name, texts)))
    return solver.fit(
        [example.seen for _, example in found],
        [texts[index].owner for index in of_example],
        Evidence(
            np.array([example.yes for _, example in found]),
            np.array([example.no for _, example in found]),
        ),
        groups=Groups(
            of_example,
            np.array([[example.is_judged] for _, example in found]),
            Evidence(stated * ~named * _WHOLE_TEXT, (stated == 0) * _WHOLE_TEXT),
        ),
        common=solver.widespread((text.owner, _wording(text)) for text in texts),
        penalty=3.0,
        smallest=0.18,
        scales={"body": 0.5, "name": 1.9},
    )


def examples(text: Text) -> Iterator[Example]:
    brief = parsed(text)
    length, stated = len(brief.source.text), _stated(text)
    on_line: dict[int, Array] = defaultdict(lambda: np.zeros(len(ROLES)))
    for label in text.roles:
        on_line[label.line][ROLES.index(label.role)] = 1 if label.is_sure else _ARGUABLE

    def line(offset: int) -> int:
        return brief.source.position(offset)[0]

    under_a_label: dict[int, Array] = defaultdict(lambda: np.zeros(len(ROLES)))
    for part in brief.parts:
        share = on_line[line(part.span.start)] / max(1, len(part.blocks) - 1) ** 0.5
        for block in () if part.is_title else part.blocks:
            under_a_label[block.start] = np.maximum(under_a_label[block.start], share)

    for index, seen in features.labels(brief.parts, length, listed_too=True):
        filled = on_line[line(brief.parts[index].span.start)]
        yield Example(seen, filled * _LINE, (filled == 0) * _LINE, is_judged=not brief.parts[index].topics)
    for index, seen in features.statements(brief.parts, brief.blocks, length):
        block = brief.blocks[index]
        filled = np.max([on_line[number] for number in range(line(block.start), line(block.span.end) + 1)], axis=0)
        yes = np.where(
            filled > 0,
            filled * (_WRITTEN_LINE if text.owner == WRITTEN else _LINE),
            under_a_label[block.start] * _UNDER_A_LABEL,
        )
        yield Example(seen, yes, (yes == 0) * np.where(stated == 0, _ROLE_ABSENT, _ROLE_ELSEWHERE))


def _wording(text: Text) -> set[str]:
    """Its words and pairs, wherever they stand: "done when" is common as a heading, and rare in a sentence."""
    said = words(text.text)
    return {*said, *map(" ".join, pairwise(said))}


def _stated(text: Text) -> Array:
    """For each role: 1 where the text surely states it, less where it arguably does, and 0 where it does not."""
    return np.array(
        [
            max((1 if label.is_sure else _ARGUABLE for label in text.roles if label.role == role), default=0.0)
            for role in ROLES
        ]
    )


def filled_by_name(text: Text) -> list[bool]:
    named = {role for part in parsed(text).parts if not part.is_a_guess for role in part.roles}
    return [role in named for role in ROLES]
