"""How much one file may hold. No real brief comes near, and within these a check needs under 500 MB."""

from typing import NamedTuple

from brieflint.errors import BrieflintError


class Limit(NamedTuple):
    most: int
    things: str

    def check(self, name: str, count: int) -> None:
        """Refuse the named file if it has more."""
        if count > self.most:
            raise BrieflintError(f"{name}: over the limit of {self.most:,} {self.things}")


BYTES = Limit(5_000_000, "bytes")
LINES = Limit(250_000, "lines")
MARKS = Limit(250_000, 'backticks and pairs of "<" and ">"')
BLOCKS = Limit(125_000, "paragraphs, list items and other blocks")
LABELS = Limit(30_000, "headings, labels and tags")
YAML_NODES = Limit(100_000, "YAML keys and values")
DOCUMENTS = Limit(5_000, "YAML documents")
FINDINGS = Limit(50_000, "findings")
