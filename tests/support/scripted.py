"""Players with one known weakness. They find patterns with none of the coach's code."""

import random

from app import engine, solver
from app.formats import TimedMove
from tests.solver import prover
from tests.solver.techniques import TECHNIQUES, rules_of

SIZE = engine.Size(12, 12, 28)
# A person's times: the harder a technique, the longer it takes.
THINK_MS = {
    "single_number": 300,
    "one_two_one": 700,
    "one_two_two_one": 800,
    "subset": 900,
    "overlap": 1000,
    "enumeration": 2000,
}


def scripted_game(seed, size=SIZE, *, blind_to=None, slow_at=None, flags=False):
    """The body of an import. The player guesses where they would need `blind_to`."""
    rng = random.Random(seed)
    state, mines, moves = engine.new_game(size, rng), set(), []
    planned, think_ms = [engine.dig(size.width // 2, size.height // 2)], 0
    while True:
        for move in planned:
            if not state.is_over and state.board[move.y][move.x] == "#":
                at_ms = moves[-1]["at_ms"] + round(think_ms * rng.uniform(0.6, 1.6)) if moves else 0
                moves.append(move._asdict() | {"at_ms": at_ms})
                state, think_ms = engine.apply(state, move), THINK_MS["single_number"]
        if state.is_over:
            return {"layout": state.layout.rows, "moves": moves}
        cells, needed = _next_digs(state, mines, blind_to, rng)
        planned = [engine.flag(*cell) for cell in sorted(mines) if flags]
        planned += [engine.dig(*cell) for cell in cells]
        think_ms = THINK_MS[needed] * (3 if needed == slow_at else 1)


def summary_of(game):
    moves = [TimedMove(**move) for move in game["moves"]]
    return solver.summarize(solver.review_layout(game["layout"], moves), moves)


def _next_digs(state, mines, blind_to, rng):
    """Some cells, and the hardest technique that led to them. Adds to the known `mines`."""
    board = [row.replace("F", "#") for row in state.board]
    patterns, hardest = list(THINK_MS)[:-1], 0
    while True:
        rules = rules_of(board, mines)
        for level, name in enumerate(patterns):  # noqa: B007
            if settled := TECHNIQUES[name](rules):
                break
        else:
            analysis = solver.analyze(board, state.mines)
            if not analysis.safe_cells:
                return [solver.advise(board, state.mines).cell], "enumeration"
            name, settled = "enumeration", {analysis.safe_cells[0]: False}
            level = len(patterns)
        if name == blind_to:
            return [rng.choice(sorted(prover.covered_cells(board) - mines))], "enumeration"
        hardest = max(hardest, level)
        mines.update(cell for cell, is_mine in settled.items() if is_mine)
        if safe := sorted(cell for cell, is_mine in settled.items() if not is_mine):
            return safe, list(THINK_MS)[hardest]
