"""The scripts, targets and recipes that a brief calls."""

from collections.abc import Iterator
from typing import NamedTuple

from brieflint import Block, BlockKind, Document, Span, pattern

from ..reading.blocks import CODE_SPAN
from .cues import CUES
from .shell import Command, Word, commands_in
from .surroundings import Layout
from .tools import TOOL, TOOLS

_RUN_IN_PROSE = pattern(r"(?:\bcd \S++ && )?\b(?:npm|pnpm|yarn|bun) run \w[\w:-]*+(?![/*<{]|\.\w| -)")
_OPENS_WITH_COMMAND = pattern(rf"(?:cd|{'|'.join(TOOLS)}) ")
_PLAINLY_A_CALL = pattern(r"cd |(?:npm|pnpm|yarn|bun) (?:run |test |-|\w++:\w)")
_NAME = pattern(r"[A-Za-z_]\w++(?:[:.-]\w++)*+")
_SHELLS = ("", "sh", "bash", "zsh", "shell", "console", "powershell", "pwsh", "text")

# What an option means. Any other that stands before the name may take a value, and then the name is not known.
_FOLDER, _PACKAGE, _EVERY_PACKAGE, _PLAIN, _UNKNOWABLE = range(5)
_QUIET = {"-s": _PLAIN, "--silent": _PLAIN, "--if-present": _UNKNOWABLE}
_OPTIONS = {
    "npm": _QUIET
    | {"--prefix": _FOLDER, "-w": _PACKAGE, "--workspace": _PACKAGE, "--workspaces": _EVERY_PACKAGE}
    | {"-ws": _EVERY_PACKAGE},
    "pnpm": _QUIET
    | {"-C": _FOLDER, "--dir": _FOLDER, "-F": _PACKAGE, "--filter": _PACKAGE, "-r": _EVERY_PACKAGE}
    | {"--recursive": _EVERY_PACKAGE},
    "yarn": _QUIET | {"--cwd": _FOLDER, "workspace": _PACKAGE},
    "bun": _QUIET | {"--cwd": _FOLDER, "-F": _PACKAGE, "--filter": _PACKAGE},
    "make": {"-C": _FOLDER, "--directory": _FOLDER, "-s": _PLAIN, "-j": _PLAIN, "-k": _PLAIN, "-B": _PLAIN},
    "just": {},
}


class Call(NamedTuple):
    tool: str
    name: str
    span: Span
    block: Block
    command: Command
    moves: tuple[str, ...]
    """The folders that `cd` and the tool's own options lead through."""
    packages: tuple[str, ...]
    """The workspace packages that it picks; `*` for all."""
    says_run: bool


def calls_in(brief: Document, layout: Layout) -> Iterator[Call]:
    done = 0
    for tool in TOOL.finditer(brief.source.plain, *brief.span):
        if tool.start() >= done and (block := layout.block_at(tool.start())):
            done = block.span.end
            for at, text in _shell_text(block, layout):
                for command in commands_in(text, block.start + at):
                    if command.words[0].text in TOOLS:
                        yield from _calls_of(command, block)


def _shell_text(block: Block, layout: Layout) -> Iterator[tuple[int, str]]:
    if block.kind is BlockKind.CODE:
        if layout.language_of(block) in _SHELLS and "<<" not in block.text:
            yield 0, block.text
    elif "`" not in block.text and _OPENS_WITH_COMMAND.match(block.text) and _is_terse(block.text):
        yield 0, block.text
    else:
        for span in CODE_SPAN.finditer(block.text):
            if TOOL.search(span[1]):
                yield span.start(1), span[1].replace("\n", " ")
        if " run " in block.prose:
            yield from ((found.start(), found[0]) for found in _RUN_IN_PROSE.finditer(block.prose))


def _is_terse(text: str) -> bool:
    """Unmarked `make check` is a command, where "make errors visible" and "pnpm is faster" are prose."""
    return "&&" in text or len(text.split()) == 2 or bool(_PLAINLY_A_CALL.match(text))


def _calls_of(command: Command, block: Block) -> Iterator[Call]:
    tool, *arguments = command.words
    options, rest = _OPTIONS[tool.text], iter(arguments)
    names: list[Word] = []
    values: dict[int, list[str]] = {_FOLDER: [*command.moves], _PACKAGE: []}
    says_run = False
    for word in rest:
        option, _, value = word.text.partition("=")
        meaning = options.get(option.rstrip("0123456789"))
        if word.text == "--":
            break
        if meaning in values:
            values[meaning].append(value or next(rest, word).text)
        elif meaning == _EVERY_PACKAGE:
            values[_PACKAGE].append("*")
        elif meaning == _UNKNOWABLE or (meaning is None and option[:1] == "-" and (tool.text == "make" or not names)):
            return
        elif option in ("run", "run-script") and not (says_run or names or tool.text in ("make", "just")):
            says_run = True
        elif meaning is None and not (value or option[:1] == "-"):
            names.append(word)
    if any(word.text in CUES["not-a-name"] for word in names[: None if tool.text in ("make", "just") else 1]):
        return
    for text, start in names if tool.text == "make" else names[:1]:
        if _NAME.fullmatch(text):
            span = Span(start, start + len(text))
            yield Call(tool.text, text, span, block, command, (*values[_FOLDER],), (*values[_PACKAGE],), says_run)
