import pytest

from app.engine import dig
from tests.support.api import ok, refusal, winning_digs


def summary(entries):
    return [(entry["rank"], entry["player"]["name"], entry["value"]) for entry in entries]


async def test_a_win_is_in_the_week_and_the_month_in_which_it_ended(api, ada, clock):
    async def values(name, period):
        entries = await api.read_all(f"/v1/leaderboards/{name}", period=period)
        assert (await ada.read(f"/v1/leaderboards/{name}/me", period=period))["items"] == entries
        return [entry["value"] for entry in entries]

    for end, seconds in [
        ("2026-12-31T23:59:59.999999Z", 20),
        ("2027-01-01T00:00:30Z", 30),
        ("2027-01-04T00:00Z", 40),
    ]:
        clock.set(end)
        clock.advance(seconds=-seconds)
        await ada.win(await ada.new_game(), clock, seconds)
    for period, best, wins in [
        ("all", [20_000], [3]),
        ("2026-W53", [20_000], [2]),
        ("2027-W01", [40_000], [1]),
        ("week", [40_000], [1]),
        ("2026-12", [20_000], [1]),
        ("month", [30_000], [2]),
        ("2031-W01", [], []),
    ]:
        assert (await values("beginner", period), await values("wins", period)) == (best, wins)
    [weekly] = await api.read_all("/v1/leaderboards/beginner", period="week")
    await api.read(f"/v1/games/{weekly['game_id']}/replay")


async def test_a_wrong_period_or_player_is_refused_by_name(sqlite_api):
    ada = await sqlite_api.sign_up()
    wrong = [
        "2027-W53",
        "2027-W00",
        "2027-13",
        "2027-3",
        "0000-01",
        "9999-12",
        "year",
        "",
        "2027-03\n",
    ]
    for path, query, field in [
        *(("leaderboards/wins", {"period": period}, "period") for period in wrong),
        ("leaderboards/streak", {"period": "week"}, "period"),
        ("daily/2026-06-15/leaderboard", {"period": "2026-06"}, "period"),
        ("leaderboards/wins", {"player_id": [ada.id] * 201}, "player_id"),
        ("leaderboards/wins", {"player_id": f"{ada.id},{ada.id}"}, "player_id"),
        ("leaderboards/wins", {"periods": "week"}, "periods"),
    ]:
        for ending in ["", "/me"]:
            response = await ada.get(f"/v1/{path}{ending}", params=query)
            assert refusal(response) == (422, "invalid_request"), query
            assert response.json()["errors"][0]["field"] == field


async def test_friends_are_ranked_among_themselves(host, clock):
    players = {name: await host.sign_up(name) for name in "abcde"}
    for seconds, player in enumerate(players.values(), 20):
        await player.win(await player.new_game(), clock, seconds)
    await host.change(players["c"], hidden=True)
    bot = await host.sign_up(kind="bot")
    await bot.win(await bot.new_game(), clock, 1)

    path = "/v1/leaderboards/beginner"
    friends = [*(players[name].id for name in "ecbb"), bot.id, "0" * 32]
    entries = await host.read_all(path, player_id=friends, period="week", limit=1)
    assert summary(entries) == [(1, "b", 21_000), (2, "e", 24_000)]
    assert [
        (await host.read(path, **query))["total"] for query in ({"player_id": friends}, {})
    ] == [2, 4]
    place = await players["d"].read(f"{path}/me", player_id=friends)
    assert summary(place["items"]) == [(1, "b", 21_000), (2, "d", 23_000), (3, "e", 24_000)]
    assert (place["entry"]["rank"], place["total"]) == (2, 3)


async def test_a_winning_move_tells_of_a_personal_best_and_the_streak(ada, clock):
    async def outcome(game, seconds):
        await ada.begin(game)
        clock.advance(seconds=seconds)
        digs = winning_digs(await ada.state(game))
        answer = ok(await ada.try_moves(game, *digs, key=game["id"]))
        assert ok(await ada.try_moves(game, *digs, key=game["id"])) == answer
        return answer["outcome"]["personal_best"], answer["outcome"]["streak"]["current"]

    assert [await outcome(await ada.new_game(), s) for s in (30, 30, 20)] == [
        (True, 0),
        (False, 0),
        (True, 0),
    ]
    assert await outcome(await ada.new_game(seed="a"), 10) == (False, 0)
    assert await outcome(await ada.daily(), 50) == (True, 1)
    assert await outcome(await ada.daily("2026-06-16"), 60) == (False, 2)
    for move in [dig(1, 0), dig(0, 0)]:
        assert ok(await ada.try_moves(await ada.on_layout("*.*."), move))["outcome"] is None


@pytest.mark.parametrize(
    ("now", "tz", "current"),
    [
        ("2026-06-17T07:00Z", None, 1),  # The missed 16th is still open in the Pacific.
        ("2026-06-17T07:00Z", "Europe/Paris", 0),
        ("2026-06-17T07:00Z", "GMT-10:00", 1),
        ("2026-06-15T05:00Z", "Pacific/Honolulu", 1),  # Their run is ahead of their own date.
    ],
)
async def test_with_a_zone_the_streak_is_as_the_player_sees_it(sqlite_api, clock, now, tz, current):
    ada = await sqlite_api.sign_up()
    await ada.win(await ada.daily(), clock)
    clock.set(now)
    for path in ["me", ada.id]:
        stats = await ada.read(f"/v1/players/{path}/stats", **{"tz": tz} if tz else {})
        assert stats["streak"] == {"current": current, "best": 1, "last_cleared": "2026-06-15"}
