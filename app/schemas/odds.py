"""What covered cells could show, and whole layouts drawn at random."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from app import solver
from app.errors import InvalidRequest
from app.schemas.common import Cell, ResponseModel
from app.schemas.examples import examples
from app.schemas.positions import MAX_CELLS_PER_REQUEST, BarePosition, GivenCell


class PositionCells(BarePosition):
    """A position, and the cells to ask about."""

    model_config = examples({"board": ["1#", "1#"], "mines": 1, "cells": [{"x": 1, "y": 0}]})

    cells: Annotated[list[GivenCell], Field(max_length=1_000)] | None = None
    """Covered cells. Left out or empty, the undecided ones that touch a number."""

    def odds(self, budget: solver.Budget) -> solver.Odds:
        cells = [(cell.x, cell.y) for cell in self.cells] if self.cells else None
        return solver.cell_odds(self.read(), cells=cells, budget=budget)


class CellOdds(ResponseModel):
    cell: Cell
    mine_probability: float
    numbers: list[float]
    """For n from 0 to 8, the exact chance that the cell is safe and shows n."""
    dead: bool
    """It can show only one number, so digging it tells nothing but that it was safe."""


class Odds(ResponseModel):
    cells: list[CellOdds]
    """In the order asked for, or else in reading order."""
    fifty_fifties: list[list[Cell]]
    """On the whole board, each set of cells with two layouts that no later dig can tell apart."""


def _integer_as_text(seed: object) -> object:
    # The specification says only "string", as generated clients handle a choice of types badly.
    return str(seed) if type(seed) is int else seed


RandomSeed = Annotated[str, BeforeValidator(_integer_as_text), Field(max_length=128)]


class PositionSamples(BarePosition):
    """A position, and how many of its layouts to draw."""

    model_config = examples({"board": ["1###", "1F##"], "mines": 2, "count": 2, "seed": "1"})

    count: int = Field(ge=1, le=1_000)
    """The layouts may have 500,000 cells in all."""
    seed: RandomSeed | None = None
    """The same seed gives the same layouts, within one release. An integer is read as its text."""

    def layouts(self, budget: solver.Budget) -> list[list[str]]:
        position = self.read()
        if self.count > (most := MAX_CELLS_PER_REQUEST // len(position.cells)):
            raise InvalidRequest(
                f"A request may draw {MAX_CELLS_PER_REQUEST:,} cells, which is {most} layouts of "
                "this board. Lower `count`.",
                field="count",
            )
        return solver.sample_layouts(position, count=self.count, seed=self.seed, budget=budget)


class Samples(ResponseModel):
    layouts: list[list[str]]
    """Each as rows of `*` (mine) and `.` (safe), drawn independently and exactly by its weight."""
