"""What the solver is asked: positions, batches of them, and constraints without a grid."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from app import solver
from app.engine import FirstDig
from app.errors import InvalidRequest
from app.schemas.analysis import Advice, Analysis
from app.schemas.common import RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.problems import Problem

MAX_CELLS_PER_REQUEST = 500_000

_EXAMPLE = {"board": ["1###", "1F##"], "mines": 2}

Side = Literal["top", "right", "bottom", "left"]
Option = Literal["candidates", "cell"] | None


class GivenCell(RequestModel):
    """A column and a row, from 0 at the top left."""

    x: int
    y: int


# Only types are checked here. Values are left to `read`, so that in a batch a bad board or total
# is that position's error and not the whole request's.
class BarePosition(RequestModel):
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

    def count_cells(self) -> int:
        return sum(map(len, self.board or self.grid or ()))


# Generated clients of release 1.0.0 pass this one type to four routes, so it holds their options.
class Position(BarePosition):
    """A `board` or `grid`, with its total of `mines` or a `density`."""

    model_config = examples(_EXAMPLE, {"board": ["2##", "1##"], "density": 0.2, "cropped": ["top"]})

    first_dig: FirstDig = Field(default=FirstDig.OPENING, strict=False)
    """The game's rule, which advice on an untouched board follows."""
    candidates: int = Field(default=0, ge=0, le=solver.MAX_CANDIDATES)
    """Only for advice: how many of the best digs to list."""
    cell: GivenCell | None = None
    """Only for an explanation: the one cell to explain."""

    def read_for(self, option: Option = None) -> solver.Position:
        """The position, for a route that takes this option. Another route's option is refused."""
        for name, user in ("candidates", "advice"), ("cell", "an explanation"):
            if name != option and getattr(self, name):
                raise InvalidRequest(f"Leave out `{name}`: only {user} takes it.", field=name)
        return self.read()

    def advise(self, budget: solver.Budget) -> solver.Advice:
        return solver.advise(
            self.read_for("candidates"),
            candidates=self.candidates,
            first_dig=self.first_dig,
            budget=budget,
        )

    def explain(self, budget: solver.Budget) -> list[solver.Step]:
        cell = (self.cell.x, self.cell.y) if self.cell else None
        return solver.explain(self.read_for("cell"), cell=cell, budget=budget)


class Batch(RequestModel):
    model_config = examples({"positions": [_EXAMPLE]})

    positions: Annotated[list[Position], Field(max_length=1_000)]
    """At most 500,000 cells in all."""
    advice: bool = False
    """Also advise on each position, with its own `candidates` and `first_dig`."""

    def check_size(self) -> None:
        cells = sum(position.count_cells() for position in self.positions)
        if cells > MAX_CELLS_PER_REQUEST:
            raise InvalidRequest(
                f"The batch has {cells:,} cells. Split it: the most is {MAX_CELLS_PER_REQUEST:,}.",
                field="positions",
            )


class BatchResult(ResponseModel):
    """Either `error` is null, or the others are."""

    analysis: Analysis | None
    advice: Advice | None
    """Null unless the batch asked for it."""
    error: Problem | None


class BatchResults(ResponseModel):
    results: list[BatchResult]
    """In the order of the positions."""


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
