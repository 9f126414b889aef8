"""Logs as one JSON object a line, each with the id of the request that caused it."""

import logging
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import PurePath
from typing import Any

from pydantic_core import to_json

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    """A record can add fields to its line, with `extra={"fields": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.now(UTC),
            "level": record.levelname.lower(),
            "request_id": request_id.get(),
            "message": _encodable(record.getMessage()),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = _encodable(self.formatException(record.exc_info))
        return to_json(line).decode()


def log_config(level: str) -> dict[str, Any]:
    """For `dictConfig`. Libraries stay at `warning`, because below it they log SQL values."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonFormatter}},
        "filters": {"sockets": {"()": _QuietSockets}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "ERROR" if level == "error" else "WARNING"},
        "loggers": {
            "app": {"level": level.upper()},
            "uvicorn.error": {"level": level.upper(), "filters": ["sockets"]},
        },
    }


class _QuietSockets(logging.Filter):
    """Below `warning`, uvicorn logs a socket's URL and its messages, which can hold a token."""

    def filter(self, record: logging.LogRecord) -> bool:
        is_about_a_socket = PurePath(record.pathname).parent.name == "websockets"
        return record.levelno >= logging.WARNING or not is_about_a_socket


def _encodable(text: str) -> str:
    """A message may quote half a surrogate pair, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()
