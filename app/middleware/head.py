"""Answers HEAD wherever GET is answered, as HTTP requires and FastAPI does not."""

from starlette.types import ASGIApp, Receive, Scope, Send


class HeadAsGet:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            # A copy: the server drops the body only while its own scope says HEAD.
            scope = {**scope, "method": "GET"}
        await self._app(scope, receive, send)
