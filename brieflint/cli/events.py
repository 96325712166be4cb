"""The hook's input and output. It always exits with 0: hosts take 2, and some any failure, as a denial."""

import sys

from brieflint.cli import streams
from brieflint.config.settings import Request
from brieflint.errors import cause_of
from brieflint.integrations import hook


def answer_event(request: Request) -> int:
    event = sys.stdin.buffer.read()
    try:
        return _send(hook.answer(event, request))
    except Exception as error:
        return _send(hook.notice(event, cause_of(error)))


def refuse_event(error: Exception) -> int:
    """Answer bad usage. The event is read only to learn its host."""
    event = b"" if sys.stdin is None or sys.stdin.isatty() else sys.stdin.buffer.read()
    return _send(hook.notice(event, cause_of(error)))


def _send(answer: hook.Answer) -> int:
    streams.write([answer.reply])
    streams.write([answer.log], sys.stderr)
    return 0
