"""Refuses a body that is too large before any route reads it.

FastAPI's `max_body_size` cannot replace this: to a Content-Length that is too large it answers in
plain text, past every exception handler, where clients expect the problem `body_too_large`.
"""

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.errors import BodyTooLarge
from app.routers.problems import problem_response

_MAX_BYTES = 128 * 1024
# The first of these that a path starts with gives its limit.
_LARGER_LIMITS = {"/v1/analysis/import": 16 * 1024 * 1024, "/v1/analysis": 4 * 1024 * 1024}


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] == "GET":
            return await self._app(scope, receive, send)
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        larger = (limit for prefix, limit in _LARGER_LIMITS.items() if path.startswith(prefix))
        limit = next(larger, _MAX_BYTES)
        headers = dict(scope["headers"])
        declared = headers.get(b"content-length", b"")
        if declared.isdigit() and b"transfer-encoding" not in headers:
            size = int(declared)  # The server passes on no more than was declared.
        else:
            body = await _read_just_past(limit, Request(scope, receive))
            size, receive = len(body), _replay(body, receive)
        if size > limit:
            refusal = BodyTooLarge(f"The body may have at most {limit:,} bytes on this route.")
            return await problem_response(refusal)(scope, receive, send)
        return await self._app(scope, receive, send)


async def _read_just_past(limit: int, request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            break
    return bytes(body)


def _replay(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
