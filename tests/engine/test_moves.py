import random

import pytest

from app.engine import (
    BEGINNER,
    Cell,
    Change,
    Layout,
    Move,
    Outcome,
    Size,
    Stats,
    apply,
    apply_all,
    changes,
    chord,
    dig,
    first_dig,
    flag,
    layout_game,
    new_game,
    resign,
    unflag,
    with_layout,
)
from app.errors import GameOver, InvalidRequest, MoveLimitReached, OutOfBounds

# fmt: off
CORNERS = ["*..",
           "...",
           "..*"]
# fmt: on


def play(layout, *moves):
    return apply(layout_game(layout), *moves)


def test_a_zero_opens_its_neighbours():
    assert play(CORNERS, dig(2, 0)).board == ["#10", "#21", "###"]


def test_chord_over_a_wrong_flag_digs_every_neighbour_and_loses():
    game = play(CORNERS, dig(1, 0), flag(0, 1), chord(1, 0))
    assert game.status == "lost"
    assert game.board == ["X10", "W21", "##*"]
    assert game.concealed_board == ["X10", "F21", "###"]


def test_a_win_needs_no_flags_and_shows_them_all():
    game = play(CORNERS, dig(2, 0), dig(0, 2))
    assert (game.status, game.board, game.mines_left) == ("won", ["F10", "121", "01F"], 0)


def test_a_flag_inside_an_opening_stays_shut_and_the_game_can_still_be_won():
    game = play(["....", "....", "...*"], flag(0, 1), dig(0, 0))
    assert (game.status, game.board) == ("playing", ["0000", "F011", "001#"])
    assert apply(game, unflag(0, 1), dig(0, 1)).status == "won"
    assert apply(game, unflag(0, 1), chord(0, 0)).status == "won"


@pytest.mark.parametrize(
    "move",
    [dig(0, 0), dig(1, 0), flag(1, 0), flag(0, 0), unflag(0, 1), chord(0, 1), chord(1, 1)],
)
def test_a_move_with_nothing_to_do_is_read_but_not_recorded(move):
    game = play(CORNERS, dig(2, 0), flag(0, 0))
    assert apply_all(game, [move]) == Outcome(game, 1, [], [False])


def test_flags_before_the_first_dig_place_no_mines_and_can_outnumber_them():
    game = apply(new_game(Size(4, 4, 1), random.Random(0)), flag(0, 0), flag(1, 0), dig(0, 0))
    assert (game.status, game.layout, game.mines_left) == ("ready", None, -1)


def test_moves_after_the_end_are_dropped():
    outcome = apply_all(layout_game(CORNERS), [unflag(1, 1), dig(0, 0), dig(2, 0)])
    assert (outcome.applied, outcome.recorded) == (2, [dig(0, 0)])
    assert outcome.state.board == ["X##", "###", "##*"]


@pytest.mark.parametrize("change", [resign, lambda game: apply(game, flag(1, 1))])
def test_a_finished_game_cannot_change(change):
    with pytest.raises(GameOver):
        change(play(CORNERS, dig(0, 0)))


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 3)])
def test_bounds_are_checked_even_after_a_losing_move(cell):
    with pytest.raises(OutOfBounds, match="Move 1"):
        play(CORNERS, dig(0, 0), dig(*cell))


def test_an_action_may_be_a_plain_string_but_not_an_unknown_one():
    assert play(CORNERS, Move("flag", 0, 0), Move("dig", 1, 0)).board[0] == "F1#"
    with pytest.raises(InvalidRequest):
        play(CORNERS, Move("toggle", 0, 0))


@pytest.mark.parametrize(("size", "limit"), [(BEGINNER, 5000), (Size(50, 50, 1), 10_000)])
def test_the_move_limit_leaves_resigning(size, limit):
    game = apply(new_game(size, random.Random(0)), *[flag(0, 0), unflag(0, 0)] * (limit // 2))
    with pytest.raises(MoveLimitReached):
        apply(game, flag(0, 0))
    assert apply(game, unflag(0, 0), chord(0, 0)) == game
    assert resign(game).status == "resigned"


def test_resigning_shows_a_loss_with_no_dug_mine():
    game = resign(play(CORNERS, flag(0, 0), flag(1, 1)))
    assert game.board == ["F##", "#W#", "##*"]
    assert game.concealed_board == ["F##", "#F#", "###"]


def test_resigning_before_the_mines_are_placed_has_no_stats():
    game = resign(apply(new_game(BEGINNER, random.Random(0)), flag(0, 0)))
    assert (game.board[0], game.layout, game.stats()) == ("F########", None, None)


def test_stats():
    playing = play(["..*.*.."], dig(0, 0), flag(2, 0), unflag(2, 0), dig(3, 0))
    assert playing.stats(1000) is None
    assert resign(playing).stats(4000) == Stats(3, 2, 0.5, 4, 0.5, False, total_clicks=4)
    assert resign(playing).stats(4000, wasted=4) == Stats(3, 2, 0.5, 4, 0.25, False, 8)
    assert play(["*."], dig(1, 0)).stats(0) == Stats(1, 1, None, 1, 1.0, True, 1)
    assert resign(layout_game(["*."])).stats() == Stats(1, 0, None, 0, None, True, 0)


def test_changes_are_the_difference_in_reading_order():
    assert changes(["##", "#F"], ["#1", "XF"]) == [Change(1, 0, "1"), Change(0, 1, "X")]


def test_first_dig_is_the_first_that_no_flag_stops():
    game = apply(new_game(BEGINNER, random.Random(0)), flag(0, 0))
    idle = [dig(0, 0), flag(1, 1), dig(1, 1), chord(2, 2)]
    assert first_dig(game, idle) is None
    assert first_dig(game, [*idle, unflag(1, 1), dig(1, 1), dig(5, 5)]) == Cell(1, 1)
    assert first_dig(apply(game, dig(4, 4)), [dig(8, 8)]) is None


def test_a_game_takes_a_layout_of_its_size_once():
    game = new_game(Size(10, 1, 1), random.Random(0))
    layout = Layout.from_rows(["...*......"])
    assert apply(with_layout(game, layout), dig(0, 0)).board == ["001#######"]
    with pytest.raises(ValueError, match="already"):
        with_layout(with_layout(game, layout), layout)
    with pytest.raises(ValueError, match="size"):
        with_layout(game, layout.transposed())
