"""What the solver is asked: positions, batches of them, and constraints without a grid."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from app import solver
from app.engine import FirstDig
from app.errors import InvalidRequest, MinesweeperError
from app.schemas.common import RequestModel
from app.schemas.examples import examples
from app.schemas.fields import RandomSeed
from app.services.analysis import MAX_CELLS_PER_REQUEST, Question, attempt

_EXAMPLE = {"board": ["1###", "1F##"], "mines": 2}

Side = Literal["top", "right", "bottom", "left"]


class GivenCell(RequestModel):
    """A column and a row, from 0 at the top left."""

    x: int
    y: int


# Only types are checked here. Values are left to `read`, so that in a batch a bad board or total
# is that position's error and not the whole request's.
class Position(RequestModel):
    """A `board` or `grid`, with its total of `mines` or a `density`."""

    model_config = examples(_EXAMPLE, {"board": ["2##", "1##"], "density": 0.2, "cropped": ["top"]})

    board: list[str] | None = None
    """Row strings, top row first: `#` covered, `F` flagged, `0`-`8` opened. At most 200 a side."""
    grid: list[list[int]] | None = None
    """In place of `board`: rows of integers. `symbols` says which mean covered and flagged."""
    mines: int | None = None
    """The total, flags included."""
    density: float | None = None
    """In place of `mines`, strictly between 0 and 1: each covered cell's chance of a mine before
    the numbers are seen. An expert game's is 0.206. Proven then means proven at any total."""
    cropped: list[Side] | None = None
    """The sides past which the board goes on, so that numbers there also touch unknown cells.
    Needs `density`."""
    trust_flags: bool = False
    """Count flags as mines. Otherwise they are ignored, so that safe always means proven."""
    symbols: dict[str, str] | None = None
    """Your characters or integers, mapped to ours: `{"x": "#", ".": "0"}` or `{"-1": "#"}`.
    `0`-`8`, `#HhUu` (covered) and `Ff` need no mapping, and nothing else is guessed."""

    def read(self) -> solver.Position:
        if (self.board and self.grid) or (self.board is None and self.grid is None):
            raise InvalidRequest("Give either `board` or `grid`.", field="board")
        if (self.mines is None) == (self.density is None):
            raise InvalidRequest(
                "Give either `mines`, the total with flags included, or `density` if the total is "
                "not known.",
                field="mines",
            )
        return solver.read_position(
            self.board or self.grid or [],
            self.mines,
            density=self.density,
            cropped=self.cropped or (),
            trust_flags=self.trust_flags,
            symbols=self.symbols,
        )


class AdvicePosition(Position):
    """A position, and what advice on it should allow for."""

    first_dig: FirstDig = Field(default=FirstDig.OPENING, strict=False)
    """The game's rule, which advice on an untouched board follows."""
    candidates: int = Field(default=0, ge=0, le=solver.MAX_CANDIDATES)
    """How many of the best digs to list."""

    def question(self) -> Question:
        return Question(self.read(), self.first_dig, self.candidates)


class ExplanationPosition(Position):
    """A position, and what to explain in it."""

    cell: GivenCell | None = None
    """The one cell to explain. Without it, every proven cell is."""

    def with_cell(self) -> tuple[solver.Position, tuple[int, int] | None]:
        return self.read(), (self.cell.x, self.cell.y) if self.cell else None


class PositionCells(Position):
    """A position, and the cells to ask about."""

    model_config = examples({"board": ["1#", "1#"], "mines": 1, "cells": [{"x": 1, "y": 0}]})

    cells: Annotated[list[GivenCell], Field(max_length=1_000)] | None = None
    """Covered cells. Left out or empty, the undecided ones that touch a number."""

    def with_cells(self) -> tuple[solver.Position, list[tuple[int, int]] | None]:
        return self.read(), [(cell.x, cell.y) for cell in self.cells] if self.cells else None


class PositionSamples(Position):
    """A position, and how many of its layouts to draw."""

    model_config = examples(_EXAMPLE | {"count": 2, "seed": "1"})

    count: int = Field(ge=1, le=1_000)
    """The layouts may have 500,000 cells in all."""
    seed: RandomSeed | None = None
    """The same seed gives the same layouts, within one release. An integer is read as its text."""

    def with_draws(self) -> tuple[solver.Position, int, str | None]:
        return self.read(), self.count, self.seed


class Batch(RequestModel):
    model_config = examples({"positions": [_EXAMPLE]})

    positions: Annotated[list[AdvicePosition], Field(max_length=1_000)]
    """At most 500,000 cells in all."""
    advice: bool = False
    """Also advise on each position, with its own `candidates` and `first_dig`."""

    def read(self) -> tuple[list[Question | MinesweeperError], bool]:
        """Each position or the reason why it cannot be read, and whether advice is wanted."""
        cells = sum(len(row) for each in self.positions for row in each.board or each.grid or ())
        if cells > MAX_CELLS_PER_REQUEST:
            raise InvalidRequest(
                f"The batch has {cells:,} cells. Split it: the most is {MAX_CELLS_PER_REQUEST:,}.",
                field="positions",
            )
        return [attempt(each.question) for each in self.positions], self.advice


class Constraint(RequestModel):
    """Exactly `mines` of these cells are mines."""

    cells: list[str]
    """Names of your choice."""
    mines: NonNegativeInt


class Constraints(RequestModel):
    """At most 40,000 cells, 40,000 constraints and 320,000 mentions of a cell."""

    model_config = examples(
        {
            "constraints": [
                {"cells": ["a", "b"], "mines": 1},
                {"cells": ["b", "c"], "mines": 1},
            ],
            "interior": 4,
            "mines": 2,
        }
    )

    constraints: Annotated[list[Constraint], Field(max_length=40_000)]
    interior: NonNegativeInt
    """How many covered cells no constraint names."""
    mines: NonNegativeInt
    """The total, over the named cells and the interior."""

    def read(self) -> tuple[list[tuple[list[str], int]], int, int]:
        return [(each.cells, each.mines) for each in self.constraints], self.interior, self.mines
