"""A file past a limit is refused, and one at the limit is checked."""

import pytest
from brieflint_rules.reading import slots
from brieflint_rules.wording.vagueness import lexicon
from support import ROOT, spans, write

from brieflint import words
from brieflint.text import limits
from brieflint.text.limits import Limit

# The limit, and a file that holds exactly four of what it counts, then what takes the file past four.
CASES = [
    ("LINES", "a.md", "a\nb\nc\nd\n", "e"),
    ("LINES", "a.md", "a\rb\rc\rd\r", "e"),
    ("LINES", "a.yaml", 'goal: "a\\nb\\nc"\ndone: d', "\\ne"),
    ("MARKS", "a.md", "`a` `b` < <", ">"),
    ("MARKS", "a.md", "<a> <b> <c> <d>", "`"),
    ("BLOCKS", "a.md", "- a\n" * 4, "- a\n"),
    ("BLOCKS", "a.yaml", "goal: |\n" + "  - a\n" * 3, "  - a\n  - a\n"),
    ("LABELS", "a.md", "# a\n\nGoal: b\n\n" * 2, "# a\n"),
    ("LABELS", "a.md", "<p>a</p>\n" * 4, "<p>a</p>\n"),
    ("YAML_NODES", "a.yaml", "goal:\n- a\n", "- b\n"),
    ("YAML_NODES", "a.yaml", "goal: [http://a/b]\n", "done: b\n"),
    ("DOCUMENTS", "a.yaml", "---\ngoal: a\n" * 4, "---\ngoal: a\n"),
    ("FINDINGS", "a.md", "## Goal\n" + "- TBD\n" * 4, "- TBD\n"),
]


@pytest.mark.parametrize(("limit", "name", "text", "more"), CASES)
def test_a_file_is_refused_only_past_the_limit(cli, monkeypatch, limit, name, text, more):
    things = getattr(limits, limit).things
    monkeypatch.setattr(limits, limit, Limit(4, things))
    write(name, text)
    assert cli("check", "--select", "placeholder", name).code != 2
    write(name, text + more)
    code, _, err = cli("check", "--select", "placeholder", name)
    assert (code, err) == (2, f"brieflint: {name}: over the limit of 4 {things}\n")


def test_a_rule_that_never_ends_is_stopped(cli, monkeypatch):
    monkeypatch.setattr(limits, "FINDINGS", Limit(20, "findings"))
    write("a.md", "Ship it.\n")
    write(
        "endless.py",
        "from brieflint import Problem, rule\n"
        '@rule("endless")\ndef endless(brief):\n    for _ in range(99):\n        yield Problem(brief.start, "a", "b")\n'
        "    raise SystemExit\n",
    )
    assert cli("check", "--plugin", "endless.py", "a.md").err == "brieflint: a.md: over the limit of 20 findings\n"


def test_the_other_files_are_still_checked(cli):
    write("list.md", "- a\n" * 1_000_000)
    write("other.md", "## Goal\nTBD\n")
    code, out, err = cli("check", "list.md", "other.md")
    assert (code, err) == (2, "brieflint: list.md: over the limit of 250,000 lines\n")
    assert "other.md:2" in out


def test_the_manual_gives_each_limit():
    manual = (ROOT / "docs" / "checking.md").read_text(encoding="utf-8")
    stated = [f"{limit.most:,} {limit.things}" for limit in vars(limits).values() if isinstance(limit, Limit)]
    assert stated
    assert [limit for limit in stated if limit not in manual] == []


def test_slots_are_read_only_up_to_a_number_past_the_limit_on_findings(monkeypatch):
    assert limits.FINDINGS.most < slots._MOST_SLOTS
    monkeypatch.setattr(slots, "_MOST_SLOTS", 2)
    assert spans("placeholder", "## Goal\n- TBD\n- TBC\n- TODO\n") == ["TBD", "TBC"]


def test_so_are_the_terms_of_one_block(monkeypatch):
    assert limits.FINDINGS.most < lexicon._MOST_USES
    text = "## Done when\nThe page is fast. The search is fast.\n"
    assert spans("vague-term", text) == ["fast", "fast"]
    monkeypatch.setattr(lexicon, "_MOST_USES", 1)
    assert spans("vague-term", text) == ["fast"]


def test_a_word_that_a_long_text_repeats_is_held_once():
    assert len(set(map(id, words("ship it " * 6000)))) == 2
