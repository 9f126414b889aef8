"""Ids of players, tokens and games."""

import re
import secrets

ID_PATTERN = "^[0-9a-f]{32}$"
_ID = re.compile(ID_PATTERN)


def new_id() -> str:
    return secrets.token_hex(16)


def as_id(text: str) -> str:
    """`text`, or if it is no id, one that matches no row. PostgreSQL refuses some text outright."""
    return text if _ID.fullmatch(text) else ""
