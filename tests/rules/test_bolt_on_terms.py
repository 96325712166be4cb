"""A team's terms match in any inflection."""

import pytest
from support import brief, write

from brieflint import lint_text


def applies(term, text):
    bolt_on = f'name = "m"\nwhen-mentions = ["{term}"]\nsection = "boundaries"\nrequires = ["backup"]'
    config = write("team.toml", f"[[contract.bolt-ons]]\n{bolt_on}\n")
    return bool(lint_text(brief(context=text), config=config, select=["missing-bolt-on"]))


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("drop", "It is dropped."),
        ("commit", "Try committing."),
        ("edit", "It is edited."),
        ("dropped", "Drop it."),
        ("policies", "One policy."),
        ("migration", "The migration's end."),
        ("drop table", "Dropping tables."),
        ("overwrite", "It is overwritten."),
        ("overwritten", "It overwrites."),
    ],
)
def test_applies(term, text):
    assert applies(term, text)


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("drop", "A dropdown."),
        ("strip", "Striped rows."),
        ("staging", "Stage it."),
        ("seed", "See it."),
        ("drop table", "Tables drop."),
    ],
)
def test_does_not_apply(term, text):
    assert not applies(term, text)
