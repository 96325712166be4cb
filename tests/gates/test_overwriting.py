"""`inject` overwrites only the contexts of the brief in hand."""

from pathlib import Path

from support import read, specified, write

OTHER = specified(goal="Invoices post within one hour", chain=["scout", "builder"])


def test_the_contexts_of_another_brief_stay(cli):
    cli("inject", write("a.yaml", specified()), "--out", "ctx")
    before = read("ctx/builder.yaml")
    for result in (
        cli("inject", write("b.yaml", OTHER), "--out", "ctx"),
        cli("inject", "-", "--out", "ctx", stdin=OTHER),
    ):
        assert (result.code, read("ctx/builder.yaml")) == (2, before)
        assert "is a context of a.yaml" in result.err
    assert not Path("ctx/scout.yaml").exists()


def test_a_brief_that_was_edited_or_renamed_replaces_its_own(cli):
    cli("inject", write("a.yaml", specified()), "--out", "ctx")
    assert cli("inject", write("a.yaml", OTHER).absolute(), "--out", "ctx").code == 0
    assert cli("inject", Path("a.yaml").rename("b.yaml"), "--out", "ctx").code == 0
    assert "../b.yaml" in read("ctx/builder.yaml")


def test_a_context_from_standard_input_is_known_by_its_goal(cli):
    texts = (specified(), specified(non_goals=["Vouchers"]), OTHER)
    assert [cli("inject", "-", "--out", "ctx", stdin=text).code for text in texts] == [0, 0, 2]
