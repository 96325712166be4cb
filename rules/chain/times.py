"""Durations and dates as briefs write them."""

from datetime import UTC, datetime

from brieflint import pattern

_AMOUNT = r"[0-9]{1,9}(?:\.[0-9]{1,9})?"
DURATION = (
    rf"^(?:(?:{_AMOUNT} ?(?:ms|s|m|h|d|w)){{1,5}}"
    rf"|P(?=[0-9T])(?:{_AMOUNT}[YMWD]){{0,4}}(?:T(?:{_AMOUNT}[HMS]){{1,3}})?)$"
)
_PIECE = pattern(r"([0-9.]+) ?(ms|[A-Za-z])")
_DAY = 86_400
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": _DAY, "w": 7 * _DAY, "y": 365 * _DAY}


def seconds_in(duration: str) -> float:
    """`duration` matches `DURATION`. In ISO 8601, an M before the T is a month."""
    calendar, _, clock = duration.partition("T") if duration.startswith("P") else ("", "", duration)
    units = ((calendar, _SECONDS | {"m": 30 * _DAY}), (clock, _SECONDS))
    return sum(float(amount) * table[unit.lower()] for text, table in units for amount, unit in _PIECE.findall(text))


def moment_of(text: str) -> datetime | None:
    """An ISO 8601 date or time, in UTC unless it says otherwise."""
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
