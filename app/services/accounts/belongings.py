"""How a feature declares what becomes of its players' rows. `player_data` calls all of them."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from dataclasses import asdict, dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import Runtime
from app.services.accounts import erasure_marks, store
from app.services.accounts.player import Account, Player


@dataclass(frozen=True, slots=True)
class Piece:
    """Some lines of an export, all of one `type`. Without `size`, they are written in a thread."""

    type: str
    lines: Iterable[Mapping[str, object]]
    # Their cells and moves.
    size: int | None = None


@dataclass(frozen=True, slots=True)
class Belongings:
    """`merge` gets the guest and then the player who absorbs them. All players are locked."""

    # A test fails for a table that refers to players or their games and that no feature names.
    tables: tuple[str, ...] = ()
    merge: Callable[[Runtime, AsyncConnection, Account, Account], Awaitable[None]] | None = None
    erase: Callable[[Runtime, AsyncConnection, Account], Awaitable[None]] | None = None
    export: Callable[[Runtime, Account], AsyncIterator[Piece]] | None = None


async def _merge(_: Runtime, connection: AsyncConnection, guest: Account, account: Account) -> None:
    await store.move_tokens(connection, guest.id, to=account.id)
    await store.mark_merged(connection, guest.id, account.id)


async def _erase(_: Runtime, connection: AsyncConnection, account: Account) -> None:
    sanctions = [name for name in erasure_marks.SANCTIONS if getattr(account, name)]
    await erasure_marks.leave(connection, account.external_id, dict.fromkeys(sanctions))
    await store.mark_erased(connection, account.id)


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    player = Player(account.id, account.name, account.kind, account.created_at)
    yield Piece("player", [asdict(player) | {"external_id": account.external_id}])
    async with runtime.db.read() as connection:
        rows = await store.list_tokens(connection, account.id)
    tokens = [{"id": row.id, "created_at": row.created_at, "label": row.label} for row in rows]
    yield Piece("token", tokens)


BELONGINGS = Belongings(("players", "tokens"), _merge, _erase, _export)
