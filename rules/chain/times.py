"""Durations and dates as briefs write them."""

from datetime import UTC, datetime, timedelta, timezone

from brieflint import pattern

_AMOUNT = r"[0-9]{1,9}(?:\.[0-9]{1,9})?"
DURATION = (
    rf"^(?:(?:{_AMOUNT} ?(?:ms|s|m|h|d|w)){{1,5}}"
    rf"|P(?=[0-9T])(?:{_AMOUNT}[YMWD]){{0,4}}(?:T(?:{_AMOUNT}[HMS]){{1,3}})?)$"
)
_PIECE = pattern(r"([0-9.]+) ?(ms|[A-Za-z])")
_EARLIEST_ZONE = timezone(timedelta(hours=14))
_CLOCK_ERROR = timedelta(minutes=5)
_DAY = 86_400
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": _DAY, "w": 7 * _DAY, "y": 365 * _DAY}


def seconds_in(duration: str) -> float:
    """`duration` matches `DURATION`. In ISO 8601, an M before the T is a month."""
    calendar, _, clock = duration.partition("T") if duration.startswith("P") else ("", "", duration)
    units = ((calendar, _SECONDS | {"m": 30 * _DAY}), (clock, _SECONDS))
    return sum(float(amount) * table[unit.lower()] for text, table in units for amount, unit in _PIECE.findall(text))


def moment_of(text: str, zone: timezone = UTC) -> datetime | None:
    """An ISO 8601 date or time, in `zone` unless it says otherwise."""
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def is_in_the_future(text: str) -> bool:
    """Whether a date or time is yet to come, wherever on Earth it was written."""
    moment = moment_of(text, _EARLIEST_ZONE)
    return moment is not None and moment > datetime.now(UTC) + _CLOCK_ERROR
