"""What a request that starts or changes a game is told, and how that is kept for a retry."""

import zlib
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from app import engine
from app.engine import GameState, Status, Streak
from app.errors import NotFound
from app.runtime import Runtime
from app.services.games import store
from app.services.games.game import MoveLog
from app.services.games.views import GameView


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a win means for its player."""

    personal_best: bool
    streak: Streak


@dataclass(frozen=True, slots=True)
class Answer:
    """Idempotency records hold these for a day, across upgrades, so a new field needs a default."""

    game: GameView
    created: bool = False
    # Set only if the request's moves changed the board.
    board_before: list[str] | None = None
    applied: int = 0
    outcome: Outcome | None = None

    @property
    def changes(self) -> list[engine.Change]:
        return engine.changes(self.board_before or self.game.board, self.game.board)


_ANSWERS = TypeAdapter(Answer)


def to_record(answer: Answer) -> bytes:
    """A few hundred bytes at any size: boards are emptied, as the move log can give them back."""
    game = replace(answer.game, board=[], layout=answer.game.layout and [])
    small = replace(answer, game=game, board_before=answer.board_before and [])
    return zlib.compress(_ANSWERS.dump_json(small), 1)


async def from_record(runtime: Runtime, record: bytes) -> Answer:
    answer = _ANSWERS.validate_json(zlib.decompress(record))
    if answer.game.board:  # Release 1.0 stored the boards too.
        return answer
    async with runtime.db.read() as connection:
        game = await store.find(connection, answer.game.id)
    if game is None:
        raise NotFound("The game that this request changed has been erased.")
    log = await store.read_log(runtime.db, game)
    size = answer.game.cells + game.state.clicks
    return await runtime.work.run(lambda: _with_boards(answer, game.state, log), size=size)


def _with_boards(answer: Answer, latest: GameState, log: MoveLog) -> Answer:
    """Play the game again up to the version that the answer told of."""
    view = answer.game
    before = engine.apply(engine.restart(latest), *log.up_to(view.version - 1).moves())
    last = MoveLog([line for line in log.lines if line.version == view.version])
    state = engine.apply(before, *last.moves())
    if view.status is Status.RESIGNED:
        state = engine.resign(state)
    game = replace(
        view,
        # A finished game that showed no stats was concealing its mines.
        board=state.board if view.stats else state.concealed_board,
        layout=state.layout.rows if view.layout is not None and state.layout else None,
    )
    return replace(
        answer, game=game, board_before=None if answer.board_before is None else before.board
    )
