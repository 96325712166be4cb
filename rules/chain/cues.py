"""This family's word lists, with the shared ones."""

from pathlib import Path

from brieflint import read_phrases

from ..reading import cues

CUES = cues.CUES | read_phrases(Path(__file__).with_suffix(".txt"))
