"""Finding a player's games, and what they may see of them. Every game leaves through here."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow
from app.engine import Stats, Status
from app.errors import NotFound
from app.runtime import Runtime
from app.runtime.paging import IdPart, Page, Pager, Paging, TimePart
from app.services import accounts, contests
from app.services.accounts import Player
from app.services.games import store
from app.services.games.game import SavedGame, elapsed_ms
from app.services.games.modes import mode_of

_SHOWS_MINES = (Status.LOST, Status.RESIGNED)
_KEYS: TypeAdapter[tuple[dt.datetime, str]] = TypeAdapter(tuple[TimePart, IdPart])


@dataclass(frozen=True, slots=True)
class GameView:
    id: str
    mode: str
    width: int
    height: int
    mines: int
    status: Status
    board: list[str]
    mines_left: int
    version: int
    seed: str | None
    no_guess: bool
    difficulty: str | None
    first_dig: str
    rules: str
    date: dt.date | None
    challenge_id: str | None
    attempt: int | None
    layout: list[str] | None
    unranked_reason: str | None
    fair: bool | None
    disqualified: bool
    share_id: str | None
    paused: bool
    created_at: dt.datetime
    updated_at: dt.datetime
    started_at: dt.datetime | None
    finished_at: dt.datetime | None
    elapsed_ms: int | None
    stats: Stats | None

    @property
    def ranked(self) -> bool:
        return self.unranked_reason is None

    @property
    def cells(self) -> int:
        return self.width * self.height


async def get_own(
    connection: AsyncConnection, player: Player, game_id: str, *, lock: bool = False
) -> SavedGame:
    """Raises NotFound for another player's game too."""
    game = await store.find(connection, game_id, lock=lock)
    if game is None or not await accounts.is_same_person(connection, game.player_id, player.id):
        raise NotFound("You have no game with this id. GET /v1/games lists yours.")
    return game


async def get(runtime: Runtime, *, player: Player, game_id: str) -> GameView:
    async with runtime.db.read() as connection:
        return await show(connection, await get_own(connection, player, game_id), runtime.clock())


async def list_games(
    runtime: Runtime, *, player: Player, wanted: store.GameFilter, paging: Paging
) -> Page[GameView]:
    """Last changed first."""
    others = [each for each in (wanted.rules, wanted.shared) if each is not None]
    pager = Pager(paging, _KEYS, "games", player.id, list(wanted.statuses), wanted.mode, *others)
    async with runtime.db.read() as connection:
        rows = await store.list_newest(
            connection, player.id, wanted, before=pager.after, limit=pager.fetch
        )
    views = await show_rows(runtime, player.id, rows)
    return pager.page(views, lambda view: (view.updated_at, view.id))


async def is_secret(
    connection: AsyncConnection, game: SavedGame, viewer_id: str | None, now: dt.datetime
) -> bool:
    """Whether the game's mines must be kept from this viewer, even after its end."""
    if game.secret_until:  # It was begun by a player who could see them, and only they can ask.
        return viewer_id is None and now < game.secret_until
    return bool(await contests.secret_among(connection, [game], viewer_id, now))


async def show(connection: AsyncConnection, game: SavedGame, now: dt.datetime) -> GameView:
    """The game as its own player sees it."""
    secret = game.status in _SHOWS_MINES and await is_secret(connection, game, game.player_id, now)
    return view_of(game, now, is_secret=secret)


async def show_rows(runtime: Runtime, player_id: str, rows: Sequence[AnyRow]) -> list[GameView]:
    """Like `show` for many of one player's games, which are unpacked in a thread if large."""
    now, ended = runtime.clock(), [row for row in rows if row.status in _SHOWS_MINES]
    async with runtime.db.read() as connection:
        secret = await contests.secret_among(connection, ended, player_id, now)

    def show_all() -> list[GameView]:
        return [
            view_of(store.game_of(row), now, is_secret=row.contest_id in secret) for row in rows
        ]

    return await runtime.work.run(show_all, size=sum(map(store.cells_of, rows)))


def view_of(game: SavedGame, now: dt.datetime, *, is_secret: bool = True) -> GameView:
    state, ms = game.state, elapsed_ms(game, now)
    conceal = is_secret and state.status in _SHOWS_MINES
    return GameView(
        id=game.id,
        mode=game.mode,
        width=state.width,
        height=state.height,
        mines=state.mines,
        status=state.status,
        board=state.concealed_board if conceal else state.board,
        mines_left=state.mines_left,
        version=game.version,
        seed=game.seed,
        no_guess=game.no_guess,
        difficulty=game.difficulty,
        # A game whose region is open from the start shows `opening` too.
        first_dig=state.first_dig.value if state.start is None else "opening",
        rules=game.rules,
        date=game.date,
        challenge_id=game.challenge_id,
        attempt=game.attempt,
        layout=state.layout.rows if game.offline_at and state.layout else None,
        unranked_reason=mode_of(game).unranked_reason(game, now),
        fair=game.fair,
        disqualified=game.disqualified,
        share_id=game.share_id,
        paused=game.paused_at is not None,
        created_at=game.created_at,
        updated_at=game.updated_at,
        started_at=None if game.offline_at else game.started_at,
        finished_at=None if game.offline_at else game.finished_at,
        elapsed_ms=ms,
        stats=None if conceal else state.stats(ms, wasted=game.wasted_clicks),
    )
