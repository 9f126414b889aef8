"""The engine beside a naive model of the rules, on random games."""

import itertools
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import (
    Action,
    Move,
    Size,
    apply,
    apply_all,
    changes,
    dig,
    flag,
    flood,
    layout_game,
    new_game,
    pack,
    resign,
    restart,
    seeded_game,
    unflag,
    unpack,
)

KINDS = st.sampled_from(["opening", "safe", "any"])


class Model:
    def __init__(self, rows):
        self.width, self.height = len(rows[0]), len(rows)
        self.cells = {(x, y) for x in range(self.width) for y in range(self.height)}
        self.mines = {(x, y) for x, y in self.cells if rows[y][x] == "*"}
        self.opened, self.flags, self.status = set(), set(), "ready"

    def around(self, cell):
        return {c for c in self.cells if max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) == 1}

    def number(self, cell):
        return len(self.around(cell) & self.mines)

    def open(self, cell):
        if cell not in self.opened | self.flags:
            self.opened.add(cell)
            if cell not in self.mines and self.number(cell) == 0:
                for near in self.around(cell):
                    self.open(near)

    def play(self, action, cell):
        before = set(self.opened), set(self.flags)
        if action == "flag" and cell not in self.opened:
            self.flags.add(cell)
        if action == "unflag":
            self.flags.discard(cell)
        if action == "dig":
            self.open(cell)
        flagged = len(self.around(cell) & self.flags)
        if action == "chord" and cell in self.opened and flagged == self.number(cell):
            for near in self.around(cell):
                self.open(near)
        if self.opened & self.mines:
            self.status = "lost"
        elif self.opened == self.cells - self.mines:
            self.status = "won"
        elif self.opened != before[0]:
            self.status = "playing"
        return before != (self.opened, self.flags)

    def shows(self, cell):
        mine, lost = cell in self.mines, self.status in ("lost", "resigned")
        if cell in self.opened:
            return "X" if mine else str(self.number(cell))
        if cell in self.flags or self.status == "won":
            return "W" if lost and not mine else "F"
        return "*" if lost and mine else "#"

    def board(self):
        return ["".join(self.shows((x, y)) for x in range(self.width)) for y in range(self.height)]

    def bbbv(self):
        safe = self.cells - self.mines
        zeros = {cell for cell in safe if self.number(cell) == 0}
        parts = []
        for zero in zeros:
            touching = [part for part in parts if part & self.around(zero)]
            parts = [part for part in parts if part not in touching] + [{zero}.union(*touching)]
        parts += [{cell} for cell in safe - zeros if not self.around(cell) & zeros]
        return len(parts), sum(part <= self.opened for part in parts)


@st.composite
def layouts(draw):
    width, height = draw(
        st.tuples(st.integers(1, 7), st.integers(1, 6)).filter(lambda s: sum(s) > 2)
    )
    cells = width * height
    mines = draw(st.sets(st.integers(0, cells - 1), min_size=1, max_size=max(1, cells // 3)))
    return [
        "".join("*" if y * width + x in mines else "." for x in range(width)) for y in range(height)
    ]


def random_move(model, rng):
    """Mostly sensible, so that games last, and chords and wins are common."""
    action = rng.choice(["dig", "dig", "flag", "flag", "unflag", "chord", "chord"])
    sensible = {
        "dig": model.cells - model.mines - model.opened,
        "flag": model.mines,
        "unflag": model.flags,
        "chord": model.opened,
    }[action]
    cells = sensible if sensible and rng.random() < 0.8 else model.cells
    return Move(Action(action), *rng.choice(sorted(cells)))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(layouts(), st.integers(0, 2**32))
def test_the_engine_follows_the_model(rows, seed):
    rng, model, game = random.Random(seed), Model(rows), layout_game(rows)
    assert game.layout.rows == rows
    moves, recorded = [], []
    while not game.is_over and len(moves) < 30:
        move = random_move(model, rng)
        moves.append(move)
        recorded += [move] * model.play(move.action, (move.x, move.y))
        before, game = game.board, apply(game, move)
        assert (game.board, game.status) == (model.board(), model.status)
        assert game.mines_left == len(model.mines) - sum(map("".join(game.board).count, "FW"))
        assert unpack(pack(game)) == game
        patched = [list(row) for row in before]
        for x, y, value in changes(before, game.board):
            assert patched[y][x] != value
            patched[y][x] = value
        assert ["".join(row) for row in patched] == game.board

    outcome = apply_all(restart(game), moves)
    assert (outcome.state, outcome.applied, outcome.recorded) == (game, len(moves), recorded)
    assert list(itertools.compress(moves, outcome.changed)) == recorded
    if not game.is_over:
        game, model.status = resign(game), "resigned"
    assert game.board == model.board()
    assert game.concealed_board == [r.replace("*", "#").replace("W", "F") for r in model.board()]
    stats = unpack(pack(game)).stats()
    assert (stats.bbbv, stats.bbbv_cleared) == model.bbbv()
    assert stats.clicks == len(recorded)
    assert stats.flagless == all(move.action != "flag" for move in recorded)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.integers(3, 9), st.integers(4, 9), st.integers(1, 3), KINDS, st.integers(0, 999))
def test_every_kind_of_game_survives_packing_and_replays(width, height, mines, kind, seed):
    rng, size = random.Random(seed), Size(width, height, mines)
    game = first = seeded_game(size, str(seed)) if kind == "any" else new_game(size, rng, kind)
    moves = []
    while not game.is_over and len(moves) < 8:
        moves.append(Move(rng.choice(list(Action)), rng.randrange(width), rng.randrange(height)))
        assert unpack(pack(game)) == game
        game = apply(game, moves[-1])
    assert (restart(game).board, restart(game).first_dig) == (first.board, kind)
    assert apply(restart(game), *moves) == apply(first, *moves) == game


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1, 70), st.integers(10, 40), st.integers(0, 2**32))
def test_many_floods_in_one_call_open_what_a_walk_from_cell_to_cell_does(width, height, seed):
    rng = random.Random(seed)
    game = seeded_game(Size(width, height, max(1, width * height // rng.randint(8, 30))), "")
    cells, moves = bytearray(game.cells), []
    for index in rng.choices(range(len(cells)), k=60):
        y, x = divmod(index, width)
        if cells[index] == ord("F"):
            moves.append(unflag(x, y))
            cells[index] = ord("#")
        elif cells[index] == ord("#") and (game.layout.mask[index] or rng.random() < 0.5):
            moves.append(flag(x, y))
            cells[index] = ord("F")
        elif cells[index] == ord("#"):
            moves.append(dig(x, y))
            flood(game.layout, cells, index)
    outcome = apply_all(game, moves)
    state, applied, recorded = outcome.state, outcome.applied, outcome.recorded
    assert recorded == moves[:applied]
    assert state.cells == cells or state.status == "won"
