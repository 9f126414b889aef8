"""Starting a game for a date: an attempt at its board, or a spare that stands in for it."""

from datetime import timedelta
from random import SystemRandom

from app import engine
from app.errors import OfflineDisabled
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.services import accounts, games
from app.services.accounts import Player
from app.services.daily import store
from app.services.games import Answer, Contest, GameView


async def start_attempt(
    runtime: Runtime, *, player: Player, board: Contest, offline: bool, key: Key | None
) -> Answer:
    async def admit(*_: object) -> None:
        if offline and not runtime.settings.offline_daily:
            raise OfflineDisabled("This server has offline play turned off. Leave out `offline`.")

    return await games.start_attempt(
        runtime, player=player, contest=board, admit=admit, offline=offline, key=key
    )


async def take_spares(runtime: Runtime, *, player: Player, days: int) -> list[GameView]:
    """One for each date from today in UTC. Those that the player already has are given again."""
    today, no_guess = runtime.clock().date(), runtime.settings.daily_no_guess
    dates = [today + timedelta(days=ahead) for ahead in range(days)]
    async with runtime.db.read() as connection:
        spares = await store.find_spares(connection, player.id, dates)
    # Layouts are made before the lock is taken, as a no-guess one takes a turn at the solver.
    layouts = {
        day: await games.new_opened_layout(
            runtime, engine.INTERMEDIATE, SystemRandom(), no_guess=no_guess
        )
        for day in dates
        if day not in spares
    }
    if layouts:
        async with accounts.write_as(runtime.db, player.id) as (connection, account):
            now = runtime.clock()
            taken = await store.find_spares(connection, account.id, dates)
            new = [
                games.SPARE.start(state, day, account.id, now, no_guess=no_guess)
                for day, state in layouts.items()
                if day not in taken
            ]
            await games.require_room(runtime, connection, account, new_games=len(new))
            await games.store.insert_all(connection, new)
            spares |= await store.find_spares(connection, account.id, dates)
    return await games.show_rows(runtime, player.id, [spares[day] for day in dates])
