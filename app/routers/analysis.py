"""The solver over HTTP. Each route parses, solves and writes in one job: see `answering`."""

from collections.abc import Callable
from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic_core import to_json

from app import solver
from app.errors import ImpossiblePosition, InvalidBoard, MinesweeperError, PositionTooComplex
from app.routers.answering import count, json_bytes, json_response, study
from app.routers.dependencies import App
from app.routers.openapi import json_body
from app.routers.problems import problems
from app.schemas.analysis import Advice, Analysis, ConstraintAnalysis, Explanation, Step
from app.schemas.positions import Batch, BatchResults, Constraints, Position
from app.schemas.problems import Problem
from app.schemas.validation import parse_json
from app.services.analysis import analyze_batch

router = APIRouter(prefix="/v1/analysis", tags=["Analysis"])

UNSOLVABLE = problems(InvalidBoard, ImpossiblePosition, PositionTooComplex)


class SvgResponse(Response):
    media_type = "image/svg+xml"


@router.post("", response_model=Analysis, responses=UNSOLVABLE, openapi_extra=json_body(Position))
async def analyze_position(request: Request, app: App) -> Response:
    """Every cell's exact chance of a mine, given the numbers and the total."""
    body = await json_bytes(request)

    def job(budget: solver.Budget) -> bytes:
        return to_json(solver.analyze(parse_json(Position, body).read(), budget=budget).as_dict())

    return json_response(await count(app, body, job))


@router.post(
    "/advice", response_model=Advice, responses=UNSOLVABLE, openapi_extra=json_body(Position)
)
async def get_advice(request: Request, app: App) -> Response:
    """The dig most likely to win the game. If the budget runs out, the best found so far."""
    body = await json_bytes(request)
    read = _reader(body)

    def job(budget: solver.Budget) -> bytes:
        return to_json(Advice.model_validate(solver.advise(read(), budget=budget)))

    return json_response(await study(app, body, read, job))


@router.post(
    "/explanation",
    response_model=Explanation,
    responses=UNSOLVABLE,
    openapi_extra=json_body(Position),
)
async def explain_position(request: Request, app: App) -> Response:
    """Why each proven cell is safe or a mine, in the techniques that players learn."""
    body = await json_bytes(request)
    read = _reader(body)

    def job(budget: solver.Budget) -> bytes:
        steps = solver.explain(read(), budget=budget)
        return to_json({"steps": (Step.model_validate(step) for step in steps)})

    return json_response(await study(app, body, read, job))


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
    body = await json_bytes(request)
    read = _reader(body)

    def job(budget: solver.Budget) -> bytes:
        return solver.heatmap_svg(solver.analyze(read(), budget=budget)).encode()

    svg = await study(app, body, read, job)
    as_text = request.headers.get("accept") == "text/plain"
    return PlainTextResponse(svg) if as_text else SvgResponse(svg)


@router.post("/batch", response_model=BatchResults, openapi_extra=json_body(Batch))
async def analyze_positions(request: Request, app: App) -> Response:
    """Up to 1,000 positions on one budget. A bad position gets an `error` and spoils no other."""
    body = await json_bytes(request)

    def job() -> bytes:
        batch = parse_json(Batch, body)
        batch.check_size()
        results = analyze_batch([position.read for position in batch.positions], solver.Budget())
        return to_json({"results": (_batch_result(result) for result in results)})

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


def _reader(body: bytes) -> Callable[[], solver.Position]:
    """Parses on its first call, which a job makes."""
    return cache(lambda: parse_json(Position, body).read())


def _batch_result(result: solver.Analysis | MinesweeperError) -> dict[str, object]:
    if isinstance(result, MinesweeperError):
        return {"analysis": None, "error": Problem.of(result)}
    return {"analysis": result.as_dict(), "error": None}
