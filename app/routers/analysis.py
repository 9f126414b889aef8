"""The solver over HTTP."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from app.errors import (
    ImpossiblePosition,
    InvalidBoard,
    MinesweeperError,
    OutOfBounds,
    PositionTooComplex,
)
from app.routers.answering import read_json_as, write_json
from app.routers.dependencies import App
from app.routers.negotiation import prefers
from app.routers.openapi import json_body
from app.routers.problems import problems
from app.schemas.analysis import (
    Advice,
    Analysis,
    BatchResult,
    BatchResults,
    ConstraintAnalysis,
    Explanation,
    Odds,
    Samples,
)
from app.schemas.common import content
from app.schemas.positions import (
    AdvicePosition,
    Batch,
    Constraints,
    ExplanationPosition,
    Position,
    PositionCells,
    PositionSamples,
)
from app.schemas.problems import Problem
from app.schemas.reviews import PlayedGame, Review
from app.services import analysis
from app.services.analysis import Solved

Handler = Callable[[Request, App], Awaitable[Response]]

router = APIRouter(prefix="/v1/analysis", tags=["Analysis"])

_BAD_POSITION = (InvalidBoard, ImpossiblePosition, PositionTooComplex)
UNSOLVABLE = problems(*_BAD_POSITION)


def _post(
    path: str, asked: type[BaseModel], answer: type[BaseModel], *errors: type[MinesweeperError]
) -> Callable[[Handler], Handler]:
    """A route that reads and writes its JSON itself. The models are for the specification."""
    return router.post(
        path, response_model=answer, responses=problems(*errors), openapi_extra=json_body(asked)
    )


class SvgResponse(Response):
    media_type = "image/svg+xml"


@_post("", Position, Analysis, *_BAD_POSITION)
async def analyze_position(request: Request, app: App) -> Response:
    """Every cell's exact chance of a mine, given the numbers and the total or a density."""
    position = await read_json_as(app, request, Position, Position.read)
    found = await analysis.analyze(app, position)
    return await write_json(app, len(position.cells), lambda: content(Analysis, found))


@_post("/advice", AdvicePosition, Advice, *_BAD_POSITION)
async def get_advice(request: Request, app: App) -> Response:
    """The dig most likely to win the game. If the budget runs out, the best found so far."""
    question = await read_json_as(app, request, AdvicePosition, AdvicePosition.question)
    advice = await analysis.advise(app, question)
    return await write_json(app, len(advice.safe_cells), lambda: content(Advice, advice))


@_post("/explanation", ExplanationPosition, Explanation, *_BAD_POSITION, OutOfBounds)
async def explain_position(request: Request, app: App) -> Response:
    """Why each proven cell, or one `cell`, is safe or a mine, in players' own techniques."""
    position, cell = await read_json_as(
        app, request, ExplanationPosition, ExplanationPosition.with_cell
    )
    steps = await analysis.explain(app, position, cell)
    return await write_json(app, len(position.cells), lambda: content(Explanation, steps=steps))


@_post("/cells", PositionCells, Odds, *_BAD_POSITION, OutOfBounds)
async def get_cell_odds(request: Request, app: App) -> Response:
    """The exact chance of each number that a cell can show, dead cells, and sealed 50/50s."""
    position, cells = await read_json_as(app, request, PositionCells, PositionCells.with_cells)
    odds = await analysis.cell_odds(app, position, cells)
    return await write_json(app, len(position.cells), lambda: content(Odds, odds))


@_post("/samples", PositionSamples, Samples, *_BAD_POSITION)
async def sample_layouts(request: Request, app: App) -> Response:
    """Up to 1,000 whole layouts, drawn at random from all those that fit the position."""
    position, count, seed = await read_json_as(
        app, request, PositionSamples, PositionSamples.with_draws
    )
    layouts = await analysis.sample_layouts(app, position, count, seed)
    return await write_json(app, count * position.height, lambda: content(Samples, layouts=layouts))


@_post("/review", PlayedGame, Review, InvalidBoard, OutOfBounds)
async def review_played_game(request: Request, app: App) -> Response:
    """Judge each dig and chord of a game that was played anywhere, from its layout and moves."""
    game = await read_json_as(app, request, PlayedGame, PlayedGame.read)
    review = await analysis.review(app, game)
    return await write_json(app, 10 * len(review.moves), lambda: content(Review, review))


@router.post(
    "/heatmap",
    response_class=SvgResponse,
    # Some client generators know no image types.
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}, **UNSOLVABLE},
    openapi_extra=json_body(Position),
)
async def draw_heatmap(request: Request, app: App) -> Response:
    """An SVG: green 0%, red 100%, the percentage between, and the safest cells marked.

    With `Accept: text/plain`, the same markup comes as text.
    """
    svg = await analysis.heatmap(app, await read_json_as(app, request, Position, Position.read))
    as_text = prefers(request, "text/plain", over="image/svg+xml")
    return PlainTextResponse(svg) if as_text else SvgResponse(svg)


@_post("/batch", Batch, BatchResults)
async def analyze_positions(request: Request, app: App) -> Response:
    """Up to 1,000 positions on one budget. A bad position gets an `error` and spoils no other."""
    questions, with_advice = await read_json_as(app, request, Batch, Batch.read)
    solved = await analysis.solve_batch(app, questions, with_advice=with_advice)
    cells = sum(each.analysis.probabilities.size for each in solved if isinstance(each, Solved))
    results = (_batch_result(each) for each in solved)
    return await write_json(app, cells + len(solved), lambda: {"results": results})


@_post("/constraints", Constraints, ConstraintAnalysis, ImpossiblePosition, PositionTooComplex)
async def analyze_constraints(request: Request, app: App) -> Response:
    """The same count without a grid, for hexagonal, wrapped and other variants."""
    clues, interior, mines = await read_json_as(app, request, Constraints, Constraints.read)
    found = await analysis.analyze_constraints(app, clues, interior=interior, mines=mines)
    return await write_json(
        app, len(found.probabilities), lambda: content(ConstraintAnalysis, found)
    )


def _batch_result(result: Solved | MinesweeperError) -> dict[str, object]:
    if isinstance(result, MinesweeperError):
        return {"analysis": None, "advice": None, "error": Problem.of(result)}
    return content(BatchResult, result, error=None)
