"""A prover that shares no code with the solver. It asks only what is possible, and counts nothing.

A constraint is (a set of cells, the mines among them), and a cell is (x, y).
"""

from collections import defaultdict
from functools import lru_cache


def covered_cells(board):
    return set().union(*map(_covered_in_row, board, range(len(board))))


@lru_cache(1024)
def _covered_in_row(row, y):
    return {(x, y) for x, shown in enumerate(row) if shown in "#F"}


@lru_cache(4096)
def around(x, y):
    return frozenset((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)


def constraint(board, clue, unknown, mines):
    """What a number says of the unknown cells, given the known mines."""
    x, y = clue
    return around(x, y) & unknown, int(board[y][x]) - len(around(x, y) & mines)


def constraints(board, unknown, mines):
    clues = {
        (x, y)
        for x, y in set().union(*(around(*cell) for cell in unknown))
        if 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x].isdigit()
    }
    return [constraint(board, clue, unknown, mines) for clue in sorted(clues)]


def follows_from(board, total, step, steps, outside=frozenset()):
    """What a step's clues settle for someone who has read only the steps that it depends on."""
    used = [steps[index] for index in step.depends_on]
    mines = {cell for each in used for cell in each.mine_cells}
    safe = {cell for each in used for cell in each.safe_cells}
    unknown = (covered_cells(board) | outside) - mines - safe
    rules = [constraint(board, clue, unknown, mines) for clue in step.clues]
    return forced(rules, unknown, total - len(mines) if step.technique == "mine_count" else None)


def forced(rules, unknown=None, total=None):
    """{cell: is a mine} for each cell that the constraints settle, with the total if given."""
    rules_of = defaultdict(list)
    for index, (cells, _) in enumerate(rules):
        for cell in sorted(cells):
            rules_of[cell].append(index)
    order = _neighbours_together(rules, rules_of)
    room = [len(cells) for cells, _ in rules]
    # (half-met constraints with their needs, mines used) -> bits of cells seen (safe, mined).
    states = {(frozenset(), 0): (0, 0)}
    for bit, cell in enumerate(order):
        for index in rules_of[cell]:
            room[index] -= 1
        following = defaultdict(lambda: (0, 0))
        for (half_met, used), (safe, mined) in states.items():
            for mine in 0, 1:
                needs = dict(half_met)
                for index in rules_of[cell]:
                    needs[index] = needs.get(index, rules[index][1]) - mine
                if all(0 <= needs[index] <= room[index] for index in rules_of[cell]):
                    still = frozenset(item for item in needs.items() if room[item[0]])
                    key = still, 0 if total is None else used + mine
                    was_safe, was_mined = following[key]
                    following[key] = (
                        was_safe | safe | (1 - mine) << bit,
                        was_mined | mined | mine << bit,
                    )
        states = following

    others = [] if total is None else [cell for cell in unknown if cell not in rules_of]
    can_be = defaultdict(set)
    for (_, used), seen in states.items():
        rest = 0 if total is None else total - used
        if 0 <= rest <= len(others):
            for bit, cell in enumerate(order):
                can_be[cell] |= {mine for mine in (False, True) if seen[mine] >> bit & 1}
            for cell in others:
                can_be[cell] |= {rest > 0, rest == len(others)}
    return {cell: options.pop() for cell, options in can_be.items() if len(options) == 1}


def _neighbours_together(rules, rules_of):
    order = {}
    for start in list(rules_of):
        queue = [start]
        for cell in queue:
            if cell not in order:
                order[cell] = None
                queue += [other for index in rules_of[cell] for other in sorted(rules[index][0])]
    return list(order)
