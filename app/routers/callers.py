"""Settles who is calling. Services are given a `Player`, and never see a request's token."""

import hmac
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from app.errors import NotFound, Unauthorized
from app.routers.dependencies import services_of
from app.services import accounts
from app.services.accounts import Player, Session


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def _session(request: HTTPConnection) -> Session:
    if token := bearer_token(request):
        return await services_of(request.scope).sessions.authenticate(token)
    raise Unauthorized(
        "This route takes a player's token, in the header Authorization: Bearer <token>. "
        + accounts.WAYS_BACK
    )


class _PlayerToken(HTTPBearer):
    """The specification's security scheme. It gives the `Player`."""

    async def __call__(self, request: HTTPConnection) -> Any:
        request.state.session = session = await _session(request)
        return session.player


class _HostKey(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> None:
        settings = services_of(request.scope).settings
        if not settings.host_key:
            raise NotFound("The host's routes are off. The operator can set MINESWEEPER_HOST_KEY.")
        sent = (bearer_token(request) or "").encode("latin-1")
        keys = filter(None, [settings.host_key, settings.host_key_previous])
        if not any(hmac.compare_digest(sent, key.get_secret_value().encode()) for key in keys):
            raise Unauthorized(
                "This route takes the host key and no player's token. Send the header "
                "Authorization: Bearer <MINESWEEPER_HOST_KEY>."
            )


_player = _PlayerToken(
    scheme_name="PlayerToken", description="The `token` that `POST /v1/players` answers with."
)
HOST_ONLY = Depends(
    _HostKey(scheme_name="HostKey", description="The server's `MINESWEEPER_HOST_KEY`.")
)
CurrentPlayer = Annotated[Player, Depends(_player)]


async def _current_session(request: Request, _: CurrentPlayer) -> Session:
    session: Session = request.state.session
    return session


async def _viewer(request: Request) -> Player | None:
    return (await _session(request)).player if bearer_token(request) else None


CurrentSession = Annotated[Session, Depends(_current_session)]
Viewer = Annotated[Player | None, Depends(_viewer)]
