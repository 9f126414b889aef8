import asyncio

import pytest

from tests.support.api import ok, running_app, winning_digs


async def streak(player):
    return tuple((await player.stats())["streak"].values())


async def clear(player, date, **fields):
    return await player.finish(await player.daily(date, **fields))


async def test_a_game_belongs_to_its_date_and_not_to_the_moment_it_ends(ada, clock):
    clock.set("2026-06-15T23:59Z")
    won = await ada.win(await ada.daily("2026-06-15"), clock, seconds=120)
    assert (won["finished_at"], won["ranked"]) == ("2026-06-16T00:01:00Z", True)
    assert await streak(ada) == (1, 1, "2026-06-15")


@pytest.mark.parametrize(
    ("tz", "start"),
    [
        ("America/New_York", "2026-03-07T12:00Z"),
        ("America/New_York", "2026-10-31T12:00Z"),
        ("America/Santiago", "2026-09-05T12:00Z"),
        ("Pacific/Kiritimati", "2026-06-15T12:00Z"),
        ("Pacific/Pago_Pago", "2026-06-15T12:00Z"),
    ],
)
@pytest.mark.parametrize("when", ["first second", "last second"])
async def test_a_streak_follows_the_players_own_calendar(sqlite_url, clock, tz, start, when):
    clock.set(start)
    async with running_app(sqlite_url, clock) as api:
        ada = await api.sign_up()
        for days in range(1, 5):
            today = await api.read("/v1/daily", tz=tz)
            if when == "last second":
                clock.set(today["next_at"])
                clock.advance(seconds=-1)
            await clear(ada, today["date"])
            clock.set(today["next_at"])
            assert await streak(ada) == (days, days, today["date"])


@pytest.mark.parametrize("order", [1, -1])
async def test_two_live_dates_count_in_either_order(ada, order):
    for date in ["2026-06-15", "2026-06-16"][::order]:
        await clear(ada, date)
    assert await streak(ada) == (2, 2, "2026-06-16")


async def test_three_live_dates_count_at_the_same_moment(ada, clock):
    clock.set("2026-06-15T11:00Z")
    games = [await ada.daily(f"2026-06-{day}") for day in (14, 15, 16)]
    await asyncio.gather(*map(ada.finish, games))
    assert await streak(ada) == (3, 3, "2026-06-16")
    for name in ["streak", "wins"]:
        assert (await ada.read(f"/v1/leaderboards/{name}/me"))["entry"]["value"] == 3


async def test_a_missed_date_ends_the_streak_with_no_write(ada, clock):
    await clear(ada, "2026-06-15")
    await clear(ada, "2026-06-16")
    clock.set("2026-06-18T11:59:59Z")
    assert await streak(ada) == (2, 2, "2026-06-16")
    clock.advance(seconds=1)
    assert await streak(ada) == (0, 2, "2026-06-16")

    await clear(ada, "2026-06-18")
    assert await streak(ada) == (1, 2, "2026-06-18")
    entry = (await ada.read("/v1/leaderboards/streak/me"))["entry"]
    assert (entry["value"], entry["achieved_at"]) == (2, "2026-06-15T12:00:00Z")


@pytest.mark.parametrize(
    ("offline", "sent_at", "counts"),
    [
        (False, "2026-06-16T11:59:59Z", True),
        (False, "2026-06-16T12:00:00Z", False),
        (True, "2026-06-23T11:59:59Z", True),
        (True, "2026-06-23T12:00:01Z", False),
    ],
)
async def test_a_clear_counts_until_its_deadline(ada, clock, offline, sent_at, counts):
    game = await ada.daily("2026-06-15", offline=offline)
    clock.set(sent_at)
    await ada.finish(game)
    stats = await ada.stats()
    assert stats["games_won"] == stats["streak"]["best"] == counts


async def test_a_late_offline_clear_joins_two_runs(ada, clock):
    await clear(ada, "2026-06-15")
    pocketed = await ada.daily("2026-06-16", offline=True)
    clock.set("2026-06-18T00:00Z")
    await clear(ada, "2026-06-17")
    assert await streak(ada) == (1, 1, "2026-06-17")
    await ada.finish(pocketed)
    assert await streak(ada) == (3, 3, "2026-06-17")


async def test_an_archive_clear_does_not_count_even_offline(ada, clock):
    await ada.daily("2026-06-15")
    clock.set("2026-06-16T12:00Z")
    await clear(ada, "2026-06-15", offline=True)
    await clear(ada, "2026-06-14", offline=True)
    await clear(ada, "2026-06-13")
    assert await streak(ada) == (0, 0, None)
    assert (await ada.stats())["games_won"] == 0


async def test_after_a_daily_win_the_current_streak_is_the_run_that_holds_its_date(ada, clock):
    for day in "13", "14", "15", "17":
        clock.set(f"2026-06-{day}T01:00Z")
        game = await ada.daily(f"2026-06-{day}")
        won = ok(await ada.try_moves(game, *winning_digs(await ada.state(game))))
    assert won["outcome"]["streak"] == {"current": 1, "best": 3, "last_cleared": "2026-06-17"}
