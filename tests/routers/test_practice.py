"""Practice: where it starts, what it hides, and that it never counts."""

import pytest

from app.engine import dig, flag
from tests.support.api import ok, refusal

LAYOUT = ["*...", "....", "...*"]
MOVES = [dig(3, 0), flag(0, 0), dig(3, 2)]
TOSS = ["##", "11", "00"]


async def try_practice(player, game, **body):
    return await player.post(f"/v1/games/{game['id']}/practice", json=body)


async def practise(player, game, **body):
    return ok(await try_practice(player, game, **body), 201)


async def test_a_loss_is_continued_from_before_its_last_move(ada):
    game = await ada.on_layout(*LAYOUT)
    boards = [game["board"]]
    for move in MOVES:
        boards.append((await ada.play(game, move, dig(3, 0)))["board"])  # With a wasted click.

    again = ok(await ada.post(f"/v1/games/{game['id']}/practice"), 201)
    assert (again["mode"], again["status"], again["board"]) == ("practice", "ready", boards[2])
    assert (again["ranked"], again["unranked_reason"], again["layout"]) == (False, "practice", None)
    for number in range(3):
        assert (await practise(ada, game, before_move=number))["board"] == boards[number]
    for number in -1, 3, 10**30:
        assert refusal(await try_practice(ada, game, before_move=number))[1] == "invalid_request"

    assert (await ada.finish(again))["status"] == "won"
    replay = await ada.read(f"/v1/games/{again['id']}/replay")
    assert (replay["opening"], replay["layout"]) == (boards[2], LAYOUT)
    assert (await ada.read(f"/v1/games/{again['id']}/review"))["status"] == "won"
    assert (await ada.read(f"/v1/games/{game['id']}"))["board"] == boards[3]


async def test_undo_needs_no_end_and_a_resigned_game_goes_on_where_it_stopped(ada):
    game = await ada.on_layout(*LAYOUT)
    stopped = await ada.play(game, *MOVES[:2])
    assert refusal(await try_practice(ada, game)) == (409, "game_not_finished")
    await ada.resign(game)
    again = await practise(ada, game)
    assert again["board"] == (await practise(ada, again))["board"] == stopped["board"]

    flagged = await ada.play(again, flag(0, 1))
    await ada.play(again, flag(0, 2))
    assert (await practise(ada, again))["board"] == flagged["board"]


async def test_the_games_that_undo_leaves_behind_do_not_pile_up(ada, clock, monkeypatch):
    monkeypatch.setattr("app.services.practice._MOST_UNFINISHED", 2)
    ordinary, game = await ada.new_game(), await ada.new_game("practice", opening=TOSS, mines=1)
    ids = []
    for _ in range(4):
        clock.advance(seconds=1)
        game = await practise(ada, game)
        ids.append(game["id"])
    unfinished = await ada.read_all("/v1/games", status="ready")
    assert [each["id"] for each in unfinished] == [ids[3], ids[2], ordinary["id"]]


async def test_a_reshuffled_guess_is_a_guess_again(sqlite_api):
    ada = await sqlite_api.sign_up()
    game = await ada.on_layout("*.", "..", "..")
    await ada.play(game, dig(0, 2), flag(1, 0), dig(0, 0))
    layouts = set()
    for _ in range(30):
        again = await practise(ada, game, reshuffle=True)
        assert again["board"] == ["#F", "11", "00"]
        layouts.add((await sqlite_api.state(again)).layout.rows[0])
    assert layouts == {"*.", ".*"}


async def test_a_first_dig_stays_safe_when_the_mines_are_drawn_again(ada):
    never_dug = await ada.resign(await ada.new_game("expert"))
    lost = await ada.lose(await ada.new_game("expert"))
    for again in (
        await practise(ada, never_dug),
        await practise(ada, lost, before_move=0, reshuffle=True),
    ):
        assert (await ada.play(again, dig(5, 5)))["board"][5][5] == "0"
    assert (await practise(ada, lost, before_move=0))["first_dig"] == "any"


async def test_any_position_can_be_played_on(ada):
    given = await ada.new_game("practice", opening=TOSS, layout=["*.", "..", ".."])
    assert (await ada.play(given, dig(1, 0)))["status"] == "won"
    drawn = await ada.new_game("practice", opening=["###", "121", "000"], mines=2)
    assert (await ada.play(drawn, dig(1, 0)))["board"] == ["F2F", "121", "000"]
    assert len(await ada.read_all("/v1/games", mode="practice")) == 2


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"mines": 1}, "invalid_request"),
        ({"opening": TOSS}, "invalid_request"),
        ({"opening": TOSS, "mines": 1, "layout": ["*.", "..", ".."]}, "invalid_request"),
        ({"opening": TOSS, "mines": 1, "seed": "a"}, "invalid_request"),
        ({"opening": TOSS, "mines": 1, "no_guess": True}, "invalid_request"),
        ({"opening": TOSS, "mode": "beginner"}, "invalid_request"),
        ({"opening": TOSS, "mines": 2}, "impossible_position"),
        ({"opening": TOSS, "layout": ["**", "..", ".."]}, "invalid_board"),
        ({"opening": TOSS, "layout": ["*."]}, "invalid_board"),
        ({"opening": ["#", "##"], "mines": 1}, "invalid_board"),
        ({"opening": ["#" * 201], "mines": 1}, "invalid_board"),
        ({"opening": ["1#"], "mines": 1}, "invalid_board"),
    ],
)
async def test_a_position_that_cannot_be_played_is_refused(sqlite_api, fields, code):
    ada = await sqlite_api.sign_up()
    assert refusal(await ada.post("/v1/games", json={"mode": "practice", **fields}))[1] == code


async def test_a_live_contests_mines_stay_hidden(api, ada, clock):
    lost = await ada.lose(await ada.daily())
    challenge = await ada.lose(await ada.attempt(await ada.new_challenge("intermediate")))
    for body in {}, {"reshuffle": True}, {"before_move": 0}:
        assert refusal(await try_practice(ada, lost, **body))[1] == "daily_still_live"
        assert refusal(await try_practice(ada, challenge, **body))[1] == "challenge_still_live"

    await ada.win(await ada.daily(), clock)
    again = await ada.resign(await practise(ada, await practise(ada, lost)))
    assert (await ada.read(f"/v1/games/{again['id']}/replay"))["layout"]
    share = f"/v1/shares/{(await ada.share(again))['id']}"
    assert (await api.read(share))["replay"] is None
    clock.advance(days=3)
    assert (await api.read(share))["replay"]["layout"]


async def test_practice_counts_for_nothing(host, clock):
    ada = await host.log_in("ada")
    won = await ada.win(await ada.new_game(), clock)

    async def standing():
        boards = [await ada.read(f"/v1/leaderboards/{name}") for name in ("wins", "beginner")]
        return await ada.stats(), boards, (await host.events())[0]

    before = await standing()
    await ada.lose(await practise(ada, won, before_move=1))
    await ada.begin(await practise(ada, won, before_move=1))
    again = await practise(ada, won)
    last = (await ada.read(f"/v1/games/{won['id']}/replay"))["moves"][-1]
    result = ok(await ada.try_moves(again, dig(last["x"], last["y"])))
    assert (result["game"]["status"], result["outcome"]["personal_best"]) == ("won", False)
    assert await standing() == before


async def test_a_key_starts_one_game(ada):
    game = await ada.play(await ada.on_layout(*LAYOUT), *MOVES)
    options = {"json": {"reshuffle": True}, "headers": {"Idempotency-Key": "a"}}
    first = ok(await ada.post(f"/v1/games/{game['id']}/practice", **options), 201)
    await ada.play(first, flag(0, 2))
    assert ok(await ada.post(f"/v1/games/{game['id']}/practice", **options), 201) == first
