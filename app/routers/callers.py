"""Settles who is calling, and with which `Idempotency-Key`. Services never see a token itself."""

import hmac
import json
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from app.errors import InvalidRequest, NotFound, Unauthorized
from app.routers.dependencies import services_of
from app.runtime.idempotency import Key
from app.schemas.socket import MAX_KEY_LENGTH
from app.services import accounts
from app.services.accounts import Player, Session

# The `openapi_extra` of a route that calls `idempotency_key`. That cannot be a dependency, since
# it needs the route's parsed body.
TAKES_IDEMPOTENCY_KEY = {
    "parameters": [
        {
            "name": "Idempotency-Key",
            "in": "header",
            "description": "Unique to this request, such as a UUID. Sent again within 24 hours, "
            "the request changes nothing and gets its first answer.",
            "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
        }
    ]
}


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def idempotency_key(
    request: Request, body: BaseModel | None = None, *, of_host: bool = False
) -> Key | None:
    text = request.headers.get("idempotency-key")
    if text is None:
        return None
    if not 1 <= len(text) <= MAX_KEY_LENGTH:
        raise InvalidRequest(
            f"An Idempotency-Key has 1 to {MAX_KEY_LENGTH} characters.", field="Idempotency-Key"
        )
    # The parsed body and not its bytes, because some encoders order the fields anew each time.
    content = body.model_dump(mode="json", exclude_defaults=True) if body else {}
    return key_of(text, request.scope["path"], content, None if of_host else _token_digest(request))


def key_of(text: str, path: str, content: object, token_digest: bytes | None) -> Key:
    return Key.of(text, json.dumps([path, content], sort_keys=True), token_digest)


def _token_digest(request: HTTPConnection) -> bytes:
    if token := bearer_token(request):
        return accounts.store.digest(token)
    raise Unauthorized.unknown_token()


async def _session(request: HTTPConnection) -> Session:
    token_digest = _token_digest(request)
    async with services_of(request.scope).db.read() as connection:
        return await accounts.authenticate(connection, token_digest)


class _PlayerToken(HTTPBearer):
    """The specification's security scheme."""

    async def __call__(self, request: HTTPConnection) -> Any:
        return _token_digest(request)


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


_player_token = _PlayerToken(
    scheme_name="PlayerToken", description="The `token` that `POST /v1/players` answers with."
)
HOST_ONLY = Depends(
    _HostKey(scheme_name="HostKey", description="The server's `MINESWEEPER_HOST_KEY`.")
)
# A token's digest, not yet checked. A change to a game checks it as it reads the game.
UncheckedToken = Annotated[bytes, Depends(_player_token)]


async def _current_session(request: Request, _: UncheckedToken) -> Session:
    return await _session(request)


async def _current_player(request: Request, _: UncheckedToken) -> Player:
    return (await _session(request)).player


async def _viewer(request: Request) -> Player | None:
    return (await _session(request)).player if bearer_token(request) else None


CurrentSession = Annotated[Session, Depends(_current_session)]
CurrentPlayer = Annotated[Player, Depends(_current_player)]
Viewer = Annotated[Player | None, Depends(_viewer)]
