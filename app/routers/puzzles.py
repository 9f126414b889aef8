"""Puzzles: rated ones, and batches for offline use."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from app import errors
from app.engine import Cell
from app.routers.answering import write_json
from app.routers.callers import TAKES_IDEMPOTENCY_KEY, CurrentPlayer, Viewer, idempotency_key
from app.routers.dependencies import App
from app.routers.problems import problems
from app.schemas.common import content
from app.schemas.puzzles import (
    Puzzle,
    PuzzleAnswer,
    PuzzleBatch,
    PuzzleRecord,
    PuzzleVerdict,
    SolvedPuzzles,
    WantedPuzzle,
)
from app.services import puzzles

router = APIRouter(prefix="/v1")


@router.post(
    "/puzzles/next",
    tags=["Learning"],
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(errors.NoPuzzles, errors.IdempotencyKeyReused, errors.PositionTooComplex),
)
async def next_puzzle(
    request: Request,
    body: Annotated[WantedPuzzle, Body(default_factory=WantedPuzzle)],
    player: CurrentPlayer,
    app: App,
) -> Puzzle:
    """One that the caller has not answered, near their rating. Skipping one costs nothing."""
    puzzle = await puzzles.next_puzzle(
        app,
        player=player,
        technique=body.technique,
        source=body.source or "pool",
        key=idempotency_key(request, body),
    )
    return Puzzle.model_validate(puzzle)


@router.get(
    "/puzzles/{puzzle_id}",
    tags=["Learning"],
    responses=problems(errors.Unauthorized),
    openapi_extra={"security": [{}, {"PlayerToken": []}]},
)
async def get_puzzle(puzzle_id: str, viewer: Viewer, app: App) -> Puzzle:
    """For a link. It needs no token, unless it is from a player's own mistakes."""
    return Puzzle.model_validate(await puzzles.get(app, viewer=viewer, puzzle_id=puzzle_id))


@router.post(
    "/puzzles/{puzzle_id}/answers",
    tags=["Learning"],
    response_model=PuzzleVerdict,
    openapi_extra=TAKES_IDEMPOTENCY_KEY,
    responses=problems(errors.OutOfBounds, errors.IdempotencyKeyReused, errors.PositionTooComplex),
)
async def answer_puzzle(
    request: Request, puzzle_id: str, body: PuzzleAnswer, player: CurrentPlayer, app: App
) -> Response:
    """Whether a cell is proven safe, with the proof. Only the caller's first answer counts."""
    verdict = await puzzles.answer(
        app,
        player=player,
        puzzle_id=puzzle_id,
        cell=Cell(body.cell.x, body.cell.y),
        key=idempotency_key(request, body),
    )
    return await write_json(app, len(verdict.safe_cells), lambda: content(PuzzleVerdict, verdict))


@router.get("/players/me/puzzles", tags=["Learning"])
async def get_puzzle_record(player: CurrentPlayer, app: App) -> PuzzleRecord:
    """The caller's puzzle rating, and what they have answered and solved."""
    return PuzzleRecord.model_validate(await puzzles.record(app, player=player))


@router.post(
    "/analysis/puzzles",
    tags=["Analysis"],
    response_model=SolvedPuzzles,
    responses=problems(errors.PositionTooComplex),
)
async def make_puzzles(body: PuzzleBatch, app: App) -> Response:
    """Up to 50 new puzzles with their solutions, for offline use. They are not rated."""
    made = await puzzles.offline_batch(
        app, technique=body.technique, count=body.count, seed=body.seed
    )
    return await write_json(app, len(made), lambda: content(SolvedPuzzles, puzzles=made))
