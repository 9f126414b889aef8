"""What is remembered of a host's erased user, so that erasing and returning gains them nothing.

A mark is a word, such as the id of a live contest that they had seen. Marks are stored under a
keyed hash of the `external_id`, and with nothing else about the user.
"""

import hmac
from collections.abc import Mapping
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import installation
from app.services.accounts import store

# Fields of an `Account` that the host sets, and that its user must not be able to shake off.
SANCTIONS = ("hidden", "name_locked")

# Not the host key, because marks must outlive its rotation.
_KEY = "erasure_key"


async def leave(
    connection: AsyncConnection, external_id: str | None, marks: Mapping[str, datetime | None]
) -> None:
    """`marks` gives each one's end, or None for one that lasts. A guest leaves none."""
    if marks and external_id:
        digest = _digest(await installation.secret(connection, _KEY), external_id)
        await store.add_marks(connection, digest, marks)


async def read(connection: AsyncConnection, external_id: str | None, now: datetime) -> set[str]:
    if external_id and (key := await installation.find(connection, _KEY)):
        return await store.find_marks(connection, _digest(key, external_id), now)
    return set()


async def take_sanctions(connection: AsyncConnection, external_id: str) -> set[str]:
    """Those of a returning user. Their new player carries them from now on."""
    if key := await installation.find(connection, _KEY):
        return await store.delete_marks(connection, _digest(key, external_id), SANCTIONS)
    return set()


def _digest(key: str, external_id: str) -> bytes:
    return hmac.digest(key.encode(), external_id.encode(), "sha256")
