"""For bodies and answers that can be megabytes.

FastAPI parses and serialises on the event loop, where that much would stop every other request.
So these routes take bytes and give bytes, and leave both steps to the work queue.
"""

from collections.abc import Callable
from typing import TypeVar

from fastapi import Request, Response
from pydantic import BaseModel
from pydantic_core import to_json

from app.errors import UnsupportedMediaType
from app.routers.problems import NOT_JSON
from app.runtime import Runtime
from app.schemas.validation import parse_json

Model = TypeVar("Model", bound=BaseModel)
T = TypeVar("T")


async def read_json(runtime: Runtime, request: Request, model: type[Model]) -> Model:
    return await read_json_as(runtime, request, model, lambda parsed: parsed)


async def read_json_as(
    runtime: Runtime, request: Request, model: type[Model], convert: Callable[[Model], T]
) -> T:
    """The body, converted in the same job. Only the result is kept, since a model is large."""
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    body = await request.body()
    if body and media_type != "application/json" and not media_type.endswith("+json"):
        raise UnsupportedMediaType(NOT_JSON)
    return await runtime.work.run(lambda: convert(parse_json(model, body)), size=len(body))


async def write_json(
    runtime: Runtime, size: int, build: Callable[[], object], status: int = 200
) -> Response:
    """Answer with what `build` gives, usually by `content`. `size` counts its cells and moves."""
    body = await runtime.work.run(lambda: to_json(build()), size=size)
    return Response(body, status, media_type="application/json")
