"""What a request that starts or changes a game is told, and how a retry is told the same."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import TypeAdapter

from app import engine
from app.engine import GameState, Status, Streak
from app.errors import NotFound
from app.runtime import Runtime
from app.services.games import store
from app.services.games.game import ClickLog, SavedGame
from app.services.games.views import GameView, view_of


@dataclass(frozen=True, slots=True)
class Win:
    """What a win means for its player."""

    personal_best: bool
    streak: Streak
    records: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Answer:
    game: GameView
    changes: Sequence[engine.Change] = ()
    applied: int = 0
    outcome: Win | None = None
    created: bool = False

    def receipt(self) -> bytes:
        game = self.game
        receipt = _Receipt(
            *(game.id, game.version, game.status, game.updated_at, game.elapsed_ms),
            *(game.unranked_reason, game.paused, game.stats is not None, bool(self.changes)),
            *(self.applied, self.outcome, self.created),
            fair=game.fair,
            disqualified=game.disqualified,
        )
        return _RECEIPTS.dump_json(receipt, exclude_defaults=True)


@dataclass(slots=True)
class _Receipt:
    """The part of an answer that the game's row and its log cannot give back later.

    The log keeps it for a day, across upgrades, so a new field needs a default.
    """

    game_id: str
    version: int
    status: Status
    updated_at: datetime
    elapsed_ms: int | None = None
    unranked_reason: str | None = None
    paused: bool = False
    showed_mines: bool = False
    moved: bool = False
    applied: int = 0
    outcome: Win | None = None
    created: bool = False
    fair: bool | None = None
    disqualified: bool = False


_RECEIPTS = TypeAdapter(_Receipt)


async def recall(runtime: Runtime, stored: bytes) -> Answer:
    """The answer that had this receipt."""
    receipt = _RECEIPTS.validate_json(stored)
    async with runtime.db.read() as connection:
        game = await store.find(connection, receipt.game_id)
    if game is None:
        raise NotFound("The game that this request changed has been erased.")
    log = await store.read_log(runtime.db, game)
    size = len(game.state.cells) + log.size
    return await runtime.work.run(lambda: _played_again(receipt, game, log), size=size)


def _played_again(receipt: _Receipt, latest: SavedGame, log: ClickLog) -> Answer:
    before = _after(engine.restart(latest.state), log.up_to(receipt.version - 1))
    state = _after(before, ClickLog([row for row in log.rows if row[0] == receipt.version]))
    if receipt.status is Status.RESIGNED:
        state = engine.resign(state)
    then = replace(
        latest,
        state=state,
        version=receipt.version,
        updated_at=receipt.updated_at,
        started_at=None if receipt.elapsed_ms is None else latest.started_at,
        finished_at=latest.finished_at if state.is_over else None,
        fair=receipt.fair,
        disqualified=receipt.disqualified,
        share_id=None,  # A game can be shared only after its last change.
    )
    view = replace(
        view_of(then, receipt.updated_at, is_secret=not receipt.showed_mines),
        elapsed_ms=receipt.elapsed_ms,
        unranked_reason=receipt.unranked_reason,
        paused=receipt.paused,
    )
    changes = engine.changes(before.board, view.board) if receipt.moved else []
    return Answer(view, changes, receipt.applied, receipt.outcome, receipt.created)


def _after(state: GameState, log: ClickLog) -> GameState:
    return engine.apply(state, *(each.move for each in log.moves))
