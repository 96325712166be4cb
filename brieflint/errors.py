"""The error that ends a job with exit code 2."""

from collections.abc import Iterable


class BrieflintError(Exception):
    """The job could not be done. The message is one line that names the cause."""


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `word` is most likely a slip for."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:100], list(known), 1, cutoff)), None)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a message, or nothing."""
    guess = closest(word, known)
    return f'; did you mean "{guess}"?' if guess else ""


def cause_of(error: Exception) -> str:
    if hasattr(error, "format_message"):  # Typer's usage errors, which share no public class in all versions
        return " ".join(error.format_message().split())
    if isinstance(error, BrieflintError | OSError):
        return str(error)
    return f"internal error: {type(error).__name__}: {error}"
