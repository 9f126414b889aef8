import hashlib
import math
import random
from collections import Counter
from datetime import date

import pytest

from app.engine import (
    BEGINNER,
    CLASSIC_SIZES,
    EXPERT,
    INTERMEDIATE,
    Cell,
    Layout,
    Size,
    apply,
    chord,
    daily_game,
    dig,
    flag,
    layout_game,
    new_game,
    opened_game,
    pack,
    restart,
    resumed_game,
    seeded_game,
    unpack,
)
from app.errors import InvalidBoard, InvalidRequest, OutOfBounds


def test_the_classic_sizes():
    assert {
        "beginner": Size(9, 9, 10),
        "intermediate": Size(16, 16, 40),
        "expert": Size(30, 16, 99),
    } == CLASSIC_SIZES
    assert new_game(EXPERT.transposed(), random.Random(0)).board == ["#" * 16] * 30


@pytest.mark.parametrize(
    ("size", "field"),
    [
        ((5, 5, 17), "mines"),
        ((5, 5, 0), "mines"),
        ((3, 3, 1), "mines"),
        ((201, 5, 1), "width"),
        ((-5, -5, 1), "width"),
        ((50, 0, 1), "height"),
    ],
)
def test_a_size_without_room_is_refused(size, field):
    with pytest.raises(InvalidRequest) as raised:
        Size(*size)
    assert [name for name, _ in raised.value.fields] == [field]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "1 to 200 rows"),
        ("*.", "list"),
        (["*" + "." * 200], "1 to 200"),
        (["*.", "."], "Row 1"),
        (["*.", ".\ud800"], "row 1, column 1"),
        ([".."], "at least one mine"),
        (["**"], "one safe cell"),
    ],
)
def test_a_faulty_layout_is_refused(rows, cause):
    with pytest.raises(InvalidBoard, match=cause):
        layout_game(rows)


def test_the_fullest_board_is_won_by_a_first_dig_in_the_centre():
    game = apply(new_game(Size(5, 5, 16), random.Random(0)), dig(2, 2))
    assert game.status == "won"
    assert game.board == ["FFFFF", "F535F", "F303F", "F535F", "FFFFF"]


def test_the_largest_board_with_one_mine_opens_in_one_move():
    game = apply(new_game(Size(200, 200, 1), random.Random(0)), dig(100, 100))
    assert (game.status, game.stats().bbbv) == ("won", 1)


def chi_square_deviations(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    return abs(statistic - (kinds - 1)) / math.sqrt(2 * (kinds - 1))


def test_every_layout_that_spares_the_first_dig_is_equally_likely():
    rng = random.Random(0)
    games = (apply(new_game(Size(4, 3, 3), rng), dig(0, 0)) for _ in range(5600))
    counts = Counter(tuple(game.layout.rows) for game in games)
    assert all(rows[0][:2] == rows[1][:2] == ".." for rows in counts)
    assert chi_square_deviations(counts, math.comb(8, 3)) < 4


def test_the_classic_rule_spares_the_dug_cell_and_no_other():
    rng = random.Random(0)
    games = (apply(new_game(Size(4, 3, 2), rng, "safe"), dig(1, 1)) for _ in range(3000))
    counts = Counter(tuple(game.layout.rows) for game in games)
    assert all(rows[1][1] == "." for rows in counts)
    assert chi_square_deviations(counts, math.comb(11, 2)) < 4


@pytest.mark.parametrize("rule", ["any", "corner"])
def test_a_new_game_always_spares_its_first_dig(rule):
    with pytest.raises(InvalidRequest, match="opening or safe"):
        new_game(BEGINNER, random.Random(0), rule)


def test_every_cell_of_an_expert_board_is_equally_likely_to_hold_a_mine():
    rng, counts = random.Random(0), Counter()
    for _ in range(1500):
        game = apply(new_game(EXPERT, rng), dig(3, 3))
        assert game.layout.mines == 99
        assert game.board[3][3] == "0"
        counts.update(index for index, mine in enumerate(game.layout.mask) if mine)
    assert chi_square_deviations(counts, 480 - 9) < 5


@pytest.mark.parametrize(("width", "height"), [(10, 1), (1, 12), (5, 2), (3, 4), (4, 4), (6, 5)])
def test_a_seeded_opening_never_wins_by_itself(width, height):
    for mines in range(1, width * height - 8):
        for seed in range(20):
            game = seeded_game(Size(width, height, mines), str(seed))
            shown = "".join(game.board)
            assert (game.status, game.layout.mines) == ("ready", mines)
            assert "0" in shown
            assert shown.count("#") > mines


def test_an_opened_game_is_ready_and_restarts_open():
    game = opened_game(Layout.from_rows(["..*.."]), Cell(4, 0))
    assert (game.board, game.status, game.clicks) == (["###10"], "ready", 0)
    assert restart(unpack(pack(apply(game, dig(1, 0))))) == game


@pytest.mark.parametrize(
    ("cell", "error"), [((2, 0), InvalidRequest), ((5, 0), OutOfBounds), ((-1, 0), OutOfBounds)]
)
def test_a_game_is_opened_only_at_a_safe_cell_of_its_board(cell, error):
    with pytest.raises(error):
        opened_game(Layout.from_rows(["..*..", "....."]), Cell(*cell))


def test_a_seeded_portrait_board_is_the_transpose():
    wide, tall = seeded_game(EXPERT, "a"), seeded_game(EXPERT.transposed(), "a")
    assert tall.board == list(map("".join, zip(*wide.board, strict=True)))
    assert tall.layout.rows == list(map("".join, zip(*wide.layout.rows, strict=True)))


def test_every_input_changes_the_board():
    day = date(2026, 1, 1)
    games = [seeded_game(INTERMEDIATE, seed) for seed in ("", "a", "A", "\0", "\ud800", str(day))]
    games += [daily_game(day, ""), daily_game(day, "a"), daily_game(date(2026, 1, 2), "a")]
    assert len({game.layout for game in games}) == len(games)


def test_printing_a_game_does_not_give_its_mines_away():
    assert "*" not in repr(layout_game(["*."]))


# What follows has been released. If one of these fails, mend the code and leave the test.


def fingerprint(game):
    return hashlib.sha256("\n".join(game.layout.rows + game.board).encode()).hexdigest()[:16]


def test_a_pinned_beginner_board():
    game = seeded_game(BEGINNER, "hello")
    assert list(zip(game.layout.rows, game.board, strict=True)) == [
        ("..*......", "###100000"),
        (".........", "###222100"),
        ("....**...", "######100"),
        (".*.......", "#####3100"),
        ("*..**....", "#####1000"),
        (".........", "#21221000"),
        ("*........", "#10000000"),
        (".........", "#21000011"),
        (".*......*", "##100001#"),
    ]


@pytest.mark.parametrize(
    ("size", "seed", "expected"),
    [
        (INTERMEDIATE, "", "51595f488a1a56b3"),
        (EXPERT, "hello", "51403e1088f79816"),
        (EXPERT.transposed(), "種 🌱", "6a2e3f1d98c90dea"),
        (Size(60, 1, 9), "1", "4129d4040a6c5764"),
        (Size(5, 5, 16), "full", "f3c3fc5f7f852167"),
        (Size(40, 40, 1), "empty", "658fbe8054ae3fad"),
        (Size(200, 200, 8000), "large", "9669e14142a802e1"),
    ],
)
def test_pinned_seeds(size, seed, expected):
    assert fingerprint(seeded_game(size, seed)) == expected


def test_pinned_dates():
    assert fingerprint(daily_game(date(2026, 1, 1), "secret")) == "a215c8c918fe9d96"
    assert fingerprint(daily_game(date(2028, 2, 29), "secret")) == "6479a27d5f6ea852"


def test_a_pinned_stored_game():
    game = apply(layout_game(["*..", "...", "..*"]), dig(1, 0), flag(0, 1), chord(1, 0))
    stored = bytes.fromhex("0103030200ffff0003030000000002000100e10b21aac0")
    assert (unpack(stored), pack(game)) == (game, stored)
    with pytest.raises(ValueError, match="later release"):
        unpack(b"\3" + stored[1:])


def test_a_resumed_game_keeps_the_board_that_it_began_with():
    start = resumed_game(["*..", "...", "..*"], ["F1#", "###", "###"])
    played = apply(start, dig(0, 1))
    assert unpack(pack(played)) == played
    assert restart(unpack(pack(played))) == start
