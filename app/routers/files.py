"""Positions that arrive as files."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from app import solver
from app.errors import InvalidBoard
from app.routers.analysis import UNSOLVABLE
from app.routers.answering import count, json_response
from app.routers.dependencies import App
from app.routers.problems import problems
from app.schemas.analysis import Analysis
from app.schemas.files import TextBoard, TextOptions, TextPositionOptions

router = APIRouter(prefix="/v1/analysis", tags=["Analysis"])

_FILE = {"schema": {"type": "string", "format": "binary"}}
_FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}


@router.post("/text", response_model=Analysis, responses=UNSOLVABLE, openapi_extra=_FILE_BODY)
async def analyze_text(
    request: Request, options: Annotated[TextPositionOptions, Query()], app: App
) -> Response:
    """Analyse a file as people keep it, sent with any content type.

    That is rows of characters, or cells separated by spaces, tabs, commas or semicolons, or a
    `.mine` file: a first line `WIDTHxHEIGHTxMINES`, then `H`, `F` and digits.
    """
    body = await request.body()

    def job(budget: solver.Budget) -> bytes:
        symbols = solver.parse_symbols(options.symbols)
        position = solver.read_text(
            body, mines=options.mines, trust_flags=options.trust_flags, symbols=symbols
        )
        return to_json(solver.analyze(position, budget=budget).as_dict())

    return json_response(await count(app, body, job))


@router.post("/position", responses=problems(InvalidBoard), openapi_extra=_FILE_BODY)
async def read_position(
    request: Request, options: Annotated[TextOptions, Query()], app: App
) -> TextBoard:
    """Read a file as `/v1/analysis/text` does, to draw it or send it on. Nothing is solved."""
    body = await request.body()

    def job() -> TextBoard:
        board, mines = solver.read_text_board(body, symbols=solver.parse_symbols(options.symbols))
        return TextBoard(board=board, mines=mines)

    return await app.work.run(job)
