import asyncio

from sqlalchemy import select

from app.db.tables import click_log
from app.engine import flag
from app.services import upkeep
from app.services.upkeep import Pruned, prune
from tests.support.api import ok, running_app


async def test_prune_drops_only_what_nobody_will_ask_for(ada, clock, monkeypatch):
    monkeypatch.setattr("app.db.statements._ROWS_AT_ONCE", 2)
    await ada.new_game()
    await ada.daily("2026-06-16")
    await ada.resign(await ada.new_game())
    kept = [
        ok(await ada.try_moves(await ada.new_game(), flag(0, 0), key="old"))["game"],
        await ada.begin(await ada.new_game()),
        await ada.win(await ada.new_game(), clock),
        await ada.daily("2026-06-01", offline=True),
        await ada.resign(await ada.new_game()),
    ]
    await ada.share(kept[-1])
    clock.advance(days=2)
    kept.append(await ada.new_game())
    clock.advance(days=29)
    fresh = ok(await ada.try_moves(kept[0], flag(1, 1), key="fresh"))
    clock.advance(hours=23)

    assert await prune(ada.services) == Pruned(idempotency_records=1, games=3)
    assert {game["id"] for game in await ada.read_all("/v1/games")} == {game["id"] for game in kept}
    assert ok(await ada.try_moves(kept[0], flag(1, 1), key="fresh")) == fresh


async def test_the_command_prunes_by_the_real_clock(sqlite_url, clock, minesweeper):
    clock.set("2020-01-01T00:00Z")
    async with running_app(sqlite_url, clock) as api:
        ada = await api.sign_up()
        ok(await ada.try_moves(await ada.new_game(), flag(0, 0), key="k"))
        assert minesweeper(sqlite_url, "prune") == (
            0,
            "Dropped idempotency records: 1. Games: 0.\n",
        )
        assert await api.rows(select(click_log.c.clicks, click_log.c.key)) == [("flag 0 0 0", None)]


async def test_a_running_server_prunes_by_itself(database_url, clock, monkeypatch):
    monkeypatch.setattr(upkeep, "_SECONDS_BETWEEN_PRUNINGS", 0.01)
    async with running_app(database_url, clock) as api:
        ada, body = await api.sign_up(), {"mode": "beginner"}
        await ada.post("/v1/games", json=body, headers={"Idempotency-Key": "k"})
        only_joined, played = await ada.new_challenge(), await ada.new_challenge()
        ok(await ada.post(f"/v1/challenges/{only_joined['id']}/players"))
        attempt = await ada.attempt(played)
        clock.advance(days=31)
        still_open = await ada.new_challenge()
        async with asyncio.timeout(60):
            while len(await ada.read_all("/v1/games")) > 1:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert [game["id"] for game in await ada.read_all("/v1/games")] == [attempt["id"]]
        challenges = await ada.read_all("/v1/challenges")
        assert [each["id"] for each in challenges] == [still_open["id"], played["id"]]
        assert await api.rows(select(click_log)) == []
