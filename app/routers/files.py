"""Boards, layouts and replays that arrive or leave as files."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from app import formats
from app.errors import InvalidBoard, UnreadablePicture, UnsupportedFormat
from app.routers.analysis import UNSOLVABLE
from app.routers.answering import read_json, write_json
from app.routers.dependencies import App
from app.routers.openapi import json_body
from app.routers.problems import problems
from app.schemas.analysis import Analysis
from app.schemas.common import content
from app.schemas.files import ExportRequest, Imported, TextBoard, TextOptions, TextPositionOptions
from app.services import analysis

router = APIRouter(prefix="/v1/analysis", tags=["Analysis"])

_FILE = {"schema": {"type": "string", "format": "binary"}}
_FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}


class FileBytes(Response):
    media_type = "application/octet-stream"


@router.post("/text", response_model=Analysis, responses=UNSOLVABLE, openapi_extra=_FILE_BODY)
async def analyze_text(
    request: Request, options: Annotated[TextPositionOptions, Query()], app: App
) -> Response:
    """Analyse a board in any text form, sent with any content type. At most 4 MiB.

    That is rows of characters or of separated cells, with or without a frame and labels; nested
    lists; emoji; or a `.mine`, `.board` or saved request.
    """
    body = await request.body()

    reading = await app.work.run(lambda: options.read_text(body), size=len(body))
    position = reading.position()
    found = await analysis.analyze(app, position)
    return await write_json(
        app, len(position.cells), lambda: content(Analysis, found, warnings=reading.warnings)
    )


@router.post("/position", responses=problems(InvalidBoard), openapi_extra=_FILE_BODY)
async def read_position(
    request: Request, options: Annotated[TextOptions, Query()], app: App
) -> TextBoard:
    """Read a file as `/v1/analysis/text` does, to draw it or send it on. Nothing is solved."""
    body = await request.body()
    return await app.work.run(lambda: TextBoard.model_validate(options.read_text(body)))


@router.post(
    "/import",
    response_model=Imported,
    responses=problems(UnsupportedFormat, InvalidBoard, UnreadablePicture),
    openapi_extra=_FILE_BODY,
)
async def import_file(
    request: Request, options: Annotated[TextOptions, Query()], app: App
) -> Response:
    """Read a board as text, a screenshot, a layout or a replay, recognised by its content.

    A picture may have 16 MiB and 40 megapixels, and any other file 4 MiB. Nothing is stored.
    """
    body = await request.body()

    def job() -> bytes:
        reading = formats.read(body, symbols=formats.parse_symbols(options.symbols))
        return to_json(Imported.content(reading))

    return Response(await app.work.run(job), media_type="application/json")


@router.post(
    "/export",
    response_class=FileBytes,
    responses={
        200: {"content": {FileBytes.media_type: _FILE, "text/plain": _FILE}},
        **problems(InvalidBoard),
    },
    openapi_extra=json_body(ExportRequest),
)
async def export_file(request: Request, app: App) -> Response:
    """A board or a layout as a file that `/v1/analysis/import` reads back. Only `mbf` is binary."""
    asked = await read_json(app, request, ExportRequest)

    def job() -> Response:
        data = formats.write(
            asked.format, board=asked.board, mines=asked.mines, layout=asked.layout
        )
        name = f"board.{asked.format if asked.format in ('mine', 'mbf') else 'txt'}"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return FileBytes(data, 200, headers, None if asked.format == "mbf" else "text/plain")

    return await app.work.run(job, size=len(await request.body()))
