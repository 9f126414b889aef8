"""The solver over HTTP.

A body can be megabytes and so can its answer. These routes therefore read, solve and write in one
job on a solver thread, where FastAPI would parse and serialise on the event loop.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic_core import to_json

from app import solver
from app.errors import (
    ImpossiblePosition,
    InvalidBoard,
    MinesweeperError,
    PositionTooComplex,
    UnsupportedMediaType,
)
from app.routers.direct import DirectRoute
from app.routers.openapi import json_body
from app.routers.problems import NOT_JSON, problems
from app.schemas.analysis import Advice, Analysis, ConstraintAnalysis, Explanation, Step
from app.schemas.common import RequestModel
from app.schemas.positions import (
    Batch,
    BatchResults,
    Constraints,
    Position,
    TextBoard,
    TextOptions,
    TextPositionOptions,
)
from app.schemas.problems import Problem
from app.schemas.validation import parse_json
from app.services.analysis import analyze_batch
from app.services.solving import SolverPool

T = TypeVar("T")

router = APIRouter(prefix="/v1/analysis", tags=["Analysis"], route_class=DirectRoute)

BODIES: list[type[RequestModel]] = [Position, Batch, Constraints]

_UNSOLVABLE = problems(InvalidBoard, ImpossiblePosition, PositionTooComplex)
_TEXT = {"schema": {"type": "string"}}
_FILE = {"schema": {"type": "string", "format": "binary"}}
_FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}
# Reading and writing spend no steps, so a larger body could hold up the quick lane.
_QUICK_BYTES = 4096


class SvgResponse(Response):
    media_type = "image/svg+xml"


@router.post("", response_model=Analysis, responses=_UNSOLVABLE, openapi_extra=json_body(Position))
async def analyze_position(request: Request) -> Response:
    """Every cell's exact chance of a mine, given the numbers and the total."""

    def job(body: bytes, budget: solver.Budget) -> bytes:
        position = parse_json(Position, body).read()
        return to_json(solver.analyze(position, budget=budget).as_dict())

    return _json(await _run_quick_first(request, await _json_bytes(request), job))


@router.post(
    "/advice", response_model=Advice, responses=_UNSOLVABLE, openapi_extra=json_body(Position)
)
async def get_advice(request: Request) -> Response:
    """The dig most likely to win the game. If the budget runs out, the best found so far."""

    def job(body: bytes) -> bytes:
        return to_json(Advice.model_validate(solver.advise(parse_json(Position, body).read())))

    return _json(await _run(request, await _json_bytes(request), job))


@router.post(
    "/explanation",
    response_model=Explanation,
    responses=_UNSOLVABLE,
    openapi_extra=json_body(Position),
)
async def explain_position(request: Request) -> Response:
    """Why each proven cell is safe or a mine, in the techniques that players learn."""

    def job(body: bytes) -> bytes:
        steps = solver.explain(parse_json(Position, body).read())
        return _json_list("steps", (to_json(Step.model_validate(step)) for step in steps))

    return _json(await _run(request, await _json_bytes(request), job))


@router.post(
    "/heatmap",
    response_class=SvgResponse,
    # Some client generators know no image types.
    responses={200: {"content": {"text/plain": _TEXT}}, **_UNSOLVABLE},
    openapi_extra=json_body(Position),
)
async def draw_heatmap(request: Request) -> Response:
    """An SVG: green 0%, red 100%, the percentage between, and the safest cells marked.

    With `Accept: text/plain`, the same markup comes as text.
    """

    def job(body: bytes) -> bytes:
        return solver.heatmap_svg(solver.analyze(parse_json(Position, body).read())).encode()

    svg = await _run(request, await _json_bytes(request), job)
    as_text = request.headers.get("accept") == "text/plain"
    return PlainTextResponse(svg) if as_text else SvgResponse(svg)


@router.post("/batch", response_model=BatchResults, openapi_extra=json_body(Batch))
async def analyze_positions(request: Request) -> Response:
    """Up to 1,000 positions on one budget. A bad position gets an `error` and spoils no other."""

    def job(body: bytes) -> bytes:
        batch = parse_json(Batch, body)
        batch.check_size()
        results = analyze_batch([position.read for position in batch.positions], solver.Budget())
        return _json_list("results", map(_batch_result, results))

    return _json(await _run(request, await _json_bytes(request), job))


@router.post(
    "/constraints",
    response_model=ConstraintAnalysis,
    responses=problems(ImpossiblePosition, PositionTooComplex),
    openapi_extra=json_body(Constraints),
)
async def analyze_constraints(request: Request) -> Response:
    """The same count without a grid, for hexagonal, wrapped and other variants."""

    def job(body: bytes, budget: solver.Budget) -> bytes:
        asked = parse_json(Constraints, body)
        constraints = [(each.cells, each.mines) for each in asked.constraints]
        analysis = solver.analyze_constraints(
            constraints, interior=asked.interior, mines=asked.mines, budget=budget
        )
        return to_json(ConstraintAnalysis.model_validate(analysis))

    return _json(await _run_quick_first(request, await _json_bytes(request), job))


@router.post("/text", response_model=Analysis, responses=_UNSOLVABLE, openapi_extra=_FILE_BODY)
async def analyze_text(
    request: Request, options: Annotated[TextPositionOptions, Query()]
) -> Response:
    """Analyse a file as people keep it, sent with any content type.

    That is rows of characters, or cells separated by spaces, tabs, commas or semicolons, or a
    `.mine` file: a first line `WIDTHxHEIGHTxMINES`, then `H`, `F` and digits.
    """

    def job(body: bytes, budget: solver.Budget) -> bytes:
        symbols = solver.parse_symbols(options.symbols)
        position = solver.read_text(
            body, mines=options.mines, trust_flags=options.trust_flags, symbols=symbols
        )
        return to_json(solver.analyze(position, budget=budget).as_dict())

    return _json(await _run_quick_first(request, await request.body(), job))


@router.post("/position", responses=problems(InvalidBoard), openapi_extra=_FILE_BODY)
async def read_position(request: Request, options: Annotated[TextOptions, Query()]) -> TextBoard:
    """Read a file as `/v1/analysis/text` does, to draw it or send it on. Nothing is solved."""

    def job(body: bytes) -> TextBoard:
        board, mines = solver.read_text_board(body, symbols=solver.parse_symbols(options.symbols))
        return TextBoard(board=board, mines=mines)

    return await _run(request, await request.body(), job)


async def _json_bytes(request: Request) -> bytes:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    body = await request.body()
    if body and media_type != "application/json" and not media_type.endswith("+json"):
        raise UnsupportedMediaType(NOT_JSON)
    return body


async def _run(request: Request, body: bytes, job: Callable[[bytes], T]) -> T:
    pool: SolverPool = request.app.state.solver
    return await pool.run(request.state.caller, job, body)


async def _run_quick_first(
    request: Request, body: bytes, job: Callable[[bytes, solver.Budget], bytes]
) -> bytes:
    """Like `_run`, for a job that is usually quick and that raises when its budget runs out."""
    pool: SolverPool = request.app.state.solver
    if len(body) > _QUICK_BYTES:
        return await pool.run(request.state.caller, job, body, solver.Budget())
    return await pool.run_quickly_if_easy(request.state.caller, partial(job, body))


def _batch_result(result: solver.Analysis | MinesweeperError) -> bytes:
    if isinstance(result, MinesweeperError):
        return to_json({"analysis": None, "error": Problem.of(result)})
    return to_json({"analysis": result.as_dict(), "error": None})


def _json_list(name: str, items: Iterable[bytes]) -> bytes:
    """Written item by item, because one call for all would hold the GIL throughout."""
    return b'{"%b":[%b]}' % (name.encode(), b",".join(items))


def _json(content: bytes) -> Response:
    return Response(content, media_type="application/json")
