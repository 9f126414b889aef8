import pytest

from app.engine import dig, flag, unflag
from app.solver import analyze
from tests.solver.techniques import difficulty_of
from tests.support.api import ok, refusal
from tests.support.held import while_solving


async def clear_by_logic(player, game):
    while game["status"] == "playing":
        safe = analyze(game["board"], game["mines"]).safe_cells
        assert safe, game["board"]
        game = await player.play(game, *(dig(x, y) for x, y in safe))
    return game


@pytest.mark.parametrize("fields", [{}, {"mode": "expert", "orientation": "portrait"}])
async def test_logic_alone_clears_it_from_the_dig_that_opened_it(ada, fields):
    game = await ada.new_game(**fields, no_guess=True)
    game = await ada.play(game, flag(8, 8), dig(8, 8), unflag(8, 8), dig(0, 4))
    won = await clear_by_logic(ada, game)
    assert (won["status"], won["no_guess"], won["rules"]) == ("won", True, "no_guess")
    assert (await ada.stats())["games_won"] == 1


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
async def test_a_board_has_the_difficulty_that_was_asked_for_and_is_unranked(ada, difficulty):
    game = await ada.play(await ada.new_game(no_guess=True, difficulty=difficulty), dig(4, 4))
    assert (game["difficulty"], game["unranked_reason"]) == (difficulty, "difficulty")
    assert difficulty_of((await ada.state(game)).layout.rows, (4, 4)) == difficulty


@pytest.mark.parametrize("fields", [{"difficulty": "easy"}, {"no_guess": True, "difficulty": "x"}])
async def test_a_difficulty_must_be_a_level_of_a_no_guess_game(ada, fields):
    response = await ada.post("/v1/games", json={"mode": "beginner", **fields})
    assert refusal(response) == (422, "invalid_request")


async def test_a_game_stays_ready_if_no_such_board_is_found(ada):
    game = await ada.new_game("custom", width=20, height=20, mines=200, no_guess=True)
    response = await ada.try_moves(game, flag(0, 0), dig(9, 9))
    assert refusal(response) == (422, "no_guess_unavailable")
    assert await ada.read(f"/v1/games/{game['id']}") == game


async def test_another_device_can_move_while_the_board_is_being_made(ada, monkeypatch):
    game = await ada.new_game("intermediate", no_guess=True)
    # The flag stops the first of these digs, so the board that is being made no longer fits.
    digs = ada.try_moves(game, dig(0, 0), dig(12, 12))
    flagging = ada.play(game, flag(0, 0))
    response = await while_solving(monkeypatch, "no_guess_layout", request=digs, meanwhile=flagging)
    game = ok(response)["game"]
    assert (game["board"][0][0], game["board"][12][12]) == ("F", "0")
    assert (await clear_by_logic(ada, await ada.play(game, unflag(0, 0))))["status"] == "won"
