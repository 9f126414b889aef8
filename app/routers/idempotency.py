"""Reads the `Idempotency-Key` header."""

import json

from fastapi import Request
from pydantic import BaseModel

from app.errors import InvalidRequest
from app.runtime.idempotency import Key
from app.services.accounts import Player

_MAX_LENGTH = 255

# The `openapi_extra` of a route that calls `idempotency_key`. That cannot be a dependency, since
# it needs the route's parsed body.
TAKES_IDEMPOTENCY_KEY = {
    "parameters": [
        {
            "name": "Idempotency-Key",
            "in": "header",
            "description": "Unique to this request, such as a UUID. Sent again within 24 hours, "
            "the request changes nothing and gets its first answer.",
            "schema": {"type": "string", "minLength": 1, "maxLength": _MAX_LENGTH},
        }
    ]
}


def idempotency_key(request: Request, player: Player, body: BaseModel | None = None) -> Key | None:
    text = request.headers.get("idempotency-key")
    if text is None:
        return None
    if not 1 <= len(text) <= _MAX_LENGTH:
        raise InvalidRequest(
            f"An Idempotency-Key has 1 to {_MAX_LENGTH} characters.", field="Idempotency-Key"
        )
    # The parsed body and not its bytes, because some encoders order the fields anew each time.
    content = body.model_dump(exclude_defaults=True) if body else {}
    return Key(player.id, text, json.dumps([request.scope["path"], content], sort_keys=True))
