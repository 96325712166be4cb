"""Fit a sparse linear model, and write it in the form that `LinearModel` reads."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from brieflint.text.linear import Features
from training.corpus import WRITTEN

T = TypeVar("T")
Array = NDArray[np.float64]
_FEWEST_OWNERS = 3
_ROUNDS = 110
_BIAS_SCALE = 5.0  # so that the penalty hardly holds the bias back


class Evidence(NamedTuple):
    """How much each row counts as a yes, and as a no, for each output."""

    yes: Array
    no: Array


class Groups(NamedTuple):
    """Evidence about whole texts, where a yes says only that one of the text's examples is a yes."""

    of_example: NDArray[np.int_]
    counts: NDArray[np.bool_]
    """Whether each example has a say in its text's score."""
    evidence: Evidence


class Weights(NamedTuple):
    features: list[tuple[str, str]]
    values: Array
    """A row for each feature, then one for the bias."""


def fit(
    examples: Sequence[Features],
    owners: Sequence[str],
    evidence: Evidence,
    *,
    penalty: float,
    smallest: float,
    scales: Mapping[str, float],
    groups: Groups | None = None,
    common: Container[str] = (),
) -> Weights:
    """Logistic regression, twice: the second time without the weights that came out under `smallest`.

    A family with a scale under 1 is held back more. `common` is wording that is known to be widespread.
    """
    features = _features(examples, owners, common)
    scale = np.array([*(scales.get(family, 1.0) for family, _ in features), _BIAS_SCALE])[:, None]
    seen = _matrix(examples, features)
    values = _solve(seen, evidence, groups, penalty, scale)
    is_kept = np.abs(values) >= smallest
    is_kept[-1] = True
    return Weights(features, _solve(seen, evidence, groups, penalty, scale * is_kept))


def scores(weights: Weights, examples: Sequence[Features]) -> Array:
    return _matrix(examples, weights.features) @ weights.values


def widespread(seen: Iterable[tuple[str, Iterable[T]]]) -> set[T]:
    """Of what each owner wrote, what several did. The rest is their own text or habit."""
    seen_by = defaultdict(set)
    for owner, found in seen:
        for item in found if owner != WRITTEN else ():
            seen_by[item].add(owner)
    return {item for item, owners in seen_by.items() if len(owners) >= _FEWEST_OWNERS}


def _features(examples: Sequence[Features], owners: Sequence[str], common: Container[str]) -> list[tuple[str, str]]:
    keyed = [
        (owner, [(family, name) for family, names in example.items() for name in names if name])
        for example, owner in zip(examples, owners, strict=True)
    ]
    taught = {key for owner, keys in keyed if owner == WRITTEN for key in keys if key[1] in common}
    return sorted(widespread(keyed) | taught)


def _matrix(examples: Sequence[Features], features: list[tuple[str, str]]) -> sparse.csr_array:
    column = {key: index for index, key in enumerate(features)}
    known = (
        [column[family, name] for family, names in example.items() for name in names if (family, name) in column]
        for example in examples
    )
    rows = [[*sorted(row), len(features)] for row in known]
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.ones(starts[-1]), np.concatenate(rows), starts), shape=(len(rows), len(features) + 1))


def _solve(seen: sparse.csr_array, evidence: Evidence, groups: Groups | None, penalty: float, scale: Array) -> Array:
    shape = seen.shape[1], evidence.yes.shape[1]

    def objective(flat: Array) -> tuple[float, Array]:
        free = flat.reshape(shape)
        found = seen @ (free * scale)
        loss, slope = _log_loss(found, evidence)
        if groups:  # a text's score is a soft maximum of its examples'
            odds = np.exp(np.clip(found, -50, 50)) * groups.counts
            totals = np.full(groups.evidence.yes.shape, 1e-9)
            np.add.at(totals, groups.of_example, odds)
            group_loss, group_slope = _log_loss(np.log(totals), groups.evidence)
            loss, slope = loss + group_loss, slope + (group_slope / totals)[groups.of_example] * odds
        return loss + penalty / 2 * (free * free).sum(), ((seen.T @ slope) * scale + penalty * free).ravel()

    options = {"maxiter": _ROUNDS, "maxcor": 5}
    return (
        minimize(objective, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options=options).x.reshape(shape)
        * scale
    )


def _log_loss(found: Array, evidence: Evidence) -> tuple[float, Array]:
    total = evidence.yes + evidence.no
    return (total * np.logaddexp(0, found) - evidence.yes * found).sum(), total * expit(found) - evidence.yes


def written(weights: Weights, thresholds: Mapping[str, float]) -> str:
    """Each output's threshold goes into the bias, so that a score above 0 is a yes."""

    def numbers(row: Array) -> str:
        return " ".join(str(round(100 * weight)) for weight in row)

    lines, current = [" ".join(thresholds), numbers(weights.values[-1] - list(thresholds.values()))], ""
    for (family, feature), row in zip(weights.features, weights.values, strict=False):
        if np.round(100 * row).any():
            lines += [f"[{family}]"] * (family != current) + [f"{feature}\t{numbers(row)}"]
            current = family
    return "\n".join(lines) + "\n"
