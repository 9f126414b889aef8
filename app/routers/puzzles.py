"""Puzzles."""

from fastapi import APIRouter, Response
from pydantic_core import to_json

from app import errors
from app.routers.dependencies import App
from app.routers.problems import problems
from app.schemas.puzzles import PuzzleBatch, SolvedPuzzles

router = APIRouter(prefix="/v1")


@router.post(
    "/analysis/puzzles",
    tags=["Analysis"],
    response_model=SolvedPuzzles,
    responses=problems(errors.PositionTooComplex),
)
async def make_puzzles(batch: PuzzleBatch, app: App) -> Response:
    """Up to 50 new puzzles with their solutions, for offline use. They are not rated."""

    def job() -> bytes:
        return to_json({"puzzles": [puzzle.as_dict() for puzzle in batch.puzzles()]})

    return Response(await app.work.run(job), media_type="application/json")
