"""Source text, and places in it."""

import sys
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO, NamedTuple

from brieflint.errors import BrieflintError
from brieflint.text import limits

_USUAL_BYTES = 65_536
BOM = "\ufeff"
YAML_SUFFIXES = (".yaml", ".yml", ".json")
MARKDOWN_SUFFIXES = (".md", ".markdown")
ONLY_LETTERS = "".join(letter.lower() if letter.isalnum() else " " for letter in map(chr, range(128)))

_LOOKALIKES = {
    " ": "\xa0\u2002\u2003\u2007\u2009\u200a\u200b\u2028\u2029\u202f\u3000\ufeff",
    "'": "‘’\u02bc",
    '"': "“”",
    "-": "\u2010\u2011•",
    ":": "\uff1a",
}


class Span(NamedTuple):
    """Offsets into `Source.text`, in code points. The end is exclusive."""

    start: int
    end: int

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


def splice(text: str, replacements: Iterable[tuple[Span, str]]) -> str:
    """Put each text in the place of its span. The spans are in order."""
    pieces: list[str] = []
    done = 0
    for (start, end), replacement in replacements:
        pieces += (text[done:start], replacement)
        done = end
    return "".join([*pieces, text[done:]])


class Source:
    """The text of one file. `path` is where it lies, when it has a place on disk."""

    def __init__(self, text: str, name: str = "<text>", path: Path | None = None) -> None:
        self.name = name
        self.path = path
        self.text = text.lstrip(BOM)  # a careless conversion leaves two
        self.bom = text[: len(text) - len(self.text)]
        self.first_text = self.text
        """The text before any fix."""
        self._mentions: dict[str, bool] = {}

    @classmethod
    def read(cls, name: str) -> "Source":
        path = Path(name)
        try:
            with path.open("rb") as stream:
                return cls.from_stream(stream, name, path)
        except OSError as error:
            raise BrieflintError(f"{name}: {error.strerror}") from error

    @classmethod
    def read_argument(cls, name: str) -> "Source":
        """A file, or standard input for `-`."""
        return cls.from_stream(sys.stdin.buffer, "<stdin>") if name == "-" else cls.read(name)

    @classmethod
    def from_stream(cls, stream: BinaryIO, name: str, path: Path | None = None) -> "Source":
        data = stream.read(_USUAL_BYTES)  # asking for the limit at once would allocate it for every file
        data += stream.read(limits.BYTES.most + 1 - len(data)) if len(data) == _USUAL_BYTES else b""
        limits.BYTES.check(name, len(data))
        try:
            return cls(data.decode(), name, path)
        except UnicodeDecodeError as error:
            line = len(data[: error.start + 1].splitlines())
            raise BrieflintError(
                f"{name}:{line}: not UTF-8 (byte 0x{data[error.start]:02x} on line {line}); save it as UTF-8"
            ) from error

    def with_text(self, text: str) -> "Source":
        changed = Source(self.bom + text, self.name, self.path)
        changed.first_text = self.first_text
        return changed

    @property
    def is_yaml(self) -> bool:
        return self.name.lower().endswith(YAML_SUFFIXES)

    @cached_property
    def plain(self) -> str:
        """The text with one kind of line end, space and quote. Every offset stays as it is."""
        text = self.text
        if "\r" in text:
            text = text.replace("\r\n", " \n").replace("\r", "\n")
        if not text.isascii():
            for plain, lookalikes in _LOOKALIKES.items():
                for character in lookalikes:
                    text = text.replace(character, plain)
        return text

    def mentions(self, word: str) -> bool:
        """Whether a lower-case ASCII word occurs at all, in any letter case: a quick way to skip work."""
        if word not in self._mentions:
            self._mentions[word] = word in self._folded
        return self._mentions[word]

    @property
    def vocabulary(self) -> set[str]:
        """Each run of ASCII letters and digits, in lower case."""
        return set(self._folded.translate(ONLY_LETTERS).split())

    @cached_property
    def _folded(self) -> str:
        return self.plain.encode("ascii", "replace").decode().lower()

    @cached_property
    def newline(self) -> str:
        """The line end that the file uses."""
        first_line = self.text[: self.plain.find("\n") + 1]
        return next((end for end in ("\r\n", "\r") if first_line.endswith(end)), "\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate([len(line) + 1 for line in self.plain.split("\n")])]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        line = bisect_right(self._line_starts, offset)
        is_within_crlf = offset > 0 and self.text.startswith("\r\n", offset - 1)
        return line, offset - is_within_crlf - self._line_starts[line - 1] + 1

    def line_span(self, line: int) -> Span:
        """A line, less its line end."""
        start, end = self._line_starts[line - 1], self._line_starts[line] - 1
        return Span(start, end - (end > start and self.text[end - 1] == "\r"))

    def line_at(self, offset: int) -> Span:
        return self.line_span(bisect_right(self._line_starts, offset))
