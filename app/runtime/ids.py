"""Ids of players, tokens, games and all else that a client names."""

import re
import secrets

ID_PATTERN = "^[0-9a-f]{32}$"
_ID = re.compile(ID_PATTERN)


def new_id() -> str:
    return secrets.token_hex(16)


def as_id(text: str) -> str:
    """Makes a caller's text safe to look up. PostgreSQL refuses a query that has a NUL in it."""
    return text if _ID.fullmatch(text) else ""
