"""The solver over HTTP. Each route parses, solves and writes in one job: see `answering`."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic_core import to_json

from app import solver
from app.errors import (
    ImpossiblePosition,
    InvalidBoard,
    MinesweeperError,
    OutOfBounds,
    PositionTooComplex,
)
from app.routers.answering import count, json_bytes, json_response, study
from app.routers.dependencies import App
from app.routers.negotiation import prefers
from app.routers.openapi import json_body
from app.routers.problems import problems
from app.schemas.analysis import Advice, Analysis, ConstraintAnalysis, Explanation, in_pieces
from app.schemas.odds import Odds, PositionCells, PositionSamples, Samples
from app.schemas.positions import BarePosition, Batch, BatchResults, Constraints, Option, Position
from app.schemas.problems import Problem
from app.schemas.reviews import PlayedGame, Review
from app.schemas.validation import parse_json
from app.services.analysis import Solved, advise_batch, analyze_batch

Asked = TypeVar("Asked", bound=BarePosition)

router = APIRouter(prefix="/v1/analysis", tags=["Analysis"])

UNSOLVABLE = problems(InvalidBoard, ImpossiblePosition, PositionTooComplex)
_UNSOLVABLE_CELL = problems(InvalidBoard, OutOfBounds, ImpossiblePosition, PositionTooComplex)


class SvgResponse(Response):
    media_type = "image/svg+xml"


@router.post("", response_model=Analysis, responses=UNSOLVABLE, openapi_extra=json_body(Position))
async def analyze_position(request: Request, app: App) -> Response:
    """Every cell's exact chance of a mine, given the numbers and the total or a density."""
    body = await json_bytes(request)

    def job(budget: solver.Budget) -> bytes:
        position = parse_json(Position, body).read_for()
        return to_json(solver.analyze(position, budget=budget).as_dict())

    return json_response(await count(app, body, job))


@router.post(
    "/advice", response_model=Advice, responses=UNSOLVABLE, openapi_extra=json_body(Position)
)
async def get_advice(request: Request, app: App) -> Response:
    """The dig most likely to win the game. If the budget runs out, the best found so far."""

    def job(asked: Position, budget: solver.Budget) -> bytes:
        return to_json(in_pieces(asked.advise(budget).as_dict()))

    return json_response(await _study(request, app, Position, job))


@router.post(
    "/explanation",
    response_model=Explanation,
    responses=_UNSOLVABLE_CELL,
    openapi_extra=json_body(Position),
)
async def explain_position(request: Request, app: App) -> Response:
    """Why each proven cell, or one `cell`, is safe or a mine, in players' own techniques."""

    def job(asked: Position, budget: solver.Budget) -> bytes:
        return to_json({"steps": (step.as_dict() for step in asked.explain(budget))})

    return json_response(await _study(request, app, Position, job))


@router.post(
    "/cells",
    response_model=Odds,
    responses=_UNSOLVABLE_CELL,
    openapi_extra=json_body(PositionCells),
)
async def get_cell_odds(request: Request, app: App) -> Response:
    """The exact chance of each number that a cell can show, dead cells, and sealed 50/50s."""

    def job(asked: PositionCells, budget: solver.Budget) -> bytes:
        return to_json(in_pieces(asked.odds(budget).as_dict()))

    return json_response(await _study(request, app, PositionCells, job))


@router.post(
    "/samples",
    response_model=Samples,
    responses=UNSOLVABLE,
    openapi_extra=json_body(PositionSamples),
)
async def sample_layouts(request: Request, app: App) -> Response:
    """Up to 1,000 whole layouts, drawn at random from all those that fit the position."""

    def job(asked: PositionSamples, budget: solver.Budget) -> bytes:
        return to_json(in_pieces({"layouts": asked.layouts(budget)}))

    return json_response(await _study(request, app, PositionSamples, job))


@router.post(
    "/review",
    response_model=Review,
    responses=problems(InvalidBoard, OutOfBounds),
    openapi_extra=json_body(PlayedGame),
)
async def review_played_game(request: Request, app: App) -> Response:
    """Judge each dig and chord of a game that was played anywhere, from its layout and moves."""
    body = await json_bytes(request)

    def job() -> bytes:
        return to_json(in_pieces(parse_json(PlayedGame, body).review().as_dict()))

    return json_response(await app.work.run(job))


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

    def job(asked: Position, budget: solver.Budget) -> bytes:
        return solver.heatmap_svg(solver.analyze(asked.read_for(), budget=budget)).encode()

    svg = await _study(request, app, Position, job)
    as_text = prefers(request, "text/plain", over="image/svg+xml")
    return PlainTextResponse(svg) if as_text else SvgResponse(svg)


@router.post("/batch", response_model=BatchResults, openapi_extra=json_body(Batch))
async def analyze_positions(request: Request, app: App) -> Response:
    """Up to 1,000 positions on one budget. A bad position gets an `error` and spoils no other."""
    body = await json_bytes(request)

    def job() -> bytes:
        batch = parse_json(Batch, body)
        batch.check_size()
        return to_json({"results": (_batch_result(result) for result in _solve(batch))})

    return json_response(await app.work.run(job))


@router.post(
    "/constraints",
    response_model=ConstraintAnalysis,
    responses=problems(ImpossiblePosition, PositionTooComplex),
    openapi_extra=json_body(Constraints),
)
async def analyze_constraints(request: Request, app: App) -> Response:
    """The same count without a grid, for hexagonal, wrapped and other variants."""
    body = await json_bytes(request)

    def job(budget: solver.Budget) -> bytes:
        asked = parse_json(Constraints, body)
        constraints = [(each.cells, each.mines) for each in asked.constraints]
        analysis = solver.analyze_constraints(
            constraints, interior=asked.interior, mines=asked.mines, budget=budget
        )
        return to_json(ConstraintAnalysis.model_validate(analysis))

    return json_response(await count(app, body, job))


async def _study(
    request: Request, app: App, model: type[Asked], job: Callable[[Asked, solver.Budget], bytes]
) -> bytes:
    body = await json_bytes(request)
    parse = cache(partial(parse_json, model, body))  # A job makes the first call, off the loop.
    return await study(app, body, lambda: parse().read(), lambda budget: job(parse(), budget))


def _solve(batch: Batch) -> Sequence[Solved | MinesweeperError]:
    option: Option = "candidates" if batch.advice else None
    readers = [partial(position.read_for, option) for position in batch.positions]
    if batch.advice:
        return advise_batch(readers, [each.advise for each in batch.positions], solver.Budget())
    results = analyze_batch(readers, solver.Budget())
    return [each if isinstance(each, MinesweeperError) else Solved(each) for each in results]


def _batch_result(result: Solved | MinesweeperError) -> dict[str, object]:
    if isinstance(result, MinesweeperError):
        return {"analysis": None, "advice": None, "error": Problem.of(result)}
    advice = result.advice and result.advice.as_dict()
    return {"analysis": result.analysis.as_dict(), "advice": advice, "error": None}
