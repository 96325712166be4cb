"""Keep users' text from acting on a terminal or a CI runner."""

from typing import Any

from brieflint.text.patterns import pattern

_CONTROLS = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_UNSAFE_IN_LINE = pattern(rf"[\t\n\r{_CONTROLS}]")
_UNSAFE_IN_TEXT = pattern(rf"[{_CONTROLS}]|\r(?!\n)")
# GitHub's ##[, Azure's ##vso[ and their like act from anywhere in a line.
_INLINE_COMMAND = pattern(r"##([A-Za-z]*+)\[")
_COMMAND = pattern(r"(?m)^([^\S\n]*+):(?=:)")


def _visible(character: str) -> str:
    """One character for one, so that an underline keeps its place."""
    return " " if character in "\t\n" else chr(0x2400 + ord(character)) if character < " " else "\ufffd"


def break_inline_commands(text: str, escaped_hash: str = "") -> str:
    """In quoted text, `escaped_hash` hides a command and keeps the value. Elsewhere the bracket is changed."""
    if "##" not in text:
        return text
    return _INLINE_COMMAND.sub(lambda found: f"#{escaped_hash}{found[1]}[" if escaped_hash else f"##{found[1]}⟦", text)


def one_line(text: str) -> str:
    """Text that stays on its line and holds no control character."""
    if not text.isprintable():
        text = _UNSAFE_IN_LINE.sub(lambda found: _visible(found[0]), text)
    return break_inline_commands(text)


def defuse_commands(output: str) -> str:
    """A runner obeys any line that starts with `::`."""
    return _COMMAND.sub(r"\1: ", output) if "::" in output else output


def many_lines(text: str) -> str:
    """As `one_line`, but line ends and tabs stay."""
    return defuse_commands(break_inline_commands(_UNSAFE_IN_TEXT.sub(lambda found: _visible(found[0]), text)))


def to_json(value: Any, indent: int | None = None) -> str:
    """ASCII JSON that reads back unchanged, and in which a runner finds no command."""
    import json

    return break_inline_commands(json.dumps(value, indent=indent), "\\u0023")
