"""Answers HEAD wherever GET is answered, as HTTP requires and FastAPI does not."""

from starlette.types import ASGIApp, Receive, Scope, Send


class HeadAsGet:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            # The server leaves out the body only if its own scope still says HEAD, so copy it.
            scope = {**scope, "method": "GET", "was_head": True}
        await self._app(scope, receive, send)
