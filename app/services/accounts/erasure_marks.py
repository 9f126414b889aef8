"""What is remembered of a host's erased user, so that erasing and returning gains them nothing.

A mark is either `HIDDEN`, or the id of a live daily or challenge that they had seen. Marks are
stored under a keyed hash of the `external_id`, and with nothing else about the user.
"""

import hmac
from collections.abc import Mapping
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import installation
from app.services.accounts import store

HIDDEN = "hidden"

# Not the host key, because marks must outlive its rotation.
_KEY = "erasure_key"


async def leave(
    connection: AsyncConnection, external_id: str, marks: Mapping[str, datetime | None]
) -> None:
    """`marks` gives each one's end, or None for one that lasts."""
    if marks:
        digest = _digest(await installation.secret(connection, _KEY), external_id)
        await store.add_marks(connection, digest, marks)


async def read(connection: AsyncConnection, external_id: str | None, now: datetime) -> set[str]:
    if external_id and (key := await installation.find(connection, _KEY)):
        return await store.find_marks(connection, _digest(key, external_id), now)
    return set()


async def take_hidden(connection: AsyncConnection, external_id: str) -> bool:
    """Whether a returning user was hidden. Their new player carries that from now on."""
    if key := await installation.find(connection, _KEY):
        return await store.delete_mark(connection, _digest(key, external_id), HIDDEN)
    return False


def _digest(key: str, external_id: str) -> bytes:
    return hmac.digest(key.encode(), external_id.encode(), "sha256")
