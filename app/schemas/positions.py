"""What the solver is asked: positions, batches of them, and constraints without a grid."""

from typing import Annotated

from pydantic import Field, NonNegativeInt

from app import solver
from app.errors import InvalidRequest
from app.schemas.analysis import Analysis
from app.schemas.common import RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.problems import Problem

_MAX_BATCH_CELLS = 500_000

# Or a body with a million wrong items would get a million findings.
_FAIL_FAST = Field(fail_fast=True)
_EXAMPLE = {"board": ["1###", "1F##"], "mines": 2}


# Only types are checked here. Values are left to `read`, so that in a batch a bad board or total
# is that position's error and not the whole request's.
class Position(RequestModel):
    """A board and its total of mines. Give `board` or `grid`."""

    model_config = examples(_EXAMPLE)

    board: Annotated[list[str], _FAIL_FAST] | None = None
    """Row strings, top row first: `#` covered, `F` flagged, `0`-`8` opened. At most 200 a side."""
    grid: Annotated[list[Annotated[list[int], _FAIL_FAST]], _FAIL_FAST] | None = None
    """Rows of integers. `symbols` says which mean covered and flagged."""
    mines: int
    """The total, flags included."""
    trust_flags: bool = False
    """Count flags as mines. Otherwise they are ignored, so that safe always means proven."""
    symbols: dict[str, str] | None = None
    """Your characters or integers, mapped to ours: `{"x": "#", ".": "0"}` or `{"-1": "#"}`.
    `0`-`8`, `#HhUu` (covered) and `Ff` need no mapping, and nothing else is guessed."""

    def read(self) -> solver.Position:
        rows = self.board if self.grid is None else self.grid
        if rows is None or (self.board is not None and self.grid is not None):
            raise InvalidRequest("Give either `board` or `grid`.", field="board")
        return solver.read_position(
            rows, self.mines, trust_flags=self.trust_flags, symbols=self.symbols
        )

    def count_cells(self) -> int:
        return sum(map(len, self.board or self.grid or ()))


class Batch(RequestModel):
    model_config = examples({"positions": [_EXAMPLE]})

    positions: Annotated[list[Position], _FAIL_FAST, Field(max_length=1_000)]
    """At most 500,000 cells in all."""

    def check_size(self) -> None:
        cells = sum(position.count_cells() for position in self.positions)
        if cells > _MAX_BATCH_CELLS:
            raise InvalidRequest(
                f"The batch has {cells:,} cells. Split it: the most is {_MAX_BATCH_CELLS:,}.",
                field="positions",
            )


class BatchResult(ResponseModel):
    """One of the two is null."""

    analysis: Analysis | None
    error: Problem | None


class BatchResults(ResponseModel):
    results: list[BatchResult]
    """In the order of the positions."""


class Constraint(RequestModel):
    """Exactly `mines` of these cells are mines."""

    cells: Annotated[list[str], _FAIL_FAST]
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

    constraints: Annotated[list[Constraint], _FAIL_FAST, Field(max_length=40_000)]
    interior: NonNegativeInt
    """How many covered cells no constraint names."""
    mines: NonNegativeInt
    """The total, over the named cells and the interior."""
