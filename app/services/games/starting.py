"""Starting games: a player's own, attempts at contests, and the layouts for those."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random
from typing import TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine, solver
from app.engine import Cell, GameState, Size
from app.errors import NoGuessUnavailable, TooManyGames
from app.runtime import Runtime, idempotency
from app.runtime.idempotency import Key
from app.services import accounts, contests
from app.services.accounts import Account, Player
from app.services.contests import Contest
from app.services.games import store
from app.services.games.answers import Answer, recall
from app.services.games.game import SavedGame
from app.services.games.modes import CHALLENGE, DAILY, Setup
from app.services.games.views import GameView, show

_NO_GUESS_TRIES = 5

# Finds or adds a locked player's game, and tells whether it is new.
Begin: TypeAlias = Callable[[AsyncConnection, Account, datetime], Awaitable[tuple[SavedGame, bool]]]


async def start(runtime: Runtime, *, player: Player, key: Key | None, begin: Begin) -> Answer:
    """Answer with the game that `begin` gives, once for each key."""

    async def work() -> Answer:
        async with accounts.write_as(runtime.db, player.id) as (connection, account):
            now = runtime.clock()
            game, is_new = await begin(connection, account, now)
            answer = Answer(await show(connection, game, now), created=is_new)
            await idempotency.claim(connection, key, account.id, answer.receipt(), now)
            return answer

    return await idempotency.once(runtime, key, work=work, recall=partial(recall, runtime))


async def add(runtime: Runtime, connection: AsyncConnection, *new: SavedGame) -> None:
    """Store new games of one locked player."""
    most = runtime.settings.max_unfinished_games
    if await store.count_unfinished(connection, new[0].player_id) + len(new) > most:
        raise TooManyGames(
            f"A player may have {most:,} unfinished games. Finish or resign some of those that "
            "GET /v1/games?status=ready&status=playing lists."
        )
    await store.insert_all(connection, new)


async def create(runtime: Runtime, *, player: Player, setup: Setup, key: Key | None) -> GameView:
    board = setup.board
    cells = board.width * board.height if isinstance(board, Size) else sum(map(len, board))
    state = await runtime.work.run(partial(setup.mode.first_state, setup), size=cells)

    async def begin(
        connection: AsyncConnection, account: Account, now: datetime
    ) -> tuple[SavedGame, bool]:
        game = setup.mode.start(setup, state, account.id, now)
        await add(runtime, connection, game)
        return game, True

    return (await start(runtime, player=player, key=key, begin=begin)).game


async def find_or_add_attempt(
    runtime: Runtime,
    contest: Contest,
    connection: AsyncConnection,
    account: Account,
    now: datetime,
    *,
    offline: bool = False,
) -> tuple[SavedGame, bool]:
    """The player's unfinished attempt, or else a new one. The player must be locked."""
    so_far = await contests.store.sum_up_attempts(connection, account.id, contest.id)
    if so_far.unfinished_id and (game := await store.find(connection, so_far.unfinished_id)):
        return game, False
    number = await contests.next_attempt(connection, account, contest.id, so_far.last_attempt, now)
    mode = DAILY if contest.mode == DAILY.name else CHALLENGE
    game = mode.start(contest, number, account.id, now)
    # Once a device has been given the layout, no later attempt can be trusted either.
    if offline or so_far.offline_at:
        game = replace(game, offline_at=now)
    await add(runtime, connection, game)
    return game, True


async def new_opened_layout(
    runtime: Runtime, size: Size, rng: Random, *, no_guess: bool, difficulty: str | None = None
) -> GameState:
    """A secret layout with one region open."""
    if no_guess:
        return await runtime.work.run(partial(_needing_no_guess, size, rng, difficulty))
    make = partial(engine.seeded_game, size, rng.randbytes(32).hex())
    return await runtime.work.run(make, size=size.width * size.height)


def _needing_no_guess(size: Size, rng: Random, difficulty: str | None) -> GameState:
    budget = solver.Budget()
    for _ in range(_NO_GUESS_TRIES):
        first = Cell(rng.randrange(size.width), rng.randrange(size.height))
        layout = solver.no_guess_layout(size, first, rng, budget, difficulty=difficulty)
        state = engine.opened_game(layout, first)
        if state.cells.count(b"#") > size.mines:
            return state
    raise NoGuessUnavailable(
        "With so few mines, the first region clears this whole board. Choose more mines, "
        "or leave out `no_guess`."
    )
