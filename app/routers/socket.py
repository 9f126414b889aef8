"""`/v1/socket`: moves over a WebSocket. It is only a transport for the path that HTTP takes too.

A socket's messages are applied one after another. So none overtakes another, and a client that
sends faster than it is answered fills only its own connection.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from app.errors import InvalidRequest, MinesweeperError, TryAgainLater, Unauthorized
from app.routers.callers import key_of
from app.routers.dependencies import services_of
from app.runtime.work import Caller
from app.schemas.common import content
from app.schemas.problems import STATUS_BY_CODE, Problem
from app.schemas.socket import (
    MAX_KEY_LENGTH,
    SocketHello,
    SocketMoves,
    SocketProblem,
    SocketResult,
    SocketWelcome,
)
from app.schemas.validation import invalid_request
from app.services import accounts, games
from app.services.accounts import Session
from app.services.wiring import Services

logger = logging.getLogger("app.requests")
router = APIRouter()

Model = TypeVar("Model", bound=BaseModel)

HELLO_SECONDS = 5
# About what opening and closing a socket costs the event loop, where the pacer cannot time it.
_HANDSHAKE_SECONDS = 0.003
_NO_HELLO = 'Send {"type": "hello", "token": ...} first, within 5 seconds.'


class _Rubbish(InvalidRequest):
    """Not a JSON object. Whatever sent it is not a client, so the socket is closed."""


@router.websocket("/v1/socket")
async def play_over_socket(socket: WebSocket) -> None:
    app = services_of(socket.scope)
    if not _may_connect(socket, app):
        return await socket.close()
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with app.sockets.of_address(socket.state.address):
                session = await _greet(socket, app)
                with app.sockets.of_player(session.player.id):
                    welcome = content(SocketWelcome, session, type="welcome")
                    await socket.send_text(to_json(welcome).decode())
                    await _answer_all(socket, app, session)
        except MinesweeperError as error:
            await _refuse(socket, app, None, error)


def _may_connect(socket: WebSocket, app: Services) -> bool:
    """Browsers apply no CORS to sockets, so the page's origin is checked here."""
    origin, allowed = socket.headers.get("origin"), app.settings.cors_origins
    if origin is None or "*" in allowed or origin in allowed:
        return True
    return origin.partition("://")[2] == socket.headers.get("host")


async def _greet(socket: WebSocket, app: Services) -> Session:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = _validated(SocketHello, await _receive(socket))
    except (TimeoutError, InvalidRequest):
        raise Unauthorized(_NO_HELLO) from None

    async def authenticate() -> Session:
        async with app.db.read() as connection:
            return await accounts.authenticate(connection, accounts.store.digest(hello.token))

    app.work.pacer.charge(socket.state.address, _HANDSHAKE_SECONDS)
    session = await app.work.pacer.run(socket.state.address, authenticate)
    socket.state.caller = session.player.id
    return session


async def _answer_all(socket: WebSocket, app: Services, session: Session) -> None:
    is_open = True
    while is_open:
        answer = partial(_answer, socket, app, session, await _receive(socket))
        is_open = await app.work.pacer.run(session.player.id, answer)


async def _answer(
    socket: WebSocket, app: Services, session: Session, message: dict[str, Any]
) -> bool:
    """Returns whether the socket stays open."""
    started = perf_counter()
    try:
        app.work.begin_request(Caller(socket.state.address, session.player.id))
        await app.rate_limits.count(session.player.id, is_signup=False)
        result = await _play(socket, app, session, _validated(SocketMoves, message))
    except Exception as error:
        sent_id = message.get("id")
        is_usable = isinstance(sent_id, str) and len(sent_id) <= MAX_KEY_LENGTH
        return await _refuse(socket, app, sent_id if is_usable else None, error)
    finally:
        app.metrics.socket_seconds.observe(perf_counter() - started)
    await socket.send_text(result.decode())
    return True


async def _play(socket: WebSocket, app: Services, session: Session, asked: SocketMoves) -> bytes:
    # The key describes the request as HTTP would, so that moves sent both ways apply once.
    path = f"{socket.scope['path'].removesuffix('/socket')}/games/{asked.game_id}/moves"
    body = asked.model_dump(mode="json", exclude_defaults=True, exclude={"type", "id", "game_id"})
    key = key_of(asked.id, path, body, session.token_digest)
    request = games.Request(session.token_digest, asked.game_id, asked.play(), key)
    answer = await games.change(app.groups, request)
    game = answer.game
    result = content(
        SocketResult,
        game,
        type="result",
        id=asked.id,
        game_id=game.id,
        applied=answer.applied,
        changes=answer.changes,
        game=game if game.status not in ("ready", "playing") else None,
        outcome=answer.outcome,
    )
    return await app.work.run(lambda: to_json(result), size=len(answer.changes))


async def _refuse(socket: WebSocket, app: Services, sent_id: str | None, error: Exception) -> bool:
    """Send the problem, and close the socket if it calls for that. Returns whether it is open."""
    if not isinstance(error, MinesweeperError):
        logger.error("socket message failed", exc_info=error)
        error = MinesweeperError("The server failed. Connect again, and repeat this message.")
    app.metrics.socket_problems.labels(error.code).inc()
    problem = SocketProblem(type="problem", id=sent_id, problem=Problem.of(error))
    await socket.send_text(problem.model_dump_json())
    if code := _close_code(error):
        logger.info("socket closed", extra={"fields": {"code": error.code}})
        await socket.close(code)
    await asyncio.sleep(0)  # A refusal may have awaited nothing, and others need a turn too.
    return code is None


def _close_code(error: MinesweeperError) -> int | None:
    if isinstance(error, Unauthorized):
        return status.WS_1008_POLICY_VIOLATION
    if isinstance(error, _Rubbish):
        return status.WS_1003_UNSUPPORTED_DATA
    # No later click may overtake one that is worth a retry.
    if isinstance(error, TryAgainLater) or STATUS_BY_CODE[error.code] == 500:
        return status.WS_1013_TRY_AGAIN_LATER
    return None


async def _receive(socket: WebSocket) -> dict[str, Any]:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    with suppress(ValueError):
        if isinstance(message := from_json(event.get("text") or "", cache_strings="keys"), dict):
            return message
    raise _Rubbish("Each message must be a JSON object, sent as text.")


def _validated(model: type[Model], message: dict[str, Any]) -> Model:
    try:
        return model.model_validate(message)
    except ValidationError as error:
        raise invalid_request(error.errors(include_url=False, include_input=False)) from None
