"""Reading a leaderboard: a page of it, or one player's place."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.runtime import Runtime
from app.runtime.paging import IdPart, IntPart, Pager, Paging, TimePart
from app.services.accounts import Player
from app.services.games import SavedGame
from app.services.leaderboards import ranks, store
from app.services.leaderboards.boards import Ladder, Leaderboard, Rung
from app.services.leaderboards.measures import MEASURES
from app.services.leaderboards.store import Listing

_NEIGHBOURS = 5
_KEYS: TypeAdapter[tuple[int, datetime, str]] = TypeAdapter(tuple[IntPart, TimePart, IdPart])


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int
    player: Player
    value: int
    achieved_at: datetime
    game_id: str | None


@dataclass(frozen=True, slots=True)
class EntryPage:
    items: list[Entry]
    next_cursor: str | None
    total: int


@dataclass(frozen=True, slots=True)
class Place:
    entry: Entry | None
    items: list[Entry]
    total: int


async def page(
    runtime: Runtime, *, board: Leaderboard, kind: str, friend_ids: Collection[str], paging: Paging
) -> EntryPage:
    """With `friend_ids`, only those players are ranked."""
    ladder = Ladder(*board, kind)
    pager = Pager(paging, _KEYS, *ladder, *sorted(set(friend_ids)))
    after = Rung(*pager.after) if pager.after else None
    async with runtime.db.read() as connection:
        if friend_ids:
            friends = await store.list_players(connection, ladder, friend_ids)
            listed = [each for each in friends if after is None or each.rung > after]
            ahead, total = len(friends) - len(listed), len(friends)
        else:
            listed = await store.list_below(connection, ladder, after, limit=pager.fetch)
            is_later_page = after and listed
            ahead = await ranks.count(connection, ladder, listed[0].rung) if is_later_page else 0
            total = await ranks.count(connection, ladder)
    found = pager.page(listed, lambda each: each.rung)
    return EntryPage(_entries(board, found.items, ahead), found.next_cursor, total)


async def place(
    runtime: Runtime, *, board: Leaderboard, player: Player, friend_ids: Collection[str]
) -> Place:
    """The player's entry among their kind, or among their friends, with those next to it."""
    ladder = Ladder(*board, player.kind)
    async with runtime.db.read() as connection:
        listed = await store.list_players(connection, ladder, {player.id, *friend_ids})
        own = next((each for each in listed if each.player.id == player.id), None)
        total = len(listed) if friend_ids else await ranks.count(connection, ladder)
        if own is None:
            return Place(None, [], total)
        if friend_ids:
            ahead = listed.index(own)
            above, below = listed[:ahead][-_NEIGHBOURS:], listed[ahead + 1 :][:_NEIGHBOURS]
        else:
            above, below = await _neighbours(connection, ladder, own)
            ahead = max(await ranks.count(connection, ladder, own.rung), len(above))
    items = _entries(board, [*above, own, *below], ahead - len(above))
    return Place(items[len(above)], items, max(total, items[-1].rank))


async def is_listed(connection: AsyncConnection, game: SavedGame) -> bool:
    """Whether the game is on a leaderboard now."""
    names = [game.mode]
    if game.mode in engine.CLASSIC_SIZES:
        names = [Leaderboard.named(game.mode, game.rules, by).name for by in MEASURES]
    return await store.lists_game(connection, game.player_id, names, game.id)


async def _neighbours(
    connection: AsyncConnection, ladder: Ladder, own: Listing
) -> tuple[list[Listing], list[Listing]]:
    above = await store.list_above(connection, ladder, own.rung, limit=_NEIGHBOURS)
    below = await store.list_below(connection, ladder, own.rung, limit=_NEIGHBOURS)
    # The player's score may have improved since it was read. It must not appear twice.
    return [each for each in above if each.player.id != own.player.id], below


def _entries(board: Leaderboard, listed: Sequence[Listing], ahead: int) -> list[Entry]:
    return [
        Entry(rank, player, board.sign * rung.sort_key, rung.achieved_at, game_id)
        for rank, (rung, player, game_id) in enumerate(listed, ahead + 1)
    ]
