import asyncio

import pytest

from app.engine import chord, dig, flag, unflag
from tests.support.api import ok, refusal

CORNERS = ("*..", "...", "..*")


async def test_a_new_game_is_covered_and_ready(ada):
    game = await ada.new_game("beginner")
    assert game == {
        "id": game["id"],
        "mode": "beginner",
        "width": 9,
        "height": 9,
        "mines": 10,
        "status": "ready",
        "board": ["#########"] * 9,
        "mines_left": 10,
        "version": 1,
        "seed": None,
        "first_dig": "opening",
        "paused": False,
        "challenge_id": None,
        "no_guess": False,
        "difficulty": None,
        "rules": "standard",
        "fair": True,
        "disqualified": False,
        "share_id": None,
        "date": None,
        "attempt": None,
        "layout": None,
        "ranked": True,
        "unranked_reason": None,
        "created_at": "2026-06-15T12:00:00Z",
        "updated_at": "2026-06-15T12:00:00Z",
        "started_at": None,
        "finished_at": None,
        "elapsed_ms": None,
        "stats": None,
    }
    assert await ada.read(f"/v1/games/{game['id']}") == game


async def test_each_mode_has_its_measures(ada):
    games = [
        await ada.new_game("intermediate"),
        await ada.new_game("expert"),
        await ada.new_game("expert", orientation="portrait"),
        await ada.new_game("custom", width=7, height=5, mines=26),
    ]
    assert [(game["width"], game["height"], game["mines"]) for game in games] == [
        (16, 16, 40),
        (30, 16, 99),
        (16, 30, 99),
        (7, 5, 26),
    ]


async def test_fields_that_do_not_fit_are_refused_by_name(ada):
    custom = {"mode": "custom", "width": 5, "height": 5}
    given = {"mode": "custom", "layout": ["*."]}
    for body, field in [
        ({}, "mode"),
        ({"mode": "daily"}, "mode"),
        ({"mode": "beginner", "sede": "a"}, "sede"),
        ({"mode": "beginner", "width": 9}, "width"),
        ({"mode": "beginner", "layout": ["*."]}, "layout"),
        ({"mode": "beginner", "seed": "a", "no_guess": True}, "seed"),
        ({"mode": "beginner", "seed": "a" * 129}, "seed"),
        ({"mode": "beginner", "seed": "a\0"}, "seed"),
        (custom, "mines"),
        ({**custom, "mines": 17}, "mines"),
        ({**custom, "mines": 0}, "mines"),
        ({**custom, "mines": True}, "mines"),
        ({**custom, "mines": "3"}, "mines"),
        ({**custom, "mines": 3, "width": 201}, "width"),
        ({**given, "mines": 1}, "mines"),
        ({**given, "seed": "a"}, "seed"),
        ({**given, "no_guess": True}, "layout"),
    ]:
        response = await ada.post("/v1/games", json=body)
        assert refusal(response) == (422, "invalid_request"), body
        assert [error["field"] for error in response.json()["errors"]] == [field]
    for layout in [[], [""], ["**"], [".."], ["*.", "."], ["*x"], ["*" + "." * 200]]:
        response = await ada.post("/v1/games", json={"mode": "custom", "layout": layout})
        assert refusal(response) == (422, "invalid_board")
    assert await ada.read_all("/v1/games") == []


async def test_half_a_surrogate_pair_is_refused(ada):
    headers = {"Content-Type": "application/json", "Idempotency-Key": "k"}
    for body in [rb'{"mode":"expert","seed":"\ud800"}', rb'{"mode":"custom","layout":["\ud800"]}']:
        assert refusal(await ada.post("/v1/games", content=body, headers=headers))[0] == 422


async def test_a_seed_gives_everyone_one_board_and_portrait_its_transpose(api, ada):
    bob = await api.sign_up()
    wide = await ada.new_game("expert", seed="friday")
    tall = await bob.new_game("expert", seed="friday", orientation="portrait")
    assert (wide["status"], wide["seed"], wide["layout"]) == ("ready", "friday", None)
    assert "0" in "".join(wide["board"])
    assert tall["board"] == ["".join(column) for column in zip(*wide["board"], strict=True)]


async def test_the_first_dig_opens_a_region_and_no_two_games_share_mines(ada):
    games = [await ada.play(await ada.new_game("expert"), dig(3, 3)) for _ in range(2)]
    assert [game["board"][3][3] for game in games] == ["0", "0"]
    assert (await ada.state(games[0])).layout != (await ada.state(games[1])).layout


async def test_the_largest_board_opens_in_one_move(ada):
    game = await ada.on_layout("*" + "." * 199, *["." * 200] * 199)
    result = ok(await ada.try_moves(game, dig(199, 199)))
    assert (result["game"]["status"], len(result["changes"])) == ("won", 40_000)


async def test_a_loss_shows_the_mines_and_drops_the_later_moves(ada):
    game = await ada.play(await ada.on_layout(*CORNERS), dig(1, 0), flag(0, 1))
    result = ok(await ada.try_moves(game, dig(1, 0), chord(1, 0), dig(0, 2)))
    assert (result["game"]["status"], result["applied"]) == ("lost", 2)
    assert result["game"]["board"] == ["X10", "W21", "##*"]
    assert [tuple(change.values()) for change in result["changes"]] == [
        (0, 0, "X"),
        (2, 0, "0"),
        (0, 1, "W"),
        (1, 1, "2"),
        (2, 1, "1"),
        (2, 2, "*"),
    ]


async def test_a_move_with_nothing_to_do_changes_nothing(ada, clock):
    game = await ada.play(await ada.on_layout(*CORNERS), flag(0, 0))
    clock.advance(seconds=1)
    result = ok(await ada.try_moves(game, dig(0, 0), flag(0, 0), unflag(1, 1), chord(1, 1)))
    assert result == {"game": game, "changes": [], "applied": 4, "outcome": None}


async def test_moves_that_cancel_out_are_still_recorded(ada):
    result = ok(await ada.try_moves(await ada.on_layout(*CORNERS), flag(0, 0), unflag(0, 0)))
    assert (result["changes"], result["game"]["version"]) == ([], 2)


@pytest.mark.parametrize("off_the_board", [dig(3, 0), dig(0, -1), flag(10**30, 0)])
async def test_one_move_off_the_board_stops_them_all(ada, off_the_board):
    game = await ada.on_layout(*CORNERS)
    assert refusal(await ada.try_moves(game, dig(1, 0), off_the_board)) == (422, "out_of_bounds")
    assert await ada.read(f"/v1/games/{game['id']}") == game


async def test_moves_are_limited_but_resigning_always_works(ada):
    game = await ada.on_layout(*CORNERS)
    thousand = [flag(0, 0), unflag(0, 0)] * 500
    assert refusal(await ada.try_moves(game, *thousand, flag(0, 0))) == (422, "invalid_request")
    for _ in range(5):
        await ada.play(game, *thousand)
    assert refusal(await ada.try_moves(game, flag(0, 0))) == (409, "move_limit_reached")
    assert (await ada.resign(game))["stats"]["clicks"] == 5000


async def test_the_clock_runs_from_the_first_dig_to_the_end(ada, clock):
    game = await ada.play(await ada.on_layout(*CORNERS), flag(0, 0))
    assert (game["status"], game["elapsed_ms"]) == ("ready", None)
    clock.set("2026-06-15T14:00:10+02:00")
    assert (await ada.play(game, dig(2, 0)))["started_at"] == "2026-06-15T12:00:10Z"
    clock.advance(seconds=1.5)
    assert (await ada.read(f"/v1/games/{game['id']}"))["elapsed_ms"] == 1500
    clock.advance(seconds=0.5)
    won = await ada.play(game, dig(0, 2))
    assert (won["elapsed_ms"], won["finished_at"]) == (2000, "2026-06-15T12:00:12Z")
    assert (won["board"], won["stats"]["bbbv_per_second"]) == (["F10", "121", "01F"], 1)
    clock.advance(days=1)
    assert await ada.read(f"/v1/games/{game['id']}") == won


async def test_the_clock_never_runs_backwards(ada, clock):
    game = await ada.play(await ada.on_layout(*CORNERS), dig(2, 0))
    clock.advance(seconds=5)
    await ada.play(game, flag(0, 0))
    clock.advance(minutes=-1)
    assert (await ada.read(f"/v1/games/{game['id']}"))["elapsed_ms"] == 5000
    assert (await ada.play(game, dig(0, 2)))["elapsed_ms"] == 5000


async def test_resigning_shows_a_loss_with_no_dug_mine(ada):
    game = await ada.play(await ada.on_layout(*CORNERS), dig(1, 0), flag(0, 1))
    resigned = await ada.resign(game)
    assert (resigned["status"], resigned["board"]) == ("resigned", ["*1#", "W##", "##*"])

    untouched = await ada.resign(await ada.new_game())
    assert (untouched["board"], untouched["stats"]) == (["#########"] * 9, None)
    assert (untouched["started_at"], untouched["elapsed_ms"]) == (None, None)


async def test_conflicts_carry_the_current_game(ada):
    game = await ada.play(await ada.on_layout(*CORNERS), dig(1, 0))
    stale = await ada.try_moves(game, dig(2, 0), expected_version=1)
    assert (refusal(stale), stale.json()["game"]) == ((409, "version_conflict"), game)

    lost = ok(await ada.try_moves(game, dig(0, 0), expected_version=2))["game"]
    for late in [
        await ada.try_moves(game, dig(2, 0), expected_version=1),
        await ada.post(f"/v1/games/{game['id']}/resign"),
    ]:
        assert (refusal(late), late.json()["game"]) == ((409, "game_over"), lost)


async def test_simultaneous_moves_are_all_kept(ada):
    game = await ada.new_game()
    await asyncio.gather(*(ada.play(game, flag(x, y)) for x in range(9) for y in range(3)))
    game = await ada.read(f"/v1/games/{game['id']}")
    assert (game["board"][:3], game["version"], game["mines_left"]) == (["F" * 9] * 3, 28, -17)


async def test_one_of_several_moves_on_the_same_version_wins(ada):
    game = await ada.new_game()
    sent = [ada.try_moves(game, flag(x, 0), expected_version=1) for x in range(6)]
    assert sorted(each.status_code for each in await asyncio.gather(*sent)) == [200] + [409] * 5


async def test_another_players_game_does_not_exist(api, ada):
    bob, game = await api.sign_up(), await ada.new_game()
    for game_id in [game["id"], "0" * 32, "nonsense", "%00"]:
        for response in [
            await bob.get(f"/v1/games/{game_id}"),
            await bob.try_moves({"id": game_id}, dig(0, 0)),
            await bob.post(f"/v1/games/{game_id}/resign"),
        ]:
            assert refusal(response) == (404, "not_found")
    assert await bob.read_all("/v1/games") == []
    assert refusal(await api.get(f"/v1/games/{game['id']}")) == (401, "unauthorized")


async def test_games_are_listed_last_changed_first(ada, clock):
    games = []
    for mode in ["beginner", "expert", "beginner", "expert"]:
        games.append(await ada.new_game(mode))
        clock.advance(seconds=1)
    await ada.resign(games[2])
    clock.advance(seconds=1)
    await ada.begin(games[0])

    async def listed(**filters):
        found = await ada.read_all("/v1/games", limit=1, **filters)
        return [[game["id"] for game in games].index(game["id"]) for game in found]

    assert await listed() == [0, 2, 3, 1]
    assert await listed(status=["ready", "playing", "ready"]) == [0, 3, 1]
    assert await listed(mode="beginner") == [0, 2]
    assert await listed(mode="beginner", status="resigned") == [2]


async def test_games_changed_at_one_instant_are_each_listed_once(ada):
    ids = [(await ada.new_game())["id"] for _ in range(5)]
    assert sorted(game["id"] for game in await ada.read_all("/v1/games", limit=2)) == sorted(ids)


async def test_a_cursor_fits_only_its_own_list(api, ada):
    bob = await api.sign_up()
    await ada.new_game()
    await ada.new_game()
    cursor = (await ada.read("/v1/games", limit=1))["next_cursor"]
    for client, path, params in [
        (bob, "/v1/games", {"cursor": cursor}),
        (ada, "/v1/games", {"cursor": cursor, "status": "ready"}),
        (ada, "/v1/leaderboards/wins", {"cursor": cursor}),
        (ada, "/v1/players/me/tokens", {"cursor": cursor}),
        (ada, "/v1/players/me/daily", {"cursor": cursor}),
        (ada, "/v1/games", {"cursor": cursor[:-4]}),
        (ada, "/v1/games", {"cursor": "é\0"}),
        (ada, "/v1/games", {"limit": 0}),
        (ada, "/v1/games", {"limit": 101}),
        (ada, "/v1/games", {"status": "paused"}),
    ]:
        assert refusal(await client.get(path, params=params)) == (422, "invalid_request")
