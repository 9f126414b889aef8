"""Logs as one JSON object a line, each with the id of the request that caused it."""

import asyncio
import logging
import sys
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# Workers share one pipe, in which writes of more than 4 KiB could be interleaved.
_LINES_A_WRITE = 12


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {"message": record.getMessage()}
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        # A message may quote half a surrogate pair, which UTF-8 cannot hold.
        safe = {name: text.encode(errors="replace").decode() for name, text in fields.items()}
        return _line(record.levelname.lower(), safe)


class RequestLog:
    """A line for each request, while the logger `app.requests` is at `info`.

    A logging record and a write for each request would cost more than a quick route does. So the
    lines go straight to standard error, together, once for each turn of the event loop.
    """

    def __init__(self) -> None:
        self._logger = logging.getLogger("app.requests")
        self._lines: list[str] = []

    def add(self, fields: dict[str, Any]) -> None:
        if not self._logger.isEnabledFor(logging.INFO):
            return
        self._lines.append(_line("info", fields))
        if len(self._lines) == 1:
            asyncio.get_running_loop().call_soon(self._write)
        elif len(self._lines) == _LINES_A_WRITE:
            self._write()

    def _write(self) -> None:
        lines, self._lines = self._lines, []
        if lines:
            with suppress(OSError):  # A full disk must not fail requests.
                sys.stderr.write("\n".join(lines) + "\n")


def log_config(level: str) -> dict[str, Any]:
    """For `dictConfig`. Libraries stay at `warning`, because below it they log SQL values."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonFormatter}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "ERROR" if level == "error" else "WARNING"},
        "loggers": {"app": {"level": level.upper()}, "uvicorn": {"level": level.upper()}},
    }


def _line(level: str, fields: dict[str, Any]) -> str:
    line = {"time": datetime.now(UTC), "level": level, "request_id": request_id.get(), **fields}
    return to_json(line).decode()
