"""Puzzles: rated ones, their answers, and batches for offline use."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from app.schemas.coaching import Lesson
from app.schemas.common import Cell, RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import RandomSeed
from app.schemas.open_sets import Technique, known_values
from app.schemas.positions import GivenCell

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


class WantedPuzzle(RequestModel):
    model_config = examples({"technique": "subset"})

    technique: WantedTechnique | None = None
    """Left out, any that suits the caller's rating."""
    source: Literal["pool", "mistakes"] | None = None
    """`pool` by default. `mistakes` gives a position in which the caller missed a safe cell."""


class Puzzle(ResponseModel):
    """Find a cell that is proven safe."""

    id: str
    board: list[str]
    """The flags are the mines that single numbers prove."""
    mines: int
    """The total, flags included."""
    rating: Annotated[int, BeforeValidator(round)]
    source: Annotated[str, known_values("pool", "mistakes")]


class PuzzleAnswer(RequestModel):
    model_config = examples({"cell": {"x": 0, "y": 0}})

    cell: GivenCell
    """Any covered cell, flagged or not."""


class PuzzleVerdict(ResponseModel):
    correct: bool
    """Only a proven safe cell is correct."""
    mine_probability: float
    """That of the cell that was given."""
    technique: Technique
    """No simpler one proves a cell safe."""
    safe_cells: list[Cell]
    lesson: Lesson
    """The proof of the cell that was given or, if that was wrong, of the easiest safe cell."""
    rating_before: int
    rating_after: int
    """The caller's. Only their first answer to a puzzle from the pool changes it."""


class TechniqueRecord(ResponseModel):
    technique: Technique
    answered: int
    solved: int


class PuzzleRecord(ResponseModel):
    """The counts are of first answers, from both sources."""

    rating: int
    answered: int
    solved: int
    techniques: list[TechniqueRecord]
    """Simplest first."""
