"""A faster kind of route, for the few that are asked for most."""

from inspect import signature
from typing import Any

from fastapi.routing import APIRoute
from starlette.routing import request_response


class DirectRoute(APIRoute):
    """Calls an `endpoint(request) -> Response` without FastAPI's search for arguments.

    That search costs more than a quick route does, even when it finds nothing. An endpoint with
    other parameters is served as usual.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if list(signature(self.endpoint).parameters) == ["request"]:
            self.app = request_response(self.endpoint)
