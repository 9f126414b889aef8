"""Puzzles: rated ones, their answers, and batches for offline use."""

from random import Random
from typing import Literal

from pydantic import Field

from app import solver
from app.schemas.coaching import Lesson
from app.schemas.common import Cell, RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import RandomSeed
from app.schemas.open_sets import Technique

WantedTechnique = Literal[
    "one_two_one", "one_two_two_one", "subset", "overlap", "enumeration", "mine_count"
]


class PuzzleBatch(RequestModel):
    model_config = examples({"technique": "overlap", "count": 1, "seed": "1"})

    technique: WantedTechnique | None = None
    """Left out, each puzzle's is drawn at random."""
    count: int = Field(ge=1, le=50)
    seed: RandomSeed | None = None
    """The same seed gives the same puzzles, within one release. An integer is read as its text."""

    def puzzles(self) -> list[solver.Puzzle]:
        """All on one budget, and no board twice."""
        rng, budget = Random(self.seed), solver.Budget()
        found: dict[tuple[str, ...], solver.Puzzle] = {}
        while len(found) < self.count:
            puzzle = solver.puzzle(rng, self.technique, budget)
            found[tuple(puzzle.board)] = puzzle
        return list(found.values())


class SolvedPuzzle(ResponseModel):
    board: list[str]
    """At most 8 cells a side. The flags are the mines that single numbers prove."""
    mines: int
    """The total, flags included."""
    technique: Technique
    """No simpler one proves a cell safe."""
    safe_cells: list[Cell]
    """Every proven safe cell. Each is a correct answer."""
    lesson: Lesson


class SolvedPuzzles(ResponseModel):
    puzzles: list[SolvedPuzzle]
