"""A sparse linear model, in which a score is a sum of look-ups."""

from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from brieflint.text.source import Span

Features = Mapping[str, Collection[str]]
"""What was seen in one example, by family. No family holds a feature twice."""
_MOST_SHOWN = 5


class Decision(NamedTuple):
    """A judgement about a place in a brief, as `parse --why` shows it."""

    subject: str
    span: Span
    outcome: str
    by: str
    score: int | None = None
    features: tuple[tuple[str, int], ...] = ()


class _Family(dict[str, tuple[int, ...]]):
    """Reads a feature's weights when it is first seen, since a short run sees few of them."""

    def __init__(self, table: str) -> None:
        cells = table.replace("\t", "\n").split("\n")
        self.written = dict(zip(cells[::2], cells[1::2], strict=False))

    def __missing__(self, feature: str) -> tuple[int, ...]:
        weights = self[feature] = tuple(map(int, self.written[feature].split()))
        return weights


_Weights = tuple[list[str], tuple[int, ...], dict[str, _Family]]


def _parsed(written: str) -> _Weights:
    head, *tables = written.split("\n[")
    outputs, bias, *_ = head.split("\n")
    families = {name: _Family(table) for name, _, table in (table.partition("]\n") for table in tables)}
    return outputs.split(), tuple(map(int, bias.split())), families


class LinearModel:
    """Gives a score for each of its outputs. A score above 0 means yes; 100 is one unit of log-odds.

    Its file names the outputs on the first line, and gives their scores with no feature on the second. Then each
    `[family]` line is followed by that family's features, each with a tab and a weight for every output.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _weights(self) -> _Weights:
        return _parsed(self.path.read_text(encoding="utf-8"))

    def use(self, written: str) -> None:
        """Take these weights in place of the file's."""
        self._weights = _parsed(written)

    @property
    def outputs(self) -> list[str]:
        return self._weights[0]

    def scores(self, features: Features) -> list[int]:
        """In the order of `outputs`."""
        _, bias, families = self._weights
        rows = [bias]
        for name, seen in features.items():
            if (family := families.get(name)) is not None:
                rows += map(family.__getitem__, filter(family.written.__contains__, seen))
        return list(map(sum, zip(*rows, strict=True)))

    def explained(self, decision: Decision, features: Features, output: str) -> Decision:
        """The decision with one output's score, and the features that weigh most on it either way."""
        column = self.outputs.index(output)
        weights = [
            (f"{name}:{feature}", family[feature][column])
            for name, family in self._weights[2].items()
            for feature in features.get(name, ())
            if feature in family.written and family[feature][column]
        ]
        heaviest = sorted(weights, key=lambda pair: (-abs(pair[1]), pair[0]))[:_MOST_SHOWN]
        return decision._replace(by="model", score=self.scores(features)[column], features=tuple(heaviest))
