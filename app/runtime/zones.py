"""Reads the `tz` that a client sends: an IANA name, or an offset from UTC."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from app.errors import InvalidRequest

_OFFSET = re.compile(r"(?:GMT|UTC?)?([+-])(\d{1,2})(?::?([0-5]\d))?", re.ASCII | re.IGNORECASE)
# Dates open and close by the zones that are in use, which span these offsets.
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def read_zone(text: str) -> tzinfo:
    """Raises InvalidRequest for anything else."""
    # A query turns an unescaped + into a space, and some phones write a true minus sign.
    text = text.replace(" ", "+").replace("−", "-")
    if text in _names():
        return _named(text)
    if text.upper() in ("Z", "UTC", "GMT"):
        return UTC
    if match := _OFFSET.fullmatch(text):
        sign, hours, minutes = match.groups(default="0")
        offset = timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
        if _WESTMOST <= offset <= _EASTMOST:
            return timezone(offset)
    raise InvalidRequest(
        "`tz` must be an IANA time zone, such as Europe/Paris, or an offset from -12:00 to "
        "+14:00, such as GMT+08:00.",
        field="tz",
    )


@cache
def _names() -> frozenset[str]:
    return frozenset(files("tzdata").joinpath("zones").read_text(encoding="ascii").split())


@cache
def _named(name: str) -> ZoneInfo:
    # `ZoneInfo(name)` prefers the system's files, so two replicas could disagree on the date.
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)
