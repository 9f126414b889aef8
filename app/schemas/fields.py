"""Kinds of text that callers send, held to what is safe to store and to show."""

import datetime as dt
import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

# Line breaks, and the marks that would turn around the text that follows a name.
_LAYOUT_CONTROLS = re.compile("[\u2028-\u202e\u2066-\u2069]")
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ValueError("Leave out the NUL character")
    return text


def _showable(name: str) -> str:
    categories = {unicodedata.category(character) for character in name}
    if "Cc" in categories or _LAYOUT_CONTROLS.search(name):
        raise ValueError("Leave out control characters, such as tabs and line breaks")
    if categories <= {"Zs", "Cf", "Mn"}:
        raise ValueError("A name needs a visible character")
    return name.strip()


def _spelled_in_full(value: object) -> object:
    # Pydantic would also read a number of seconds as a date.
    if isinstance(value, str) and not _DATE.fullmatch(value):
        raise ValueError("Write the date as YYYY-MM-DD")
    return value


Name = Annotated[str, Field(min_length=1, max_length=32), AfterValidator(_showable)]
Seed = Annotated[str, Field(min_length=1, max_length=128), AfterValidator(_without_nul)]
ExternalId = Annotated[str, Field(min_length=1, max_length=255), AfterValidator(_without_nul)]
Date = Annotated[dt.date, BeforeValidator(_spelled_in_full)]
