"""For bodies and answers that can be megabytes.

FastAPI parses and serialises on the event loop, where that much would stop every other request.
So these routes take bytes and give bytes, and do the rest in a job on the work queue.
"""

from collections.abc import Callable
from functools import partial

from fastapi import Request, Response
from pydantic_core import to_json

from app import solver
from app.engine import Position
from app.errors import UnsupportedMediaType
from app.routers.problems import NOT_JSON
from app.runtime import Runtime

# Parsing spends no solver steps, so a larger body could block a lane that is meant for short jobs.
_SHORT_BODY_BYTES = 4096


def json_response(content: bytes, status: int = 200) -> Response:
    return Response(content, status, media_type="application/json")


async def write_json(
    runtime: Runtime, size: int, build: Callable[[], object], status: int = 200
) -> Response:
    """Answer with what `build` gives, in a thread if its `size` in cells and moves is large.

    Give a long list as a generator. `to_json` then lets other threads run between its items.
    """
    return json_response(await runtime.work.run(lambda: to_json(build()), size=size), status)


async def json_bytes(request: Request) -> bytes:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    body = await request.body()
    if body and media_type != "application/json" and not media_type.endswith("+json"):
        raise UnsupportedMediaType(NOT_JSON)
    return body


async def count(runtime: Runtime, body: bytes, job: Callable[[solver.Budget], bytes]) -> bytes:
    """For a job on `body` that is usually quick, and that raises when its budget runs out."""
    if len(body) > _SHORT_BODY_BYTES:
        return await runtime.work.run(partial(job, solver.Budget()))
    return await runtime.work.run_quickly_if_easy(job)


async def study(
    runtime: Runtime,
    body: bytes,
    read: Callable[[], Position],
    job: Callable[[solver.Budget], bytes],
) -> bytes:
    """For advice and the like, on the position that `read` finds in `body`."""
    if len(body) > _SHORT_BODY_BYTES:
        return await runtime.work.run(partial(job, solver.Budget()))
    return await runtime.work.run_on_position(read, job)
