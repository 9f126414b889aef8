import asyncio

import pytest

from app import engine
from app.engine import dig
from tests.support.api import ok, refusal, running_app, winning_digs


def summary(entries):
    return [(entry["rank"], entry["player"]["name"], entry["value"]) for entry in entries]


async def test_ranks_are_distinct_and_the_same_in_pages_and_in_a_players_place(api, clock):
    seconds = {"f": 14, "d": 14, "j": 19, "a": 10, "e": 14, "c": 12, "b": 11, "h": 17, "g": 16}
    players = {name: await api.sign_up(name) for name in [*seconds, "i"]}
    for name, player in players.items():
        await player.win(await player.new_game(), clock, seconds.get(name, 18))

    entries = await api.read_all("/v1/leaderboards/beginner", limit=5)
    assert "".join(entry["player"]["name"] for entry in entries) == "abcfdeghij"
    assert [entry["rank"] for entry in entries] == list(range(1, 11))
    for index, entry in enumerate(entries):
        place = await players[entry["player"]["name"]].read("/v1/leaderboards/beginner/me")
        assert place == {
            "entry": entry,
            "items": entries[max(index - 5, 0) : index + 6],
            "total": 10,
        }

    unranked = await api.sign_up()
    assert await unranked.read("/v1/leaderboards/beginner/me") == {
        "entry": None,
        "items": [],
        "total": 10,
    }


async def test_a_score_that_arrives_between_pages_repeats_nobody_and_moves_the_ranks(api, clock):
    async def score(name, seconds):
        player = await api.sign_up(name)
        await player.win(await player.new_game(), clock, seconds)

    for seconds, name in enumerate("abcd", 20):
        await score(name, seconds)
    first = await api.read("/v1/leaderboards/beginner", limit=2)
    await score("newcomer", 10)
    second = await api.read("/v1/leaderboards/beginner", cursor=first["next_cursor"])
    assert summary(second["items"]) == [(4, "c", 22_000), (5, "d", 23_000)]


async def test_scores_of_the_same_instant_are_ranked_apart_too(api):
    players = [await api.sign_up() for _ in range(4)]
    for player in players:
        await player.finish(await player.daily())
    entries = await api.read_all("/v1/leaderboards/wins", limit=1)
    places = [(await player.read("/v1/leaderboards/wins/me"))["entry"] for player in players]
    assert sorted(places, key=lambda entry: entry["rank"]) == entries
    assert [entry["rank"] for entry in entries] == [1, 2, 3, 4]


async def test_a_player_has_one_entry_which_is_their_first_best(ada, clock):
    won = [await ada.win(await ada.new_game(), clock, seconds) for seconds in (30, 20, 20, 25)]
    await ada.patch("/v1/players/me", json={"name": "Countess"})
    [entry] = await ada.read_all("/v1/leaderboards/beginner")
    assert summary([entry]) == [(1, "Countess", 20_000)]
    assert (entry["game_id"], entry["achieved_at"]) == (won[1]["id"], won[1]["finished_at"])


async def test_each_size_and_each_date_has_its_own_leaderboard(ada, clock):
    await ada.win(await ada.new_game("intermediate"), clock, 50)
    await ada.win(await ada.new_game("expert", orientation="portrait"), clock, 200)
    await ada.win(await ada.daily("2026-06-15"), clock, 70)
    for path, values in {
        "leaderboards/beginner": [],
        "leaderboards/intermediate": [50_000],
        "leaderboards/expert": [200_000],
        "leaderboards/wins": [3],
        "leaderboards/streak": [1],
        "daily/2026-06-15/leaderboard": [70_000],
        "daily/2026-06-16/leaderboard": [],
    }.items():
        entries = await ada.read_all(f"/v1/{path}")
        assert [entry["value"] for entry in entries] == values
        assert (await ada.read(f"/v1/{path}/me"))["items"] == entries
    assert refusal(await ada.get("/v1/leaderboards/daily")) == (404, "not_found")


async def test_wins_count_unranked_games_but_not_those_that_could_be_farmed(api, ada, clock):
    bob = await api.sign_up("Bob")
    for player in [bob, ada]:
        await player.win(await player.new_game(), clock, seconds=0.001)
        await player.win(await player.daily(), clock)
    await ada.win(await ada.daily(), clock)
    await ada.win(await ada.new_game(seed="a"), clock)
    await ada.win(await ada.new_game("custom", width=9, height=9, mines=10), clock)
    entries = await api.read_all("/v1/leaderboards/wins")
    assert summary(entries) == [(1, "Bob", 2), (2, "Ada", 2)]
    assert entries[0]["game_id"] is None

    await ada.win(await ada.new_game(), clock)
    assert summary(await api.read_all("/v1/leaderboards/wins")) == [(1, "Ada", 3), (2, "Bob", 2)]


async def test_bots_and_humans_are_ranked_apart(api, ada, clock):
    bot = await api.sign_up("Bot", kind="bot")
    await bot.win(await bot.new_game(), clock, seconds=0.002)
    await ada.win(await ada.new_game(), clock)
    path = "/v1/leaderboards/beginner"
    assert summary(await api.read_all(path)) == [(1, "Ada", 60_000)]
    assert summary(await api.read_all(path, kind="bot")) == [(1, "Bot", 2)]
    assert summary((await bot.read(f"{path}/me"))["items"]) == [(1, "Bot", 2)]


@pytest.mark.parametrize("key", [None, "k"])
async def test_a_winning_move_sent_eight_times_at_once_gives_one_win(ada, clock, key):
    game = await ada.begin(await ada.new_game())
    digs = winning_digs(await ada.state(game))
    responses = await asyncio.gather(*(ada.try_moves(game, *digs, key=key) for _ in range(8)))
    statuses = sorted(response.status_code for response in responses)
    assert statuses == [200] + [200 if key else 409] * 7
    stats = await ada.stats()
    assert (stats["games_won"], stats["modes"][0]["played"]) == (1, 1)


async def test_a_hidden_player_is_on_no_leaderboard_until_shown(
    database_url, api, ada, clock, minesweeper
):
    cheat = await api.sign_up("Cheat")
    won = await cheat.win(await cheat.new_game(), clock, seconds=10)
    await ada.win(await ada.new_game(), clock, seconds=20)

    assert minesweeper(database_url, "players", "hide", cheat.id)[0] == 0
    await cheat.win(await cheat.daily(), clock)
    assert summary(await api.read_all("/v1/leaderboards/beginner")) == [(1, "Ada", 20_000)]
    assert (await ada.read("/v1/leaderboards/wins/me"))["entry"]["rank"] == 1
    assert await api.read_all("/v1/leaderboards/streak") == []
    assert (await cheat.read("/v1/leaderboards/wins/me"))["entry"] is None
    assert refusal(await api.get(f"/v1/games/{won['id']}/replay")) == (404, "not_found")

    assert minesweeper(database_url, "players", "show", cheat.id)[0] == 0
    assert summary(await api.read_all("/v1/leaderboards/wins")) == [(1, "Cheat", 2), (2, "Ada", 1)]


async def test_the_first_unranked_reason_that_applies_is_given(ada, clock):
    async def hinted(game):
        return ok(await ada.post(f"/v1/games/{game['id']}/hint"))["game"]

    await ada.resign(await ada.daily("2026-06-14"))
    await ada.resign(await ada.daily("2026-06-16"))
    games = {
        "custom": await ada.new_game("custom", width=9, height=9, mines=10, seed="a"),
        "seeded": await ada.new_game(seed="a"),
        "difficulty": await ada.new_game(no_guess=True, difficulty="easy"),
        "offline": await ada.daily("2026-06-13", offline=True),
        "archive": await ada.daily("2026-06-14"),
        "retry": await ada.daily("2026-06-16"),
        "hint": await ada.daily("2026-06-15"),
    }
    for reason, game in games.items():
        assert (await hinted(game))["unranked_reason"] == reason
        won = await ada.win(game, clock, seconds=0.001)
        assert (won["status"], won["ranked"], won["unranked_reason"]) == ("won", False, reason)
    assert [mode["best_ms"] for mode in (await ada.stats())["modes"]] == [None] * 3


async def test_an_attempt_that_outlasts_its_date_becomes_archive(api, ada, clock):
    bob = await api.sign_up()
    in_time, late = await bob.win(await bob.daily(), clock), await ada.begin(await ada.daily())
    clock.set("2026-06-16T12:00Z")
    assert (await ada.read(f"/v1/games/{late['id']}"))["unranked_reason"] == "archive"
    assert (await ada.finish(late))["unranked_reason"] == "archive"
    assert await bob.read(f"/v1/games/{in_time['id']}") == in_time
    [entry] = await api.read_all("/v1/daily/2026-06-15/leaderboard")
    assert entry["game_id"] == in_time["id"]


async def test_a_trivial_board_and_an_implausible_speed_are_judged_on_the_win(sqlite_url, clock):
    one_click = engine.Layout.from_rows(["*" * 9, "*" + "." * 8, *["." * 9] * 7])
    three_clicks = engine.Layout.from_rows(
        [".*.......", "**.......", *["." * 9] * 4, "*........", "*......**", "**.....*."]
    )

    async def outcome(player, layout, *, milliseconds):
        game = await player.new_game()
        first, *rest = winning_digs(await player.plant(game, layout))
        if milliseconds:
            assert (await player.play(game, first))["ranked"]
            clock.advance(milliseconds=milliseconds)
        won = await player.play(game, first, *rest)
        return won["stats"]["bbbv"], won["unranked_reason"]

    async with running_app(sqlite_url, clock) as api:
        ada, bot = await api.sign_up(), await api.sign_up(kind="bot")
        assert await outcome(ada, one_click, milliseconds=0) == (1, "low_3bv")
        assert await outcome(ada, three_clicks, milliseconds=199) == (3, "implausible_speed")
        assert await outcome(ada, three_clicks, milliseconds=200) == (3, None)
        assert await outcome(bot, three_clicks, milliseconds=1) == (3, None)
        assert await outcome(bot, three_clicks, milliseconds=0) == (3, "implausible_speed")

        game = await ada.new_game()
        await ada.plant(game, one_click)
        assert (await ada.play(game, dig(0, 0)))["ranked"]
