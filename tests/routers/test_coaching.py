from app import engine, solver
from app.engine import Move, chord, dig, flag, unflag
from app.errors import PositionTooComplex
from app.schemas.coaching import Hint
from tests.support.api import ok, refusal, winning_digs
from tests.support.held import while_solving

CORNERS = ("*..", "...", "..*")


def hint(player, game):
    return player.post(f"/v1/games/{game['id']}/hint")


async def test_a_hint_ignores_flags_and_points_out_wrong_ones(ada):
    game = await ada.on_layout("*.*.", "....", "....")
    game = await ada.play(game, dig(0, 2), flag(1, 0))
    assert game["board"] == ["#F##", "1211", "0000"]
    answer = ok(await hint(ada, game))
    safe = [{"x": 1, "y": 0}, {"x": 3, "y": 0}]
    assert answer["analysis"]["wrong_flags"] == safe[:1]
    assert (answer["advice"]["reason"], answer["advice"]["safe_cells"]) == ("safe", safe)
    assert safe[0] in answer["steps"][0]["safe_cells"]
    assert answer["game"] == game


async def test_a_hint_says_only_what_anyone_could_tell_from_the_board(api, ada):
    game = await ada.begin(await ada.new_game("expert"))
    answer, position = ok(await hint(ada, game)), {"board": game["board"], "mines": 99}
    assert answer["analysis"] == ok(await api.post("/v1/analysis", json=position))
    assert answer["advice"] == ok(await api.post("/v1/analysis/advice", json=position))
    explanation = ok(await api.post("/v1/analysis/explanation", json=position))
    assert answer["steps"] == explanation["steps"]


async def test_a_hint_has_a_lesson_unless_a_guess_is_needed(ada):
    game = await ada.play(await ada.on_layout("..*..*", "......"), dig(0, 0))
    assert ok(await hint(ada, game))["lesson"] is None
    answer = ok(await hint(ada, await ada.play(game, dig(2, 1))))
    assert Hint.model_validate(answer).model_dump(mode="json") == answer
    assert answer["lesson"]["cell"] == {"x": 3, "y": 0}
    steps = [(step["technique"], step["depends_on"]) for step in answer["lesson"]["steps"]]
    assert steps == [("all_mines", []), ("satisfied", [0])]


async def test_a_replay_can_be_sent_back_for_the_same_review(api, ada):
    game = await ada.lose(await ada.new_game(seed="a"))
    replay = await ada.read(f"/v1/games/{game['id']}/replay")
    played = {name: replay[name] for name in ("layout", "opening", "moves")}
    review = ok(await api.post("/v1/analysis/review", json=played))
    assert review == await ada.read(f"/v1/games/{game['id']}/review")
    assert review["moves"][-1]["hit_cells"]


async def test_the_first_hint_unranks_the_game_and_starts_no_clock(ada):
    game = await ada.new_game()
    first, second = ok(await hint(ada, game)), ok(await hint(ada, game))
    assert first["advice"]["reason"] == "opening"
    unranked = {"ranked": False, "unranked_reason": "hint", "disqualified": True}
    assert first["game"] == {**game, "version": 2, **unranked}
    assert first["game"] == second["game"] == await ada.read(f"/v1/games/{game['id']}")


async def test_a_hint_is_for_the_board_as_another_device_has_left_it(ada, monkeypatch):
    game = await ada.begin(await ada.new_game())
    move = winning_digs(await ada.state(game))[0]
    answer = ok(
        await while_solving(
            monkeypatch, "advise", request=hint(ada, game), meanwhile=ada.play(game, move)
        )
    )
    assert answer["game"] == await ada.read(f"/v1/games/{game['id']}")
    assert answer["game"]["unranked_reason"] == "hint"
    assert answer["analysis"]["probabilities"][move.y][move.x] is None


async def test_a_game_that_is_won_meanwhile_gets_no_hint_and_stays_ranked(ada, clock, monkeypatch):
    game = await ada.begin(await ada.new_game())
    clock.advance(seconds=60)
    response = await while_solving(
        monkeypatch, "advise", request=hint(ada, game), meanwhile=ada.finish(game)
    )
    assert (refusal(response), response.json()["game"]["ranked"]) == ((409, "game_over"), True)


async def test_a_hint_that_cannot_be_given_leaves_the_game_ranked(ada, monkeypatch):
    def give_up(*_, **__):
        raise PositionTooComplex("Too complex.")

    monkeypatch.setattr(solver, "analyze", give_up)
    game = await ada.new_game()
    assert refusal(await hint(ada, game)) == (422, "position_too_complex")
    assert await ada.read(f"/v1/games/{game['id']}") == game


async def test_a_replay_has_the_moves_that_did_something_and_their_times(ada, clock):
    game = await ada.play(await ada.on_layout(*CORNERS), flag(0, 0))
    for moves in [(dig(1, 0), dig(0, 0)), (unflag(0, 0), flag(0, 0)), (chord(1, 0), dig(0, 2))]:
        clock.advance(seconds=2)
        game = await ada.play(game, *moves)
    replay = await ada.read(f"/v1/games/{game['id']}/replay")
    assert [tuple(move.values())[:7] for move in replay["moves"]] == [
        ("flag", 0, 0, 0),
        ("dig", 1, 0, 0),
        ("unflag", 0, 0, 2000),
        ("flag", 0, 0, 2000),
        ("chord", 1, 0, 4000),
        ("dig", 0, 2, 4000),
    ]
    assert (replay["game"], replay["player"]["id"]) == (game, ada.id)


async def test_a_replay_run_through_the_engine_gives_the_final_board(ada):
    for game in [
        await ada.finish(await ada.play(await ada.new_game("expert"), dig(4, 4))),
        await ada.lose(await ada.new_game("expert", seed="a", orientation="portrait")),
        await ada.finish(await ada.daily(offline=True)),
    ]:
        replay = await ada.read(f"/v1/games/{game['id']}/replay")
        opening = [
            dig(x, y)
            for y, row in enumerate(replay["opening"])
            for x, cell in enumerate(row)
            if cell != "#"
        ]
        moves = [Move(move["action"], move["x"], move["y"]) for move in replay["moves"]]
        state = engine.apply(engine.layout_game(replay["layout"]), *opening)
        assert state.board == replay["opening"]
        assert engine.apply(state, *moves).board == game["board"]
    assert {move["at_ms"] for move in replay["moves"]} == {None}


async def test_only_a_finished_game_has_a_replay_and_a_review(ada):
    game = await ada.play(await ada.new_game(), flag(0, 0))
    path = f"/v1/games/{game['id']}"
    for route in ["replay", "review"]:
        assert refusal(await ada.get(f"{path}/{route}")) == (409, "game_not_finished")
    await ada.resign(game)
    replay = await ada.read(f"{path}/replay")
    assert (replay["layout"], replay["opening"]) == (None, ["#########"] * 9)
    review = await ada.read(f"{path}/review")
    nothing = dict.fromkeys(["layout", "elapsed_ms", "stats"])
    assert review == {"moves": [], "guesses": 0, "survival_odds": 1, "status": "resigned"} | nothing


async def test_a_replay_is_public_exactly_while_its_game_is_on_a_leaderboard(api, ada, clock):
    bob = await api.sign_up()
    # The wasted click keeps it from holding the best efficiency.
    beaten = await ada.win(await ada.play(await ada.new_game(), unflag(0, 0)), clock, 30)
    best, slower = [await ada.win(await ada.new_game(), clock, s) for s in (20, 25)]
    lost, unfinished = await ada.lose(await ada.new_game()), await ada.new_game()
    for stranger in [api, bob]:
        public = await stranger.get(f"/v1/games/{best['id']}/replay")
        assert (ok(public)["game"], public.headers["cache-control"]) == (best, "no-store")
        for game in [beaten, slower, lost, unfinished, {"id": "%00"}]:
            assert refusal(await stranger.get(f"/v1/games/{game['id']}/replay"))[0] == 404
    assert refusal(await bob.get(f"/v1/games/{best['id']}/review")) == (404, "not_found")
    assert refusal(await hint(bob, unfinished)) == (404, "not_found")


async def test_a_live_dates_replay_is_only_for_those_who_cleared_it(api, ada, clock):
    bob = await api.sign_up()
    path = f"/v1/games/{(await ada.win(await ada.daily(), clock))['id']}/replay"
    await bob.finish(await bob.daily("2026-06-16"))
    for stranger in [api, bob]:
        assert refusal(await stranger.get(path)) == (409, "daily_still_live")
    await bob.finish(await bob.daily())
    assert await bob.read(path) == await ada.read(path)
    clock.set("2026-06-16T12:00Z")
    assert await api.read(path) == await ada.read(path)


async def test_a_review_judges_digs_by_their_place_in_the_replay(ada):
    game = await ada.on_layout("*.*.", "....", "....")
    await ada.play(game, dig(0, 2), flag(0, 0), dig(1, 0), dig(2, 0))
    review = await ada.read(f"/v1/games/{game['id']}/review")
    assert [tuple(move.values())[:7] for move in review["moves"][1:]] == [
        (2, "dig", 1, 0, 0, "safe", None),
        (3, "dig", 2, 0, 1, "blunder", {"x": 3, "y": 0}),
    ]
