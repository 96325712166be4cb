"""A skimmed file has the kinds and the status that it has when read in full."""

from brieflint.config.settings import Request, SettingsFinder
from brieflint.recognition.file import skim
from brieflint.text.source import Source


def skimmed(text, name="a.md", contract=None):
    return skim(Source(text, name), SettingsFinder(Request(contract=contract)).in_folder(".").contract).documents[0]


def test_only_the_front_matter_is_read():
    brief = skimmed("---\nwave: 2\n---\n## Goal\nA snapshot of the agent context has a status.\n")
    assert (brief.kind, brief.facts.wave, brief.blocks) == ("dispatch", "2", ())


def test_yaml_is_read_in_full():
    assert skimmed("goal: Ship it.\nwave: 2\n", "a.yaml").facts.wave == "2"


def test_a_file_that_only_carries_yaml_is_no_dispatch_brief():
    assert skimmed("```yaml\nSPECIFIED BRIEF:\n  goal: Ship it.\n```\n").kind == "specified"


def test_a_status_in_the_body_is_read():
    assert skimmed("# Story 1.2: Login\n\n## Status\n\nDone\n", contract="bmad").facts.finished


def test_a_vocabulary_has_each_ascii_word_in_lower_case():
    assert Source("Read docs/Tax_2.md—read").vocabulary == {"read", "docs", "tax", "2", "md"}
