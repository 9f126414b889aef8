import asyncio

import pytest

from app import engine
from app.engine import dig, flag
from tests.support.api import ok, refusal, running_app, winning_digs

TODAY = "2026-06-15"


@pytest.fixture
async def boards(sqlite_url, clock):
    """For what does not depend on the kind of database."""
    async with running_app(sqlite_url, clock) as api:
        yield api


async def test_everyone_starts_from_the_published_board(api, ada):
    daily = await api.read("/v1/daily")
    assert await api.read(f"/v1/daily/{TODAY}") == {**daily, "next_at": None}
    assert (daily["width"], daily["height"], daily["mines"]) == (16, 16, 40)
    for player in [ada, await api.sign_up()]:
        game = await player.daily()
        assert (game["board"], game["status"], game["layout"]) == (daily["board"], "ready", None)
        assert (game["mode"], game["date"], game["attempt"]) == ("daily", TODAY, 1)
    assert (await api.read("/v1/daily/2026-06-14"))["board"] != daily["board"]


async def test_today_is_the_zones_own_date(boards, clock):
    for now, tz, date, next_at in [
        ("2026-06-15T23:59:59Z", "UTC", "2026-06-15", "2026-06-16T00:00:00Z"),
        ("2026-06-15T10:00Z", "Pacific/Kiritimati", "2026-06-16", "2026-06-16T10:00:00Z"),
        ("2026-06-15T10:00Z", "Pacific/Pago_Pago", "2026-06-14", "2026-06-15T11:00:00Z"),
        ("2026-06-15T11:59Z", "Etc/GMT+12", "2026-06-14", "2026-06-15T12:00:00Z"),
        ("2026-06-15T18:15Z", "Asia/Kathmandu", "2026-06-16", "2026-06-16T18:15:00Z"),
        # Days of 23 and 25 hours, and the eve of one that begins at 01:00.
        ("2026-03-08T05:00Z", "America/New_York", "2026-03-08", "2026-03-09T04:00:00Z"),
        ("2026-11-01T04:00Z", "America/New_York", "2026-11-01", "2026-11-02T05:00:00Z"),
        ("2026-09-06T03:59Z", "America/Santiago", "2026-09-05", "2026-09-06T04:00:00Z"),
    ]:
        clock.set(now)
        daily = await boards.read("/v1/daily", tz=tz)
        assert (daily["date"], daily["next_at"]) == (date, next_at)


async def test_bad_zones_and_dates_are_refused(boards):
    for tz in ["", "Mars/Olympus", "Europe", "../UTC", "zone.tab", "localtime", "UTC\0", "a" * 999]:
        assert refusal(await boards.get("/v1/daily", params={"tz": tz})) == (422, "invalid_request")
    for date in ["today", "2026-6-1", "2026-02-30", "1781481600", "2026-06-15T00:00:00"]:
        assert refusal(await boards.get(f"/v1/daily/{date}")) == (422, "invalid_request")


async def test_a_date_opens_with_the_earliest_zone_and_stays_open(ada, clock):
    clock.set("2026-06-15T09:59:59Z")
    for date in ["2026-06-16", "2025-12-31", "0001-01-01", "9999-12-31"]:
        for response in [
            await ada.get(f"/v1/daily/{date}"),
            await ada.post(f"/v1/daily/{date}/games"),
            await ada.get(f"/v1/daily/{date}/leaderboard"),
            await ada.get(f"/v1/daily/{date}/leaderboard/me"),
        ]:
            assert refusal(response) == (404, "daily_not_open")
            assert response.headers["cache-control"] == "no-store"
    clock.advance(seconds=1)
    assert (await ada.daily("2026-06-16"))["ranked"]
    assert (await ada.daily("2026-01-01"))["unranked_reason"] == "archive"


async def test_a_cache_keeps_todays_board_no_longer_than_today(boards, clock):
    clock.set("2026-06-15T21:59:00.5Z")
    path = "/v1/daily?tz=Europe/Paris"
    first = await boards.get(path)
    assert first.headers["cache-control"] == "public, max-age=59, must-revalidate"
    etag = first.headers["etag"]
    assert (await boards.head(path)).headers["etag"] == etag
    for known in [etag, f'"other", W/{etag}', "*"]:
        again = await boards.get(path, headers={"If-None-Match": known})
        assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", etag)

    clock.advance(minutes=1)
    assert ok(await boards.get(path, headers={"If-None-Match": etag}), 200)["date"] == "2026-06-16"
    dated = await boards.get(f"/v1/daily/{TODAY}")
    assert dated.headers["cache-control"] == "public, max-age=86400, must-revalidate"
    assert dated.headers["etag"] != etag


async def test_a_stored_board_survives_a_change_of_secret(database_url, clock):
    async def board(date, daily_secret=None):
        async with running_app(database_url, clock, daily_secret=daily_secret) as api:
            return (await api.read(f"/v1/daily/{date}"))["board"]

    assert await board(TODAY) == await board(TODAY, daily_secret="another")
    later = await board("2026-06-16", daily_secret="another")
    assert later == engine.daily_game(clock().date().replace(day=16), "another").board


async def test_each_installation_makes_its_own_secret(tmp_path, clock):
    layouts = []
    for name in "ab":
        async with running_app(f"sqlite:///{tmp_path / name}", clock, daily_secret=None) as api:
            layouts.append((await (await api.sign_up()).daily(offline=True))["layout"])
    assert layouts[0] != layouts[1]


async def test_there_is_one_unfinished_attempt_however_many_devices_ask(ada):
    for attempt in [1, 2]:
        responses = await asyncio.gather(*(ada.post(f"/v1/daily/{TODAY}/games") for _ in range(6)))
        assert sorted(response.status_code for response in responses) == [200] * 5 + [201]
        [(game_id, number)] = {(ok(each)["id"], ok(each)["attempt"]) for each in responses}
        assert number == attempt
        await ada.lose({"id": game_id})


@pytest.mark.parametrize("ending", ["lost", "resigned"])
async def test_no_route_gives_away_a_live_dates_mines(ada, clock, ending):
    game = await ada.begin(await ada.daily())
    state = await ada.state(game)
    _, safe_x, safe_y = winning_digs(state)[0]
    mine_y, mine_x = divmod(state.layout.numbers.index(b"*"), 16)
    before = await ada.play(game, flag(safe_x, safe_y))
    board = [list(row) for row in before["board"]]
    path, key = f"/v1/games/{game['id']}", {"Idempotency-Key": "k"}

    async def end():
        if ending == "resigned":
            return ok(await ada.post(f"{path}/resign", headers=key))
        result = ok(await ada.try_moves(game, dig(mine_x, mine_y), key="k"))
        assert result["changes"] == [{"x": mine_x, "y": mine_y, "value": "X"}]
        board[mine_y][mine_x] = "X"
        return result["game"]

    for shown in [
        await end(),
        await end(),
        await ada.read(path),
        *await ada.read_all("/v1/games"),
        (await ada.try_moves(game, dig(0, 0))).json()["game"],
        (await ada.post(f"{path}/resign")).json()["game"],
        (await ada.post(f"{path}/hint")).json()["game"],
    ]:
        assert (shown["status"], shown["board"]) == (ending, ["".join(row) for row in board])
        assert (shown["stats"], shown["layout"], shown["mines_left"]) == (None, None, 39)
    for route in ["replay", "review"]:
        assert refusal(await ada.get(f"{path}/{route}")) == (409, "daily_still_live")

    clock.set("2026-06-16T11:59:59Z")
    assert (await ada.read(path))["stats"] is None
    clock.advance(seconds=1)
    revealed = await ada.read(path)
    assert {"*", "W"} <= set("".join(revealed["board"]))
    assert revealed["stats"]["clicks"] >= 2


async def test_clearing_a_date_reveals_its_lost_attempts_to_that_player_only(api, ada, clock):
    bob = await api.sign_up()
    lost = [await player.lose(await player.daily()) for player in (ada, bob)]
    await ada.win(await ada.daily(), clock)
    assert "*" in "".join((await ada.read(f"/v1/games/{lost[0]['id']}"))["board"])
    assert await bob.read(f"/v1/games/{lost[1]['id']}") == lost[1]


@pytest.fixture
async def trusted(database_url, clock):
    """A player on a server that hands out the real layout."""
    async with running_app(database_url, clock, offline_daily=True) as api:
        yield await api.sign_up()


async def test_offline_applies_to_the_unfinished_attempt_and_later_ones(trusted, clock):
    ada = trusted
    online = await ada.begin(await ada.daily())
    offline = ok(await ada.post(f"/v1/daily/{TODAY}/games", json={"offline": True}), 200)
    assert (offline["id"], offline["version"]) == (online["id"], online["version"] + 1)
    assert offline["layout"] == (await ada.state(online)).layout.rows
    assert await ada.daily(offline=True) == await ada.daily() == offline

    await ada.resign(offline)
    won = await ada.win(await ada.daily(), clock)
    assert (won["attempt"], won["unranked_reason"]) == (2, "offline")
    assert won["layout"] == offline["layout"]
    assert [won[time] for time in ("started_at", "finished_at", "elapsed_ms")] == [None] * 3
    assert won["stats"]["bbbv_per_second"] is None
    assert await ada.read_all(f"/v1/daily/{TODAY}/leaderboard") == []


async def test_going_offline_leaves_a_finished_result_standing(trusted, clock):
    ada = trusted
    won = await ada.win(await ada.daily(), clock)
    await ada.finish(await ada.daily(offline=True))
    assert await ada.read(f"/v1/games/{won['id']}") == won
    [entry] = await ada.read_all(f"/v1/daily/{TODAY}/leaderboard")
    assert (entry["game_id"], (await ada.stats())["games_won"]) == (won["id"], 1)


async def test_the_calendar_has_each_date_played(api, ada, clock):
    await (await api.sign_up()).daily("2026-06-10")
    await ada.new_game()
    await ada.win(await ada.daily("2026-06-15"), clock, seconds=75)
    await ada.finish(await ada.daily("2026-06-15"))
    await ada.finish(await ada.daily("2026-06-01"))
    await ada.lose(await ada.daily("2026-06-16"))
    days = await ada.read_all("/v1/players/me/daily", limit=2)
    assert [tuple(day.values()) for day in days] == [
        ("2026-06-01", 1, True, False, None),
        ("2026-06-15", 2, True, True, 75_000),
        ("2026-06-16", 1, False, False, None),
    ]
    assert await ada.read_all("/v1/players/me/daily", **{"from": TODAY, "to": TODAY}) == [days[1]]
    backwards = await ada.get("/v1/players/me/daily?from=2026-06-02&to=2026-06-01")
    assert refusal(backwards) == (422, "invalid_request")
