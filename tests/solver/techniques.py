"""The coach's techniques again, from their descriptions in the docs and with none of its code.

Each takes `rules`, {a number's cell: (its unknown neighbours, the mines among them)}, and returns
{cell: is a mine}.
"""

from app.engine import apply, dig, layout_game
from tests.solver import prover


def single_number(rules):
    plain = (rule for rule in rules.values() if rule[1] in (0, len(rule[0])))
    return {cell: need > 0 for cells, need in plain for cell in cells}


def along_a_wall(rules, needs):
    settled = {}
    for x, y in rules:
        for dx, dy in (1, 0), (0, 1):
            line = [(x + dx * step, y + dy * step) for step in range(len(needs))]
            if [rules.get(cell, (0, 0))[1] for cell in line] != needs:
                continue
            for side in -1, 1:
                wall = [(a + side * dy, b + side * dx) for a, b in line]
                inner = range(1, len(line) - 1)
                if all(rules[line[at]][0] == set(wall[at - 1 : at + 2]) for at in inner):
                    settled |= prover.forced([rules[cell] for cell in line])
    return settled


def two_numbers(rules, nested):
    settled = {}
    for (x, y), one in rules.items():
        for near in ((x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)):
            other = rules.get(near)
            if other and one[0] & other[0] and nested == (one[0] <= other[0] or other[0] <= one[0]):
                mines, safe = one[0] - other[0], other[0] - one[0]
                if one[1] - other[1] == len(mines):
                    settled |= dict.fromkeys(mines, True) | dict.fromkeys(safe, False)
    return settled


TECHNIQUES = {
    "single_number": single_number,
    "one_two_one": lambda rules: along_a_wall(rules, [1, 2, 1]),
    "one_two_two_one": lambda rules: along_a_wall(rules, [1, 2, 2, 1]),
    "subset": lambda rules: two_numbers(rules, nested=True),
    "overlap": lambda rules: two_numbers(rules, nested=False),
    "enumeration": lambda rules: prover.forced(list(rules.values())),
}
ORDER = [*TECHNIQUES, "mine_count"]


def rules_of(board, mines):
    unknown = prover.covered_cells(board) - mines
    near = set().union(*(prover.around(*cell) for cell in unknown))
    return {
        (x, y): prover.constraint(board, (x, y), unknown, mines)
        for x, y in near
        if 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x].isdigit()
    }


def first_safe_cells(board, total, mines):
    """The hardest technique needed for any safe cell, and those cells. Adds to the set `mines`."""
    hardest = ORDER[0]
    while True:
        rules = rules_of(board, mines)
        tried = ((name, technique(rules)) for name, technique in TECHNIQUES.items())
        name, settled = next((each for each in tried if each[1]), ("mine_count", None))
        unknown = prover.covered_cells(board) - mines
        settled = settled or prover.forced(list(rules.values()), unknown, total - len(mines))
        if not settled:
            return None, set()
        hardest = max(hardest, name, key=ORDER.index)
        mines |= {cell for cell, is_mine in settled.items() if is_mine}
        if safe := {cell for cell, is_mine in settled.items() if not is_mine}:
            return hardest, safe


def difficulty_of(rows, first_dig):
    """A layout's level, played by the simplest technique each time. None if it needs a guess."""
    game, mines, used = apply(layout_game(rows), dig(*first_dig)), set(), set()
    while not game.is_over:
        technique, safe = first_safe_cells(game.board, game.mines, mines)
        if not safe:
            return None
        used.add(technique)
        game = apply(game, *(dig(*cell) for cell in safe))
    if used & {"enumeration", "mine_count"}:
        return "hard"
    return "medium" if used - {"single_number"} else "easy"


def faults_of(puzzle):
    """The parts of a puzzle that are not what its definition says."""
    board, total, steps = puzzle.board, puzzle.mines, puzzle.lesson.steps
    rules = rules_of(board, set())
    proven = prover.forced(list(rules.values()), prover.covered_cells(board), total)
    flags = {(x, y) for x, y in prover.covered_cells(board) if board[y][x] == "F"}
    checks = {
        "safe_cells": set(puzzle.safe_cells) == {cell for cell in proven if not proven[cell]},
        "technique": first_safe_cells(board, total, set())[0] == puzzle.technique,
        "flags": flags == {cell for cell, is_mine in single_number(rules).items() if is_mine},
        "lesson": puzzle.lesson.cell in set(steps[-1].safe_cells) & set(puzzle.safe_cells)
        and all(_is_sound(board, total, step, steps, rules) for step in steps),
    }
    return [name for name, holds in checks.items() if not holds]


def _is_sound(board, total, step, steps, rules):
    claimed = dict.fromkeys(step.safe_cells, False) | dict.fromkeys(step.mine_cells, True)
    return (
        set(step.clues) <= set(rules)
        and claimed.items() <= prover.follows_from(board, total, step, steps).items()
    )
