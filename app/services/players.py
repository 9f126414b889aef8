"""Players: signing up, renaming, hiding and erasing."""

import secrets
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db import Database
from app.db.statements import upsert
from app.db.tables import games, players, scores
from app.errors import NotFound, Unauthorized
from app.services.ids import as_id, new_id

_ADJECTIVES = "Bold Brisk Calm Careful Clever Daring Keen Lucky Nimble Patient Steady Swift"
_ANIMALS = "Badger Beaver Ferret Fox Gopher Hare Heron Marmot Meerkat Mole Otter Wombat"
_GAMES_ERASED_AT_ONCE = 200
_NO_SUCH_PLAYER = "No player has this id."


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    kind: str
    created_at: datetime


PLAYER_COLUMNS = (players.c.id, players.c.name, players.c.kind, players.c.created_at)


async def add(connection: AsyncConnection, *, name: str | None, kind: str, now: datetime) -> Player:
    player = Player(new_id(), name or _generated_name(), kind, now)
    await connection.execute(insert(players).values(**asdict(player), hidden=False))
    return player


async def add_hosted(
    connection: AsyncConnection, *, external_id: str, name: str | None, now: datetime
) -> Player:
    """The player of a host's user, added if this is their first visit, and locked."""
    player = Player(new_id(), name or _generated_name(), "human", now)
    statement = (
        upsert(connection.dialect, players)
        .values(**asdict(player), external_id=external_id, hidden=False)
        # An update that changes nothing, to lock and return the row that is there.
        .on_conflict_do_update(index_elements=["external_id"], set_={"hidden": players.c.hidden})
        .returning(*PLAYER_COLUMNS)
    )
    return Player(*(await connection.execute(statement)).one())


async def lock(connection: AsyncConnection, player: Player) -> bool:
    """Hold the player's row until the transaction ends. Returns whether they are hidden."""
    query = select(players.c.hidden).where(players.c.id == player.id)
    hidden: bool | None = await connection.scalar(query.with_for_update(key_share=True))
    if hidden is None:
        raise Unauthorized("This player has been erased. Sign up again with POST /v1/players.")
    return hidden


async def get(db: Database, *, player_id: str) -> Player:
    query = select(*PLAYER_COLUMNS).where(players.c.id == as_id(player_id))
    async with db.read() as connection:
        row = (await connection.execute(query)).first()
    if row is None:
        raise NotFound(_NO_SUCH_PLAYER)
    return Player(*row)


async def rename(db: Database, *, player: Player, name: str) -> Player:
    async with db.write() as connection:
        await connection.execute(update(players).where(players.c.id == player.id).values(name=name))
    return replace(player, name=name)


async def set_hidden(db: Database, *, player_id: str, hidden: bool) -> Player:
    """Take a player off every leaderboard, or put them back. Their scores are kept either way."""
    mark = update(players).where(players.c.id == as_id(player_id)).values(hidden=hidden)
    async with db.write() as connection:
        row = (await connection.execute(mark.returning(*PLAYER_COLUMNS))).first()
        if row is None:
            raise NotFound(_NO_SUCH_PLAYER)
        theirs = scores.c.player_id == player_id
        await connection.execute(update(scores).where(theirs).values(hidden=hidden))
    return Player(*row)


async def erase(db: Database, *, player: Player) -> None:
    """Delete the player, and through the foreign keys all that is theirs.

    A bot may have more games than one statement can delete in time, so they go in batches. The
    player goes with the last, so that an interrupted erasure can be asked for again.
    """
    batch = select(games.c.id).where(games.c.player_id == player.id).limit(_GAMES_ERASED_AT_ONCE)
    while True:
        async with db.write() as connection:
            erased = await connection.execute(delete(games).where(games.c.id.in_(batch)))
            if erased.rowcount < _GAMES_ERASED_AT_ONCE:
                await connection.execute(delete(players).where(players.c.id == player.id))
                return


def _generated_name() -> str:
    adjective, animal = secrets.choice(_ADJECTIVES.split()), secrets.choice(_ANIMALS.split())
    return f"{adjective} {animal} {secrets.randbelow(900) + 100}"
