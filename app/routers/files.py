"""Boards, layouts and replays that arrive or leave as files."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.errors import InvalidBoard, UnreadablePicture, UnsupportedFormat
from app.routers.analysis import UNSOLVABLE
from app.routers.answering import read_json_as, write_json
from app.routers.dependencies import App
from app.routers.openapi import json_body
from app.routers.problems import problems
from app.schemas.analysis import Analysis
from app.schemas.common import content
from app.schemas.files import ExportRequest, Imported, TextBoard, TextOptions, TextPositionOptions
from app.services import analysis
from app.services.analysis import files

router = APIRouter(prefix="/v1/analysis", tags=["Analysis"])

FILE = {"schema": {"type": "string", "format": "binary"}}
_FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": FILE}}}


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
    reading = await files.read_board(app, await request.body(), options.symbols)
    reading = reading.amended(**options.known())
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
    reading = await files.read_board(app, await request.body(), options.symbols)
    return TextBoard.model_validate(reading)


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
    reading = await files.read_file(app, await request.body(), options.symbols)
    size = len(reading.moves or ()) + len(reading.wasted) + len(reading.uncertain_cells)
    return await write_json(app, size, lambda: content(Imported, reading))


@router.post(
    "/export",
    response_class=FileBytes,
    responses={
        200: {"content": {FileBytes.media_type: FILE, "text/plain": FILE}},
        **problems(InvalidBoard),
    },
    openapi_extra=json_body(ExportRequest),
)
async def export_file(request: Request, app: App) -> Response:
    """A board, a layout or a game as a file that `/v1/analysis/import` reads back."""
    asked = await read_json_as(app, request, ExportRequest, ExportRequest.read)
    return download(await files.write_file(app, **asked), asked["format"], "board")


def download(data: bytes, format: str, name: str) -> Response:
    extension = "txt" if format in ("emoji", "discord") else format
    headers = {"Content-Disposition": f'attachment; filename="{name}.{extension}"'}
    return FileBytes(data, 200, headers, None if format == "mbf" else "text/plain")
