"""Paging by key. A cursor holds the key of a page's last item, and a mark of its list."""

import base64
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Generic, TypeVar

from pydantic import AwareDatetime, Field, TypeAdapter

from app.errors import InvalidRequest
from app.runtime.ids import ID_PATTERN

Item = TypeVar("Item")
Key = TypeVar("Key")

# Callers can send anything as a cursor, so each part is held to what its column can store.
IdPart = Annotated[str, Field(pattern=ID_PATTERN)]
IntPart = Annotated[int, Field(gt=-(2**62), lt=2**62)]
SerialPart = Annotated[int, Field(gt=0, lt=2**31)]
TimePart = Annotated[
    AwareDatetime, Field(gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9999, 1, 1, tzinfo=UTC))
]


@dataclass(frozen=True, slots=True)
class Paging:
    limit: int
    cursor: str | None


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: list[Item]
    next_cursor: str | None


class Pager(Generic[Key]):
    """Pages through one list. `scope` is everything that tells that list from others."""

    def __init__(self, paging: Paging, keys: TypeAdapter[Key], *scope: object) -> None:
        self._limit = paging.limit
        self._keys = keys
        self._mark = hashlib.sha256(repr(scope).encode()).digest()[:6]
        self.after = None if paging.cursor is None else self._read(paging.cursor)
        # Fetching one item more than a page holds shows whether another page follows.
        self.fetch = paging.limit + 1

    def page(self, fetched: Sequence[Item], key: Callable[[Item], Key]) -> Page[Item]:
        items = list(fetched[: self._limit])
        return Page(items, self.cursor(key(items[-1])) if len(fetched) > self._limit else None)

    def cursor(self, key: Key) -> str:
        return base64.urlsafe_b64encode(self._mark + self._keys.dump_json(key)).decode().rstrip("=")

    def _read(self, cursor: str) -> Key:
        try:
            data = base64.urlsafe_b64decode(cursor + "==")
            if data.startswith(self._mark):
                return self._keys.validate_json(data.removeprefix(self._mark))
        except ValueError:
            pass
        message = "Send this list's next_cursor unchanged, with the same filters"
        raise InvalidRequest(f"cursor: {message}.", fields=[("cursor", message)])
