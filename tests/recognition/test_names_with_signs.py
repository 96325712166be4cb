"""Signs in the name of a key or an agent."""

import pytest
from support import brief, found, read, specified, write


@pytest.mark.parametrize("keys", [("id", "_id"), ("_id", "id"), ("type", "type_"), ("_v", "__v"), ("-1", "1")])
def test_keys_that_differ_at_their_ends_are_two_keys(keys):
    assert found(brief("dispatch: inline\n" + "\n".join(f"{key}: x" for key in keys))) == []
    assert found(specified(record=dict.fromkeys(keys, 1)), "a.yaml") == []


@pytest.mark.parametrize("keys", [("_id", "id", "_ID"), ("done_when", "Done-When")])
def test_a_key_in_another_spelling_is_still_repeated(keys):
    front = "dispatch: inline\n" + "\n".join(f"{key}: x" for key in keys)
    assert found(brief(front)) == [("syntax-error", None, keys[-1])]


def test_the_plain_key_is_the_one_that_is_read_and_both_are_inherited(cli, check):
    path = write("a.yaml", specified(constraints=[{"_rule": "a note", "rule": "p95 under 200 ms"}]))
    assert cli("inject", path, "--out", ".").code == 0
    assert '_rule: "a note"\n      rule: "p95 under 200 ms"' in read("builder.yaml")
    assert check(path).rules == []


@pytest.mark.parametrize("owner", ["c++-expert", "c++", "c#", "r+d", "ui|ux"])
@pytest.mark.parametrize("chain", [["scout", "{}"], "scout → {}"])
def test_an_owner_may_have_signs_in_its_name(owner, chain):
    chain = chain.format(owner) if isinstance(chain, str) else [name.format(owner) for name in chain]
    delegated = [{"decision": "Module layout", "owner": owner, "reason": "reversible"}]
    assert found(specified(chain=chain, delegated=delegated), "a.yaml") == []


def test_a_lone_plus_still_joins_agents(cli):
    result = cli("inject", write("a.yaml", specified(chain="c++-expert + c++ -> scout+builder|c#")), "--out", ".")
    assert result.out.split()[1::2] == [f"{name}.yaml" for name in ("c++-expert", "c++", "scout", "builder", "c#")]
