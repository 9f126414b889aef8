"""Lets a feature react to what happens in another, inside the same transaction."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

Event = TypeVar("Event")
Listener: TypeAlias = Callable[[AsyncConnection, Event], Awaitable[object]]


class Events:
    def __init__(self) -> None:
        self._listeners: dict[type, list[Listener[Any]]] = defaultdict(list)

    def listen(self, kind: type[Event], listener: Listener[Event]) -> None:
        self._listeners[kind].append(listener)

    async def emit(self, connection: AsyncConnection, event: object) -> list[object]:
        """Call the listeners in the order they were added, and return what each returned."""
        return [await listener(connection, event) for listener in self._listeners[type(event)]]
