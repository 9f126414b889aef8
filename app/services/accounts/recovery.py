"""Recovery codes: a way back to a player that a person can write down."""

import re
import secrets
import unicodedata

from app.errors import Unauthorized
from app.runtime import Runtime
from app.services.accounts import players, store, tokens
from app.services.accounts.player import Player
from app.services.accounts.tokens import IssuedToken

# Crockford's base 32, which has no two characters that look alike. Twenty of them are 100 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_GROUPS, _GROUP_LENGTH = 5, 4
_LOOKALIKES = str.maketrans("OIL", "011")


async def new_recovery_code(runtime: Runtime, *, player: Player) -> str:
    """The player's earlier codes stop working."""
    code = "-".join(
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )
    async with players.write_as(runtime.db, player.id) as (connection, account):
        await store.set_recovery_code(connection, account.id, _normalised(code))
    return code


async def recover(runtime: Runtime, *, code: str) -> IssuedToken:
    async with runtime.db.read() as connection:
        player_id = await store.find_by_recovery_code(connection, _normalised(code))
    if player_id is None:
        raise Unauthorized(
            "No player has this recovery code. Check each character. A newer code replaces an "
            "older one."
        )
    async with players.write_as(runtime.db, player_id) as (connection, account):
        return await tokens.add_token(connection, account, runtime.clock())


def _normalised(code: str) -> str:
    """The same however it was typed: in any case or width, with any spaces and dashes."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", code)).upper().translate(_LOOKALIKES)
