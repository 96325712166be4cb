"""Keep users' text from acting on a terminal or a CI runner."""

from typing import Any

from brieflint.text.patterns import pattern

_CONTROLS = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_UNSAFE_IN_LINE = pattern(rf"[\t\n\r{_CONTROLS}]")
_UNSAFE_IN_TEXT = pattern(rf"[{_CONTROLS}]|\r(?!\n)")
_COMMAND = pattern(r"(?m)^([^\S\n]*+):(?=:)")


def _visible(character: str) -> str:
    """One character for one, so that an underline keeps its place."""
    return " " if character in "\t\n" else chr(0x2400 + ord(character)) if character < " " else "\ufffd"


def one_line(text: str) -> str:
    """Text that stays on its line and holds no control character."""
    if not text.isprintable():
        text = _UNSAFE_IN_LINE.sub(lambda found: _visible(found[0]), text)
    return text.replace("##[", "##⟦")


def defuse_commands(output: str) -> str:
    """A runner obeys any line that starts with `::`."""
    return _COMMAND.sub(r"\1: ", output) if "::" in output else output


def many_lines(text: str) -> str:
    """As `one_line`, but line ends and tabs stay."""
    return defuse_commands(_UNSAFE_IN_TEXT.sub(lambda found: _visible(found[0]), text).replace("##[", "##⟦"))


def to_json(value: Any, indent: int | None = None) -> str:
    """ASCII JSON that reads back unchanged, and in which a runner finds no command."""
    import json

    return json.dumps(value, indent=indent).replace("##[", "#\\u0023[")
