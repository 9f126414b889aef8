"""The one way that a game changes: in a group, with all the other changes that are waiting.

A group is one locking read, one write and one commit, so the busier a worker is, the less each
change costs it. A change that finds no group under way goes at once, as a group of one.
"""

import asyncio
import contextvars
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from time import monotonic
from typing import TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db.statements import AnyRow
from app.errors import DatabaseUnavailable, MinesweeperError
from app.runtime import Runtime
from app.runtime.idempotency import NO_KEY, Key, KeyTaken
from app.runtime.work import SMALL
from app.services import accounts
from app.services.accounts import Account
from app.services.games import steps, store, views
from app.services.games.answers import Answer, Win
from app.services.games.game import SavedGame
from app.services.games.modes import mode_of
from app.services.games.steps import Change, Unprepared

_MOST_IN_A_GROUP = 100
_SECONDS_BETWEEN_TRIES = 0.01


@dataclass(frozen=True, slots=True)
class Request:
    """A change, and the digest of its sender's token, which the group's read checks."""

    token: bytes
    game_id: str
    change: Change
    key: Key | None = None


@dataclass(frozen=True, slots=True)
class GameFinished:
    """Emitted with the game and its player locked. One listener answers a win with its `Win`."""

    account: Account
    game: SavedGame


_Waiting: TypeAlias = tuple[Request, asyncio.Future[Answer | Exception]]


class _Skipped(Exception):
    """The read gave no game: it is locked, or it is not one of this token's."""


class _MustGoAlone(Exception):
    """The change could hold up its group, so it needs a transaction of its own."""


class Groups:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._waiting: list[_Waiting] = []
        self._committer: asyncio.Task[None] | None = None

    async def submit(self, request: Request) -> Answer:
        """Returns once the change is committed. Raises its refusal, Unprepared or KeyTaken."""
        deadline, is_alone = monotonic() + self.runtime.settings.database_timeout, False
        while True:
            if is_alone:
                [result] = await _commit(self.runtime, [request], is_alone=True)
            else:
                result = await self._join_next_group(request)
            if isinstance(result, Answer):
                return result
            if isinstance(result, _MustGoAlone):
                is_alone = True
            elif isinstance(result, _Skipped):
                await self._wait_if_locked(request, deadline)
            else:
                raise result

    async def close(self) -> None:
        if self._committer:
            await self._committer

    def _join_next_group(self, request: Request) -> asyncio.Future[Answer | Exception]:
        result: asyncio.Future[Answer | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, result))
        if self._committer is None or self._committer.done():
            # An empty context, because the task serves many requests and not only this one.
            self._committer = asyncio.create_task(self._commit_all(), context=contextvars.Context())
        return result

    async def _commit_all(self) -> None:
        while self._waiting:
            group = self._take_group()
            results: Sequence[Answer | Exception]
            try:
                results = await _commit(self.runtime, [each for each, _ in group], is_alone=False)
            except DatabaseUnavailable as error:
                # The commit may have succeeded unseen, so only a client may try it again. Those
                # who wait are refused too, or each group of them would wait out a timeout in turn.
                group, self._waiting = group + self._waiting, []
                results = [DatabaseUnavailable(error.detail) for _ in group]
            except Exception:
                results = [_MustGoAlone() for _ in group]  # Then only the faulty change fails.
            for (_, future), result in zip(group, results, strict=True):
                if not future.cancelled():
                    future.set_result(result)

    def _take_group(self) -> list[_Waiting]:
        """The first change of each game. A game's later changes stay behind it."""
        by_game: dict[str, _Waiting] = {}
        later = []
        for each in self._waiting:
            if each[0].game_id in by_game or len(by_game) == _MOST_IN_A_GROUP:
                later.append(each)
            else:
                by_game[each[0].game_id] = each
        self._waiting = later
        return list(by_game.values())

    async def _wait_if_locked(self, request: Request, deadline: float) -> None:
        """Raises if the game was skipped for any reason but a lock."""
        async with self.runtime.db.read() as connection:
            session = await accounts.authenticate(connection, request.token)
            game = await views.get_own(connection, session.player, request.game_id)
        steps.require_unfinished(game)  # A merged guest's finished games change hands late.
        if monotonic() > deadline:
            raise DatabaseUnavailable("Another request is holding this game. Try again shortly.")
        await asyncio.sleep(_SECONDS_BETWEEN_TRIES)


async def _commit(
    runtime: Runtime, requests: Sequence[Request], *, is_alone: bool
) -> list[Answer | Exception]:
    """One transaction, for changes to different games. Gives each its answer or its refusal."""
    results: dict[str, Answer | Exception] = {}
    writes = []
    async with runtime.db.write() as connection:
        rows = await store.lock(connection, {each.game_id: each.token for each in requests})
        now = runtime.clock()
        for request in requests:
            try:
                row = rows.get(request.game_id)
                answer, write = await _step(runtime, connection, request, row, now, is_alone)
            except (MinesweeperError, Unprepared, _Skipped, _MustGoAlone) as refusal:
                if is_alone and not isinstance(refusal, _Skipped):
                    raise  # Undo what the listeners may have written.
                results[request.game_id] = refusal.with_traceback(None)
            else:
                results[request.game_id] = answer
                writes.append(write)
        for game_id in await store.save_unless_key_taken(connection, writes):
            if is_alone:
                raise KeyTaken
            results[game_id] = KeyTaken()
    return list(results.values())


async def _step(
    runtime: Runtime,
    connection: AsyncConnection,
    request: Request,
    row: AnyRow | None,
    now: datetime,
    is_alone: bool,
) -> tuple[Answer, dict[str, object]]:
    """A request's answer, and the columns to write for it."""
    if row is None:
        raise _Skipped
    if store.cells_of(row) > SMALL and not is_alone:
        raise _MustGoAlone
    before = steps.with_clock_checked(store.game_of(row), now, runtime.clock.stepped_back_to)
    stepped = steps.step(before, request.change, now)
    game, win = stepped.game, None
    if game.state.is_over:
        if not is_alone:  # Finishing waits for the player's lock, and a group waits for none.
            raise _MustGoAlone
        game, win = await _finish(runtime, connection, before, game)
    view = await views.show(connection, game, now)
    changes = engine.changes(before.state.board, view.board) if stepped.has_moved else []
    answer = Answer(view, changes, stepped.applied, win)
    key = request.key.columns(game.player_id, answer.receipt(), now) if request.key else NO_KEY
    return answer, store.changed_columns(game, stepped.clicks) | key


async def _finish(
    runtime: Runtime, connection: AsyncConnection, before: SavedGame, game: SavedGame
) -> tuple[SavedGame, Win | None]:
    # The player's lock puts two of their wins in order, so that the second sees the first.
    account = await accounts.lock(connection, game.player_id)
    game = mode_of(game).finish(
        game, human=account.kind == "human", in_one_request=before.started_at is None
    )
    replies = await runtime.events.emit(connection, GameFinished(account, game))
    return game, next((each for each in replies if isinstance(each, Win)), None)
