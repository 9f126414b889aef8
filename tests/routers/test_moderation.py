import asyncio
import json

import pytest
from sqlalchemy import select

from app.db.tables import metadata
from app.errors import DatabaseUnavailable
from app.services.games import store
from app.services.upkeep import prune
from tests.support.api import HOST_KEY, Host, ok, refusal, running_app


async def test_a_host_finds_a_suspect_and_looks_at_their_games(host, clock):
    user, guest = await host.log_in("user/1 é"), await host.sign_up()
    [found] = await host.read_all("/v1/host/players", external_id="user/1 é")
    assert (found["id"], found["external_id"], found["hidden"]) == (user.id, "user/1 é", False)
    everyone = await host.read_all("/v1/host/players", limit=1)
    assert [each["id"] for each in everyone] == sorted([user.id, guest.id])

    won, playing = await user.win(await user.daily(), clock), await user.new_game()
    assert await host.read_all(f"/v1/host/players/{user.id}/games") == await user.read_all(
        "/v1/games"
    )
    replay = await host.read(f"/v1/host/games/{won['id']}/replay")
    assert replay == await user.read(f"/v1/games/{won['id']}/replay")
    response = await host.get(f"/v1/host/games/{playing['id']}/replay")
    assert refusal(response) == (409, "game_not_finished")
    for path in ["players/%00", "players/x/games", "games/%00/replay"]:
        assert refusal(await host.get(f"/v1/host/{path}")) == (404, "not_found")


async def test_a_locked_name_is_the_hosts_to_change(host):
    user = await host.log_in("user-1")
    assert (await host.change(user, name="Tamed", name_locked=True))["name"] == "Tamed"
    assert refusal(await user.patch("/v1/players/me", json={"name": "Rude"})) == (
        403,
        "name_locked",
    )
    assert (await host.change(user, name=None))["name_locked"]
    response = await host.patch(f"/v1/host/players/{user.id}", json={"name": "\u3164"})
    assert refusal(response) == (422, "invalid_request")
    await host.change(user, name_locked=False)
    assert ok(await user.patch("/v1/players/me", json={"name": "Kind"}))["name"] == "Kind"


async def test_a_mended_date_joins_a_streak_but_adds_no_win_and_reveals_nothing(host, clock):
    user = await host.log_in("user-1")
    await user.win(await user.daily("2026-06-16"), clock)
    lost = await user.lose(await user.daily("2026-06-15"))
    for day in ["2026-06-15", "2026-06-15", "2026-06-14"]:
        await host.mend(user, day)
    stats = await user.stats()
    assert (stats["games_won"], stats["streak"]["current"]) == (1, 3)
    assert await user.read(f"/v1/games/{lost['id']}") == lost
    calendar = await user.read_all("/v1/players/me/daily", limit=1)
    assert [(each["attempts"], each["cleared"], each["counted"]) for each in calendar] == [
        (0, False, True),
        (1, False, True),
        (1, True, True),
    ]
    response = await host.put(f"/v1/host/players/{user.id}/counted-dates/2026-06-17")
    assert refusal(response) == (404, "daily_not_open")

    await user.win(await user.daily("2026-06-15"), clock)
    assert (await user.stats())["games_won"] == 2


@pytest.mark.parametrize("returns_as", ["new", "guest"])
async def test_erasing_launders_neither_a_ban_nor_a_board_that_was_seen(host, clock, returns_as):
    cheat = await host.log_in("user-4711")
    challenge = await (await host.sign_up()).new_challenge()
    await cheat.win(await cheat.daily(), clock)
    await cheat.attempt(challenge)
    await host.change(cheat, hidden=True)
    for _ in range(2):
        assert (await cheat.delete("/v1/players/me")).status_code == 204
        guest = await host.sign_up() if returns_as == "guest" else None
        if guest:
            assert (await guest.win(await guest.daily(), clock))["ranked"]
        cheat = await host.log_in("user-4711", guest)

    assert (await host.read(f"/v1/host/players/{cheat.id}"))["hidden"]
    await host.change(cheat, hidden=False)
    for game in [await cheat.daily(), await cheat.attempt(challenge)]:
        assert (await cheat.win(game, clock))["unranked_reason"] == "retry"
    assert await host.read_all("/v1/daily/2026-06-15/leaderboard") == []
    assert (await cheat.daily("2026-06-16"))["ranked"]

    assert (await host.delete(f"/v1/host/players/{cheat.id}")).status_code == 204
    tables = [table for table in metadata.sorted_tables if table.name != "host_events"]
    assert "user-4711" not in repr([await host.rows(select(table)) for table in tables])
    assert not (await host.change(await host.log_in("user-4711")))["hidden"]


async def test_an_erasure_that_is_cut_off_takes_effect_at_once_and_is_finished_later(
    host, clock, monkeypatch
):
    async def crash(*_):
        raise DatabaseUnavailable("A crash.")

    user = await host.log_in("user-1")
    won = await user.win(await user.new_game(), clock)
    share = await user.share(won)
    with monkeypatch.context() as broken:
        broken.setattr(store, "delete_games", crash)
        assert (await user.delete("/v1/players/me")).status_code == 503
    assert (await user.get("/v1/players/me")).status_code == 401
    for path in [f"players/{user.id}", f"shares/{share['id']}", f"host/games/{won['id']}/replay"]:
        assert refusal(await host.get(f"/v1/{path}")) == (404, "not_found")
    assert await host.read_all("/v1/leaderboards/wins") == []

    clock.advance(days=31)
    await prune(host.services)
    assert not any([await host.rows(select(table)) for table in metadata.sorted_tables])


async def test_the_commands_do_what_the_routes_do(host, database_url, minesweeper, monkeypatch):
    monkeypatch.setenv("MINESWEEPER_HOST_KEY", HOST_KEY)
    user = await host.log_in("user-1")

    async def players(*arguments):
        return await asyncio.to_thread(minesweeper, database_url, "players", *arguments)

    for action in [
        ["rename", user.id, "Tamed"],
        ["lock", user.id],
        ["mend", user.id, "2026-01-01"],
    ]:
        assert (await players(*action))[0] == 0
    found = json.loads((await players("find", "user-1"))[1])
    assert (found["id"], found["name"], found["name_locked"]) == (user.id, "Tamed", True)
    assert (await user.stats())["streak"]["best"] == 1
    for wrong in [
        ["rename", user.id, "\u2800"],
        ["mend", user.id, "1"],
        ["find", "x"],
        ["erase", "x"],
    ]:
        status, printed = await players(*wrong)
        assert (status, printed.count("\n")) == (1, 1)
    assert (await players("erase", user.id))[0] == 0
    assert [each["type"] for each in (await host.events())[0]] == ["date_counted", "player_erased"]


async def test_the_previous_key_works_during_a_rotation():
    async with running_app("sqlite://", host_key="new", host_key_previous=HOST_KEY) as api:
        await Host(api.app).log_in("user-1")
        await api.as_host_user("new", "user-1")
    async with running_app("sqlite://", host_key="new") as api:
        assert refusal(await Host(api.app).try_log_in("user-1")) == (401, "unauthorized")


async def test_a_host_can_turn_guests_off():
    async with running_app("sqlite://", host_key=HOST_KEY, guests="off") as api:
        assert refusal(await api.post("/v1/players")) == (403, "sign_up_disabled")
        await (await Host(api.app).log_in("user-1")).new_game()
