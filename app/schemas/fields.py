"""Kinds of field that many models share. Text is held to what is safe to store and to show."""

import datetime as dt
import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, WithJsonSchema

# Line breaks, and the marks that would turn around the text that follows a name.
_LAYOUT_CONTROLS = re.compile("[\u2028-\u202e\u2066-\u2069]")
# Unicode files these as letters, symbols or unassigned, but they draw nothing: the Hangul fillers,
# the blanks of Braille, music and hieroglyphs, and the code points reserved to be ignored.
_BLANKS = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\U00013441\U00013442"
    "\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# Spaces, formatting characters, and marks that need another character to sit on.
_INVISIBLE_CATEGORIES = {"Zs", "Cf", "Mn", "Me"}
_DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError("Leave out the NUL character")
    return text


def _showable(name: str) -> str:
    if "Cc" in map(unicodedata.category, name) or _LAYOUT_CONTROLS.search(name):
        raise ValueError("Leave out control characters, such as tabs and line breaks")
    if set(map(unicodedata.category, _BLANKS.sub("", name))) <= _INVISIBLE_CATEGORIES:
        raise ValueError("Give at least one visible character")
    return name.strip()


def _spelled_in_full(value: object) -> object:
    # Pydantic would also read a number of seconds as a date.
    if isinstance(value, str) and not _DATE.fullmatch(value):
        raise ValueError("Write the date as YYYY-MM-DD")
    return value


def _written_as_text(value: object) -> object:
    if not isinstance(value, str) or not _DATE.match(value):
        raise ValueError("Write the time as in 2027-03-14T15:00:00Z")
    return value


def _integer_as_text(seed: object) -> object:
    # The specification says only "string", as generated clients handle a choice of types badly.
    return str(seed) if type(seed) is int else seed


Name = Annotated[str, Field(min_length=1, max_length=32), AfterValidator(_showable)]
Seed = Annotated[str, Field(min_length=1, max_length=128), AfterValidator(_without_nul)]
RandomSeed = Annotated[str, BeforeValidator(_integer_as_text), Field(max_length=128)]
ExternalId = Annotated[str, Field(min_length=1, max_length=255), AfterValidator(_without_nul)]
Moment = Annotated[AwareDatetime, Field(strict=False), BeforeValidator(_written_as_text)]
Label = Annotated[str, Field(min_length=1, max_length=64), AfterValidator(_showable)]

# Given `format: date`, generated clients make a timestamp of a date, and put all of it in a path.
Date = Annotated[
    dt.date,
    BeforeValidator(_spelled_in_full),
    WithJsonSchema({"type": "string", "pattern": f"^{_DATE.pattern}$"}),
]
# For a count or a duration that can pass 2³¹, which generated clients would otherwise overflow.
Int64 = Annotated[int, WithJsonSchema({"type": "integer", "format": "int64"})]
