"""Players, and the tokens and codes that prove who they are."""

from app.services.accounts import erasure_marks, store
from app.services.accounts.belongings import BELONGINGS, Belongings, Piece
from app.services.accounts.player import (
    Account,
    Departure,
    Player,
    Session,
    generated_name,
    new_account,
)
from app.services.accounts.players import (
    NO_SUCH_PLAYER,
    find_owner,
    get,
    is_same_person,
    lock,
    rename,
    write_as,
    write_for,
)
from app.services.accounts.recovery import new_recovery_code, recover
from app.services.accounts.token_owners import TokenOwners
from app.services.accounts.tokens import (
    IssuedToken,
    add_token,
    authenticate,
    issue,
    list_tokens,
    revoke,
    sign_up,
)
