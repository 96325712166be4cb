"""The pack's word lists."""

from pathlib import Path

from brieflint import read_phrases

DATA = Path(__file__).parent / "data"
CUES = read_phrases(DATA / "cues.txt") | read_phrases(DATA / "wording.txt")
