"""A gate passes nothing that it has not understood."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from support import FACT, ROOT, as_yaml, write

from brieflint.gates.spec_keys import DESCRIPTIVE_KEYS


@pytest.fixture
def accept(cli):
    def judge(criterion="", spec="", root="", score=0.9):
        criteria = f"  criteria:\n    - name: errors\n      threshold: 0.05\n      {criterion}\n"
        path = write("spec.yaml", f"AcceptSpec:\n{criteria}  {spec}\n{root}\n")
        return cli("gate", "accept", path, "-", stdin=f"errors: {score}")

    return judge


@pytest.mark.parametrize(
    ("place", "line"),
    [
        *(("criterion", line) for line in ('operator: "<="', "direction: lower", "max: 0.1", "criterion_bar: strict")),
        *(("criterion", f"comparator: {blank}") for blank in ("", '""', "' '", "~", "[]")),
        *(("spec", line) for line in ("bar: strict", 'comparator: "<="', "criterion_bar:")),
        *(("root", line) for line in ("bar: strict", "criterion_bar: high", "criteria: [{name: b, threshold: 1}]")),
    ],
)
def test_accept_gives_no_verdict_past_a_key_that_it_cannot_read(accept, place, line):
    result = accept(**{place: line})
    assert result[:2] == (2, "")
    assert f'"{line.partition(":")[0]}"' in result.err


def test_accept_passes_over_the_descriptive_keys_that_the_docs_list(accept):
    listed = (ROOT / "docs/chains.md").read_text(encoding="utf-8").partition("descriptive keys")[2].partition("\n\n")[0]
    keys = re.findall("`(.+?)`", listed)
    assert set(keys) == set(DESCRIPTIVE_KEYS)
    for key in keys:
        assert accept(f"{key}: x" * (key != "name"), f"{key}: x", f"{key}: x").code == 0


def test_accept_obeys_a_bar_beside_the_root_key_unless_there_are_two(accept):
    assert accept(root="criterion_bar: strict\ntimeout: 5m", score=0.05).code == 1
    assert accept(spec="criterion_bar: lenient", root="criterion_bar: strict").code == 2


@pytest.fixture
def freeze(cli):
    def judge(changes):
        fields = {"source-map": ["version"], "observed": [FACT | {"fact": "version"} | changes]}
        return cli("gate", "freeze", write("s.yaml", as_yaml("SNAPSHOT", fields))).out.partition("\n")[0]

    return judge


def from_now(**distance):
    return datetime.now(UTC) + timedelta(**distance)


@pytest.mark.parametrize(
    "claim",
    [
        *("not checked", "Not yet verified.", "It has not been confirmed", "We couldn't determine it", "N/A"),
        *("I did not look at the replica", "Unable to measure: no access", "Nobody has checked", "Still unknown"),
        *("This was never observed", "To be confirmed", "I don't know", "Not sure", "16.2 (unverified)"),
        *("It runs 16.2; not checked against production", "16.2 — assumed", "Unconfirmed: it runs 16.2"),
    ],
)
def test_freeze_fails_a_claim_that_nobody_looked(freeze, claim):
    assert freeze({"claim": claim}) == "FAILS"


@pytest.mark.parametrize(
    "changes",
    [
        *({"inferred": True}, {"Is-Assumed": "yes"}, {"inferred_from": "the changelog"}),
        *({"verified": False}, {"observed": "no"}),
        *({"source": "inferred from the docs"}, {"status": "unverified"}, {"method": "inference"}),
        *({"where-it-lives": "unknown"}, {"basis": "guess"}, {"evidence": "not checked"}, {"confidence": "likely"}),
        *({"as-of": "2999-01-01"}, {"as-of": "9999-12-31T23:59:59-12:00"}),
    ],
    ids=str,
)
def test_freeze_fails_a_fact_with_a_key_that_gives_it_away(freeze, changes):
    assert freeze(changes) == "FAILS"


@pytest.mark.parametrize(
    "changes",
    [
        *({"claim": "Signatures are not verified by the gateway"}, {"claim": "Tokens are signed, not verified"}),
        *({"claim": "Unverified users cannot post"}, {"claim": "Domain status: unverified"}, {"claim": "Not found"}),
        *({"claim": '"Not checked" is the label of the box'}, {"claim": "`strict` is not checked"}),
        *({"inferred": False}, {"inferred": None}, {"verified": True}, {"source": "derived metrics store"}),
    ],
    ids=str,
)
def test_freeze_passes_a_fact_that_only_holds_such_words(freeze, changes):
    assert freeze(changes) == "PASSES"


def test_the_future_allows_for_time_zones_and_clocks(freeze):
    assert freeze({"as-of": from_now(hours=13).replace(tzinfo=None).isoformat()}) == "PASSES"
    assert freeze({"as-of": from_now(minutes=2).isoformat()}) == "PASSES"
    assert freeze({"as-of": from_now(hours=1).isoformat()}) == "FAILS"
