"""Answers that are sent a piece at a time."""

import asyncio
from collections.abc import AsyncIterator
from typing import TypeVar

import anyio
from fastapi.responses import StreamingResponse
from starlette.concurrency import iterate_in_threadpool
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Scope, Send

T = TypeVar("T")

PATIENCE_SECONDS = 10


class Stream(StreamingResponse):
    """Gives up on a client that has stopped reading, so that it holds nothing for long."""

    def __init__(self, content: AsyncIterator[bytes], status_code: int = 200) -> None:
        # The header tells nginx to pass each piece on at once.
        super().__init__(content, status_code, headers={"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # With no body to send, an endless stream would only block the client's next request.
        if scope.get("was_head"):
            self.body_iterator = iterate_in_threadpool(())
        await super().__call__(scope, receive, send)

    async def stream_response(self, send: Send) -> None:
        async def send_in_time(message: Message) -> None:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await send(message)
            except TimeoutError:
                raise ClientDisconnect from None

        await super().stream_response(send_in_time)


class EventStream(Stream):
    media_type = "text/event-stream"


class JsonLines(Stream):
    media_type = "application/jsonl"


async def uninterrupted(pieces: AsyncIterator[T]) -> AsyncIterator[T]:
    """For pieces that come from the database.

    A client that hangs up cancels its stream at once. In the middle of a query, that would cancel
    the return of the connection to its pool too.
    """
    while True:
        with anyio.CancelScope(shield=True):
            piece = await anext(pieces, None)
        if piece is None:
            return
        yield piece
