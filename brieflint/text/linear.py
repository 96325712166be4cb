"""A sparse linear model, in which a score is a sum of look-ups."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from brieflint.text.source import Span

Features = Mapping[str, Collection[str]]
"""What was seen in one example, by family. No family holds a feature twice."""
_MOST_SHOWN = 5
_LANE = 32


class Decision(NamedTuple):
    """A judgement about a place in a brief, as `parse --why` shows it."""

    subject: str
    span: Span
    outcome: str
    by: str
    score: int | None = None
    features: tuple[tuple[str, int], ...] = ()


class _Family(dict[str, int]):
    """Reads a feature's weights when it is first seen, since a short run sees few of them."""

    def __init__(self, table: str) -> None:
        cells = table.replace("\t", "\n").split("\n")
        self.written = dict(zip(cells[::2], cells[1::2], strict=False))

    def __missing__(self, feature: str) -> int:
        weights = self[feature] = _packed(map(int, self.written[feature].split()))
        return weights


def _packed(weights: Iterable[int]) -> int:
    """A weight for each output, side by side in one number, so that one addition serves them all."""
    return sum(weight << _LANE * lane for lane, weight in enumerate(weights))


class _Weights:
    def __init__(self, written: str) -> None:
        head, *tables = written.split("\n[")
        outputs, bias, *_ = head.split("\n")
        self.outputs = outputs.split()
        self.bias = _packed(map(int, bias.split()))
        self.families = {name: _Family(table) for name, _, table in (table.partition("]\n") for table in tables)}
        self._signs = _packed([1 << _LANE - 1] * len(self.outputs))
        self._lanes = Struct(f"<{len(self.outputs)}i")

    def unpacked(self, packed: int) -> tuple[int, ...]:
        # Lifting each lane above zero stops a negative one borrowing from the next, and the flip undoes the lift.
        return self._lanes.unpack((packed + self._signs ^ self._signs).to_bytes(self._lanes.size, "little"))


class LinearModel:
    """Gives a score for each of its outputs. A score above 0 means yes; 100 is one unit of log-odds.

    Its file names the outputs on the first line, and gives their scores with no feature on the second. Then each
    `[family]` line is followed by that family's features, each with a tab and a weight for every output.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _weights(self) -> _Weights:
        return _Weights(self.path.read_text(encoding="utf-8"))

    def use(self, written: str) -> None:
        """Take these weights in place of the file's."""
        self._weights = _Weights(written)

    @property
    def outputs(self) -> list[str]:
        return self._weights.outputs

    def scores(self, features: Features) -> tuple[int, ...]:
        """In the order of `outputs`."""
        weights = self._weights
        total, families = weights.bias, weights.families
        for name, seen in features.items():
            if seen and (family := families.get(name)) is not None:
                total = sum(map(family.__getitem__, filter(family.written.__contains__, seen)), total)
        return weights.unpacked(total)

    def explained(self, decision: Decision, features: Features, output: str) -> Decision:
        """The decision with one output's score, and the features that weigh most on it either way."""
        column = self.outputs.index(output)
        weights = [
            (f"{name}:{feature}", weight)
            for name, family in self._weights.families.items()
            for feature in features.get(name, ())
            if feature in family.written and (weight := self._weights.unpacked(family[feature])[column])
        ]
        heaviest = sorted(weights, key=lambda pair: (-abs(pair[1]), pair[0]))[:_MOST_SHOWN]
        return decision._replace(by="model", score=self.scores(features)[column], features=tuple(heaviest))
