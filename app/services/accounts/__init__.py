"""Players, and the tokens and codes that prove who they are."""

from app.services.accounts import erasure_marks, store
from app.services.accounts.player import Account, Departure, Player, Session, new_account
from app.services.accounts.players import (
    NO_SUCH_PLAYER,
    find_owner,
    get,
    is_same_person,
    lock,
    rename,
    write_as,
)
from app.services.accounts.recovery import new_recovery_code, recover
from app.services.accounts.sessions import WAYS_BACK, Sessions
from app.services.accounts.token_owners import TokenOwners
from app.services.accounts.tokens import IssuedToken, add_token, issue, list_tokens, revoke, sign_up

__all__ = [
    "NO_SUCH_PLAYER",
    "WAYS_BACK",
    "Account",
    "Departure",
    "IssuedToken",
    "Player",
    "Session",
    "Sessions",
    "TokenOwners",
    "add_token",
    "erasure_marks",
    "find_owner",
    "get",
    "is_same_person",
    "issue",
    "list_tokens",
    "lock",
    "new_account",
    "new_recovery_code",
    "recover",
    "rename",
    "revoke",
    "sign_up",
    "store",
    "write_as",
]
