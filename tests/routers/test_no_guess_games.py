import pytest

from app.engine import dig, flag, unflag
from app.solver import analyze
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
    assert (won["status"], won["no_guess"], won["unranked_reason"]) == ("won", True, "no_guess")
    assert (await ada.stats())["games_won"] == 1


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
