"""Leaderboards by rules and by measure, records and history, and the ways of farming them."""

import asyncio

import pytest

from app import engine
from app.engine import dig, flag
from tests.support.api import HOST_KEY, Host, ok, refusal, running_app, winning_digs
from tests.support.recount import History, check_against_recount, check_days, records_of

EVERY_MEASURE = ["time", "flagless", "speed", "efficiency", "win_streak", "mastery"]
# Of the layout that `begin` plants in a beginner game.
BBBV = 11


@pytest.fixture
async def api(database_url, clock):
    async with running_app(database_url, clock, host_key=HOST_KEY) as api:
        yield api


async def begin(player, clock, **fields):
    """A second after whatever came before, so that the games have an order."""
    clock.advance(seconds=1)
    return await player.begin(await player.new_game(**fields))


async def finish(player, clock, game, seconds=60):
    """Returns the win's `outcome`."""
    clock.advance(seconds=seconds)
    return ok(await player.try_moves(game, *winning_digs(await player.state(game))))["outcome"]


async def play(player, clock, results, **fields):
    """Games that are won, lost or left unfinished, as in "WL?". Returns those that are left."""
    left = []
    for result in results:
        game = await begin(player, clock, **fields)
        if result == "W":
            await finish(player, clock, game)
        elif result == "L":
            await player.resign(game)
        else:
            left.append(game)
    return left


async def figures(player):
    """Started, won, the current streak, the best streak and mastery, under the standard rules."""
    [record] = (await player.read("/v1/players/me/records"))["items"]
    names = ("started", "won", "win_streak", "best_win_streak", "best_mastery")
    return tuple(record[name] for name in names)


async def values(api, **query):
    return [each["value"] for each in await api.read_all("/v1/leaderboards/beginner", **query)]


async def test_each_set_of_rules_has_its_own_leaderboards_and_bests(ada, clock):
    assert (await finish(ada, clock, await begin(ada, clock), 50))["records"] == EVERY_MEASURE
    for fields, seconds in [({"no_guess": True}, 20), ({"first_dig": "safe"}, 70)]:
        outcome = await finish(ada, clock, await begin(ada, clock, **fields), seconds)
        assert (outcome["personal_best"], outcome["records"]) == (True, EVERY_MEASURE)
    assert await values(ada) == [50_000]
    assert await values(ada, rules="no_guess") == [20_000]
    assert await values(ada, rules="classic", period="week") == [70_000]
    [stats] = (await ada.stats())["modes"]
    assert (stats["won"], stats["ranked_wins"], stats["best_ms"]) == (3, 1, 50_000)

    outcome = await finish(ada, clock, await begin(ada, clock, no_guess=True), 30)
    assert (outcome["personal_best"], outcome["records"]) == (False, ["win_streak", "mastery"])
    history = History(ada.id, await ada.read_all("/v1/games"))
    await check_against_recount(ada, [history])
    await check_days(ada, history)


async def test_each_measure_keeps_its_own_best_game_whose_replay_is_public(api, ada, clock):
    tidy = await begin(ada, clock)
    await finish(ada, clock, tidy, 40)
    clicks = (await ada.state(tidy)).clicks
    quick = await begin(ada, clock)
    y, x = divmod((await ada.state(quick)).layout.numbers.index(b"*"), 9)
    await ada.play(quick, flag(x, y), dig(x, y))
    outcome = await finish(ada, clock, quick, 10)
    assert outcome["records"] == ["time", "speed", "win_streak", "mastery"]

    for by, value, game_id in [
        ("time", 10_000, quick["id"]),
        ("flagless", 40_000, tidy["id"]),
        ("speed", BBBV * 100, quick["id"]),
        ("efficiency", round(BBBV * 1000 / clicks), tidy["id"]),
        ("win_streak", 2, None),
        ("mastery", 2, None),
    ]:
        entry = (await ada.read("/v1/leaderboards/beginner/me", by=by))["entry"]
        assert (entry["rank"], entry["value"], entry["game_id"]) == (1, value, game_id)
    ok(await api.get(f"/v1/games/{tidy['id']}/replay"))
    [record] = (await api.read(f"/v1/players/{ada.id}/records"))["items"]
    assert (record["best_flagless_ms"], record["best_speed"]) == (40_000, BBBV / 10)


async def test_a_higher_speed_comes_first_among_friends_too_and_can_be_hidden(api, clock):
    players = [await api.sign_up() for _ in range(3)]
    for player, seconds in zip(players, (20, 5, 10), strict=True):
        await finish(player, clock, await begin(player, clock), seconds)
    assert await values(api, by="speed", limit=1) == [BBBV * 200, BBBV * 100, BBBV * 50]
    query = {"by": "speed", "period": "month", "player_id": players[2].id}
    assert (await players[0].read("/v1/leaderboards/beginner/me", **query))["entry"]["rank"] == 2
    await Host(api.app).change(players[1], hidden=True)
    assert await values(api, by="speed") == [BBBV * 100, BBBV * 50]


async def test_a_choice_that_does_not_exist_is_refused_by_name(ada):
    for path, field in [
        ("leaderboards/expert?by=luck", "by"),
        ("leaderboards/expert/me?rules=mine", "rules"),
        ("leaderboards/wins?by=speed", "by"),
        ("leaderboards/streak/me?rules=classic", "rules"),
        ("leaderboards/expert?by=mastery&period=week", "period"),
        ("daily/2026-06-15/leaderboard?by=speed", "by"),
        ("players/me/history", "mode"),
        ("players/me/history?mode=daily", "mode"),
        ("players/me/history?mode=expert&form=2026-01-01", "form"),
        ("players/me/history?mode=expert&from=2026-01-02&to=2026-01-01", "from"),
        ("players/me/history?mode=expert&from=2025-01-01&to=2026-01-02", "from"),
    ]:
        response = await ada.get(f"/v1/{path}")
        assert refusal(response) == (422, "invalid_request"), path
        assert field in response.json()["detail"], path
    for dates in "from=0001-01-01", "to=0001-01-01", "from=9999-12-31", "to=9999-12-31":
        assert await ada.read(f"/v1/players/me/history?mode=expert&{dates}") == {"items": []}


async def test_abandoning_a_game_is_no_better_than_losing_it(ada, clock):
    await play(ada, clock, "WW?")
    assert await figures(ada) == (3, 2, 2, 2, 2)
    await play(ada, clock, "?")
    assert await figures(ada) == (4, 2, 0, 2, 2)
    await play(ada, clock, "W")
    assert await figures(ada) == (5, 3, 1, 2, 3)


async def test_a_game_whose_clock_never_started_is_not_counted(ada, clock):
    await play(ada, clock, "W")
    await ada.resign(await ada.play(await ada.new_game(), flag(0, 0)))
    await ada.new_game()
    await play(ada, clock, "W")
    assert await figures(ada) == (2, 2, 2, 2, 2)


async def test_seeds_chosen_difficulties_and_retries_gain_nothing(ada, clock):
    await play(ada, clock, "WL")
    before = await ada.read("/v1/players/me/records")
    await play(ada, clock, "W", seed="known")
    await play(ada, clock, "W", no_guess=True, difficulty="easy")
    await play(ada, clock, "W", mode="custom", width=9, height=9, mines=10)
    challenge = await ada.new_challenge()
    for _ in range(2):
        await ada.win(await ada.attempt(challenge), clock)
    await ada.lose(await ada.daily())
    await ada.win(await ada.daily(), clock)
    assert await ada.read("/v1/players/me/records") == before
    [day] = (await ada.read("/v1/players/me/history", mode="beginner"))["items"]
    assert (day["started"], day["won"]) == (2, 1)


async def test_a_retried_winning_request_counts_once_and_tells_the_same(ada, clock):
    game = await begin(ada, clock)
    clock.advance(seconds=30)
    digs = winning_digs(await ada.state(game))
    first = ok(await ada.try_moves(game, *digs, key="win"))
    await ada.share(game)
    assert ok(await ada.try_moves(game, *digs, key="win")) == first
    assert await figures(ada) == (1, 1, 1, 1, 1)


async def test_a_pause_hides_neither_a_hint_nor_an_implausible_speed(ada, clock):
    await ada.wait_until_ready()
    for is_hinted, seconds in (True, 60), (False, 0.01):
        game = await begin(ada, clock)
        ok(await ada.post(f"/v1/games/{game['id']}/pause"))
        if is_hinted:
            ok(await ada.post(f"/v1/games/{game['id']}/hint"))
        clock.advance(seconds=60)
        ok(await ada.post(f"/v1/games/{game['id']}/resume"))
        assert (await finish(ada, clock, game, seconds))["records"] == []
        game = await ada.read(f"/v1/games/{game['id']}")
        assert (game["unranked_reason"], game["disqualified"]) == ("paused", True)
    assert await figures(ada) == (2, 0, 0, 0, 0)


async def test_a_paused_win_counts_but_its_time_does_not(ada, clock):
    game = await begin(ada, clock)
    for change in "pause", "resume":
        ok(await ada.post(f"/v1/games/{game['id']}/{change}"))
    assert (await finish(ada, clock, game))["records"] == ["win_streak", "mastery"]
    [day] = (await ada.read("/v1/players/me/history", mode="beginner"))["items"]
    assert (day["won"], day["best_ms"], day["mean_speed"]) == (1, None, None)


async def test_a_win_in_one_request_is_no_win_even_for_a_bot(api):
    bot = await api.sign_up(kind="bot")
    game = await bot.new_game()
    await bot.plant(game, engine.seeded_game(engine.BEGINNER, "a").layout)
    assert (await bot.finish(game))["status"] == "won"
    assert await figures(bot) == (1, 0, 0, 0, 0)


async def test_finishing_the_easy_games_of_many_first_makes_no_streak(ada, clock):
    games = await play(ada, clock, "?????")
    for game in games[4], games[0], games[2]:
        await finish(ada, clock, game)
    assert await figures(ada) == (5, 3, 1, 1, 3)
    await ada.resign(games[1])
    assert (await finish(ada, clock, games[3]))["records"] == ["win_streak", "mastery"]
    assert await figures(ada) == (5, 4, 3, 3, 4)


async def test_games_that_start_and_finish_at_the_same_moment_are_all_counted(ada, clock):
    games = [await ada.new_game() for _ in range(8)]
    await asyncio.gather(*map(ada.begin, games))
    clock.advance(seconds=60)
    await asyncio.gather(*map(ada.finish, games[:5]), *map(ada.resign, games[5:7]))
    history = History(ada.id, await ada.read_all("/v1/games"))
    assert (await ada.read("/v1/players/me/records"))["items"] == records_of(history)
    await check_days(ada, history)


async def test_logging_in_with_winning_guests_adds_no_wins(api, clock):
    host = Host(api.app)
    user, guest = await host.log_in("user"), await api.sign_up()
    await play(user, clock, "LW")
    [promising] = await play(guest, clock, "WW?")
    await host.log_in("user", guest)
    assert await figures(user) == (2, 1, 1, 2, 2)
    assert (await finish(user, clock, promising, 10))["records"] == ["time", "flagless", "speed"]
    assert await figures(user) == (2, 1, 1, 2, 2)
    await play(user, clock, "WW")
    assert await figures(user) == (4, 3, 3, 3, 3)


async def test_a_guest_who_becomes_a_new_user_keeps_their_records(api, ada, clock):
    await play(ada, clock, "WLW")
    user = await Host(api.app).log_in("user", ada)
    assert await figures(user) == (3, 2, 1, 1, 2)
    assert [line["won"] for line in await user.export() if line["type"] == "record"] == [2]


async def test_a_game_is_on_the_day_that_it_started_in_the_callers_zone(ada, clock):
    # Around midnight in Kathmandu, then in Paris before and after its clocks go back.
    for moment, results in [
        ("2026-10-23T18:14:58Z", "W"),
        ("2026-10-23T18:15:30Z", "LW"),
        ("2026-10-24T21:59:58Z", "W?"),
        ("2026-10-25T22:59:58Z", "LW"),
    ]:
        clock.set(moment)
        await play(ada, clock, results)
    clock.advance(days=1)
    history = History(ada.id, await ada.read_all("/v1/games"))
    for tz in "UTC", "Asia/Kathmandu", "Europe/Paris", "Pacific/Kiritimati", "Etc/GMT+12":
        await check_days(ada, history, tz)
    query = {"mode": "beginner", "tz": "Europe/Paris", "from": "2026-10-25", "to": "2026-10-25"}
    [day] = (await ada.read("/v1/players/me/history", **query))["items"]
    assert (day["date"], day["started"], day["won"]) == ("2026-10-25", 2, 0)
    clock.advance(days=366)
    assert await ada.read("/v1/players/me/history", mode="beginner") == {"items": []}


async def test_games_are_listed_by_their_rules_and_by_whether_they_are_shared(api, ada, clock):
    async def listed(**query):
        return [games.index(each["id"]) for each in await ada.read_all("/v1/games", **query)]

    games = []
    for fields in {}, {"no_guess": True}, {"first_dig": "safe"}, {"mode": "expert"}:
        games.append((await ada.resign(await begin(ada, clock, **fields)))["id"])
    shares = [await ada.share({"id": games[number]}) for number in (0, 1, 3)]
    assert await listed(rules="standard", limit=1) == [3, 0]
    assert await listed(rules="classic", mode="beginner", status="resigned") == [2]
    assert await listed(mode="beginner") == [2, 1, 0]
    assert await listed(shared=True, limit=1) == [3, 1, 0]
    assert await listed(shared=True, mode="beginner", rules="standard") == [0]
    assert await listed(shared=True, status="won") == []
    assert (await ada.read(f"/v1/games/{games[0]}"))["share_id"] == shares[0]["id"]
    await ada.delete(f"/v1/games/{games[0]}/share")
    assert await listed(shared=False) == [2, 0]
    page = await Host(api.app).read(f"/v1/host/players/{ada.id}/games", rules="no_guess")
    assert [each["share_id"] for each in page["items"]] == [shares[1]["id"]]


async def test_the_host_gets_the_review_that_the_player_would(api, ada):
    await api.wait_until_ready()
    host, game = Host(api.app), await ada.lose(await ada.new_game())
    path = f"games/{game['id']}/review"
    assert await host.read(f"/v1/host/{path}") == await ada.read(f"/v1/{path}")
    for game, code in [
        (await ada.new_game(), "game_not_finished"),
        (await ada.lose(await ada.daily()), "daily_still_live"),
        ({"id": "none"}, "not_found"),
    ]:
        assert refusal(await host.get(f"/v1/host/games/{game['id']}/review"))[1] == code
