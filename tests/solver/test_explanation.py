import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import Layout, Size, apply, dig, new_game
from app.errors import ImpossiblePosition, PositionTooComplex
from app.solver import Budget, analyze, explain
from tests.solver import known, prover

PATTERNS = ["all_mines", "satisfied", "one_two_one", "one_two_two_one", "subset", "overlap"]


def settled(found):
    return dict.fromkeys(found.safe_cells, False) | dict.fromkeys(found.mine_cells, True)


def check(board, total, *, simplest=False):
    """Hold every step against the prover, and all of them against the analysis."""
    steps = explain(board, total)
    unknown, mines = prover.covered_cells(board), set()
    for step in steps:
        claims = settled(step).items()
        rules = [prover.constraint(board, clue, unknown, mines) for clue in step.clues]
        left = total - len(mines) if step.technique == "mine_count" else None
        assert claims
        assert claims <= prover.forced(rules, unknown, left).items()
        assert claims <= prover.follows_from(board, total, step, steps).items()
        if step.technique == "enumeration":
            for dropped in range(len(rules)):
                assert not claims <= prover.forced(rules[:dropped] + rules[dropped + 1 :]).items()
        if simplest:
            check_nothing_simpler_works(step, prover.constraints(board, unknown, mines))
        for cells in step.clues, step.safe_cells, step.mine_cells:
            assert cells == sorted(cells, key=lambda cell: (cell.y, cell.x))
        assert re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.)?", step.text)
        assert not re.search(r"\b1 (known |more |other )?(cells|mines|numbers)|\b0 cell", step.text)
        unknown -= settled(step).keys()
        mines |= set(step.mine_cells)
    assert {cell: mine for step in steps for cell, mine in settled(step).items()} == settled(
        analyze(board, total)
    )
    return steps


def check_nothing_simpler_works(step, rules):
    if step.technique not in PATTERNS[:2]:
        assert not any(prover.forced([rule]) for rule in rules)
    if step.technique not in PATTERNS:
        assert not any(prover.forced([a, b]) for a in rules for b in rules if a[0] & b[0])
    if step.technique == "mine_count":
        assert not prover.forced(rules)


def turned(board):
    """All eight rotations and reflections."""
    for rows in board, ["".join(column) for column in zip(*board, strict=True)]:
        for flipped in rows, rows[::-1]:
            yield from (flipped, [row[::-1] for row in flipped])


@pytest.mark.parametrize(
    ("board", "mines", "technique", "text"),
    [
        (["#2#"], 2, "all_mines", "This 2 touches only 2 cells that could hold a mine, so both"),
        (["1#1#"], 1, "satisfied", "This 1 already touches 1 known mine, so the cell left"),
        (["0#"], 0, "satisfied", "This 0 touches no mine"),
        (["#####", "#121#"], 2, "one_two_one", "These numbers read 1-2-1 along a wall"),
        (["######", "#1221#"], 2, "one_two_two_one", "These numbers read 1-2-2-1 along a wall"),
        (["###", "11#"], 1, "subset", "One 1 needs 1 mine among 2 cells that the other 1 also"),
        (["###", "13#"], 3, "subset", "The 3 needs 3 mines, which leaves 2, so its other 2 cells"),
        (["####", "#14#", "####"], 4, "overlap", "The 4 needs 4 mines, but the 1 allows only 1"),
        (["####", "23#1", "####"], 3, "enumeration", "Every one leaves the same 2 cells safe"),
        (["1##", "###"], 3, "mine_count", "3 are left for 5 cells"),
        (["1##", "###"], 1, "mine_count", "satisfies this 1 leaves the same 2 cells safe"),
        (["1##"], 1, "mine_count", "none is left to find"),
        (["###"], 3, "mine_count", "every remaining cell is a mine"),
    ],
)
def test_each_technique_in_every_direction(board, mines, technique, text):
    for rows in turned(board):
        last = check(rows, mines, simplest=True)[-1]
        assert last.technique == technique
        assert text in last.text


def test_known_mines_are_subtracted_before_a_pattern_is_sought():
    for rows in turned(["###", "232", "1#1"]):
        known_mine, wall = check(rows, 3, simplest=True)
        assert (known_mine.technique, wall.technique) == ("all_mines", "one_two_one")
        assert "the numbers 2-3-2 read 1-2-1" in wall.text


def test_flags_mean_nothing_unless_they_are_trusted():
    assert explain(["F1#"], 1) == []
    flags, satisfied = explain(["F1#"], 1, trust_flags=True)
    assert (flags.technique, flags.clues, flags.mine_cells) == ("trusted_flags", [], [(0, 0)])
    assert (satisfied.clues, satisfied.safe_cells) == ([(1, 0)], [(2, 0)])


def test_an_impossible_position_has_no_explanation():
    with pytest.raises(ImpossiblePosition):
        explain(["2#"], 1)


def test_explaining_spends_the_budget():
    board, spent = ["1#1" * 20], Budget()
    analyze(board, 20, budget=spent)
    with pytest.raises(PositionTooComplex):
        explain(board, 20, budget=Budget(2 * (Budget().left - spent.left)))


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.integers(1, 7), st.integers(1, 6), st.integers(0, 2**32))
def test_random_boards(width, height, seed):
    rng = random.Random(seed)
    density, shown = rng.uniform(0.1, 0.5), rng.uniform(0.2, 0.7)
    layout = Layout.from_mask(bytes(rng.random() < density for _ in range(width * height)), width)
    cells = "".join(
        c if c != "*" and rng.random() < shown else "#" for c in layout.numbers.decode()
    )
    board = [cells[start : start + width] for start in range(0, len(cells), width)]
    check(board, layout.mines, simplest=True)


def test_the_expert_positions():
    steps = [
        step for case in known.positions("expert") for step in check(case["board"], case["mines"])
    ]
    assert {step.technique for step in steps} == {*PATTERNS, "enumeration", "mine_count"}


def test_the_largest_board_is_explained_well_within_the_budget():
    rng = random.Random(0)
    game = apply(new_game(Size(200, 200, 8000), rng), dig(0, 0))
    safe = [index for index, mine in enumerate(game.layout.mask) if not mine]
    game = apply(game, *(dig(index % 200, index // 200) for index in rng.sample(safe, 26_000)))
    steps = explain(game.board, 8000, budget=Budget(Budget().left // 2))
    found = {cell: mine for step in steps for cell, mine in settled(step).items()}
    assert found == settled(analyze(game.board, 8000))
    assert len(found) > 5000
