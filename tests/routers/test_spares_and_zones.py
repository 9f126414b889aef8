import asyncio
import zoneinfo
from importlib.resources import files

import pytest

from app.runtime import zones
from tests.support.api import ok, refusal, running_app, winning_digs


async def spares(player, days):
    return ok(await player.post("/v1/daily/spares", json={"days": days}))["items"]


async def test_a_weeks_trip_keeps_the_streak(database_url, clock):
    async with running_app(database_url, clock, offline_daily=False) as api:
        ada = await api.sign_up()
        week, again = await asyncio.gather(spares(ada, 7), spares(ada, 8))
        assert week == again[:7]
        assert [game["date"] for game in week] == [f"2026-06-{day}" for day in range(15, 22)]
        assert {(game["mode"], game["unranked_reason"]) for game in week} == {("spare", "offline")}
        daily = await ada.daily()
        assert (daily["attempt"], daily["ranked"]) == (1, True)
        layouts = [(await ada.state(daily)).layout.rows, *(game["layout"] for game in week)]
        assert len(set(map(tuple, layouts))) == 8

        response = await ada.try_moves(week[2], *winning_digs(await ada.state(week[2])))
        assert refusal(response) == (409, "spare_too_early")
        await ada.finish(week[0])
        lost = await ada.lose(daily)
        assert "*" not in "".join(lost["board"])

        clock.set("2026-06-22T12:00Z")
        for game in week[1:]:
            await ada.finish(game)
        await ada.win(await ada.daily("2026-06-22"), clock)
        await ada.finish(again[7])
        stats = await ada.stats()
        assert (stats["games_won"], stats["streak"]["current"]) == (8, 8)
        assert len(await ada.read_all("/v1/games", mode="spare")) == 8


async def test_offline_play_at_a_live_date_gets_a_spare_and_never_the_real_layout(ada, clock):
    for day, spare in zip(["2026-06-15", "2026-06-16"], await spares(ada, 2), strict=True):
        attempt = await ada.daily(day)
        assert await ada.daily(day, offline=True) == spare
        assert spare["layout"] != (await ada.state(attempt)).layout.rows
        assert await ada.daily(day) == attempt
    assert (await ada.finish(spare))["unranked_reason"] == "offline"
    assert (await ada.stats())["streak"]["last_cleared"] == "2026-06-16"
    assert (await ada.daily(day, offline=True))["id"] == spare["id"]
    response = await ada.get(f"/v1/games/{(await ada.resign(attempt))['id']}/replay")
    assert refusal(response) == (409, "daily_still_live")
    assert (await ada.win(await ada.daily(), clock))["ranked"]


async def test_a_lost_spare_is_replaced(ada):
    path, body = "/v1/daily/2026-06-15/games", {"offline": True}
    lost = await ada.lose(ok(await ada.post(path, json=body), 201))
    second = ok(await ada.post(path, json=body), 201)
    assert second["layout"] != lost["layout"]
    assert [ok(await ada.post(path, json=body), 200)] == await spares(ada, 1) == [second]


async def test_offline_play_in_the_archive_gets_the_real_layout(ada):
    online = await ada.daily("2026-06-01")
    offline = await ada.daily("2026-06-01", offline=True)
    assert (offline["id"], offline["layout"]) == (
        online["id"],
        (await ada.state(online)).layout.rows,
    )


@pytest.mark.parametrize(
    ("sent_at", "best"), [("2026-06-23T12:00Z", 1), ("2026-06-23T12:00:01Z", 0)]
)
async def test_a_spare_counts_until_a_week_after_its_date_closes(sqlite_api, clock, sent_at, best):
    ada = await sqlite_api.sign_up()
    [spare] = await spares(ada, 1)
    assert await ada.read_all("/v1/players/me/daily") == []
    clock.set(sent_at)
    await ada.finish(spare)
    assert (await ada.stats())["streak"]["best"] == best
    [played] = await ada.read_all("/v1/players/me/daily")
    assert (played["attempts"], played["cleared"], played["counted"]) == (0, True, bool(best))
    for days in [0, 15]:
        response = await ada.post("/v1/daily/spares", json={"days": days})
        assert response.json()["errors"][0]["field"] == "days"


async def test_offsets_are_read_as_phones_send_them(sqlite_api):
    async def next_at(tz):
        return ok(await sqlite_api.get(f"/v1/daily?tz={tz}"))["next_at"]

    for tz in ["GMT%2B08:00", "GMT+08:00", "UTC+8", "utc%2B8", "%2B08", "+0800", "Etc/GMT-8"]:
        assert await next_at(tz) == "2026-06-15T16:00:00Z"
    assert await next_at("+05:30") == "2026-06-15T18:30:00Z"
    assert await next_at("GMT-03:30") == await next_at("UTC−3:30") == "2026-06-16T03:30:00Z"
    assert await next_at("Etc/GMT+8") == "2026-06-16T08:00:00Z"
    assert {await next_at(tz) for tz in ["Z", "utc", "UTC"]} == {"2026-06-16T00:00:00Z"}
    for tz in ["GMT+15", "-12:01", "UTC+8:60", "8", "GMT+", "+\uff18"]:
        assert refusal(await sqlite_api.get(f"/v1/daily?tz={tz}")) == (422, "invalid_request")


async def test_zones_come_from_the_package_whatever_the_system_has(sqlite_api, tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Tokyo").write_bytes(files("tzdata.zoneinfo").joinpath("UTC").read_bytes())
    zoneinfo.reset_tzpath([tmp_path])
    zoneinfo.ZoneInfo.clear_cache()
    zones._named.cache_clear()
    try:
        today = await sqlite_api.read("/v1/daily", tz="Asia/Tokyo")
    finally:
        zoneinfo.reset_tzpath()
    assert today["next_at"] == "2026-06-15T15:00:00Z"
