"""The word lists that several families share."""

from pathlib import Path

from brieflint import read_phrases

CUES = read_phrases(Path(__file__).with_suffix(".txt"))
