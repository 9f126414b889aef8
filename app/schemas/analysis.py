"""What the solver answers."""

from app.schemas.common import Cell, ResponseModel
from app.schemas.open_sets import AdviceReason, Technique
from app.schemas.problems import Problem


class Safest(ResponseModel):
    probability: float
    cells: list[Cell]
    """All ties."""


class Interior(ResponseModel):
    """The covered cells that touch no number. All have the same chance of a mine."""

    size: int
    probability: float | None
    """Null when there are none."""


class Region(ResponseModel):
    """An independent part of the undecided frontier. How finely it is split may improve."""

    size: int
    min_mines: int
    max_mines: int


class Analysis(ResponseModel):
    """Every cell's chance of a mine, counted over all layouts that fit and never sampled."""

    width: int
    height: int
    mines: int
    """The total. With a `density`, the expected total on the board, rounded."""
    density: float | None
    """The position's, or null if it gave a total."""
    probabilities: list[list[float | None]]
    """As `[y][x]`, null where opened. Within 1e-12 of the truth, and 0 or 1 only where proven."""
    safe_cells: list[Cell]
    """Proven safe."""
    mine_cells: list[Cell]
    """Proven mines."""
    wrong_flags: list[Cell]
    """Flags on proven safe cells."""
    unproven_flags: list[Cell]
    """Flags on undecided cells."""
    safest: Safest | None
    """Null when no covered cell could be safe."""
    interior: Interior
    regions: list[Region]
    log10_layouts: float
    """How many layouts fit, as a power of ten. With a `density`, those of every total count."""
    warnings: list[str]
    """What may have been misread in a file, such as a blank edge that was dropped. Else empty."""


class Candidate(ResponseModel):
    """A dig, and what follows if it is made now."""

    cell: Cell
    mine_probability: float
    progress_probability: float
    """The chance that it survives, and then some cell is proven safe or the game is won."""
    win_estimate: float | None
    win_probability: float | None
    """These two are as in `Advice`."""


class Advice(ResponseModel):
    """The dig most likely to win the game, which is not always the safest."""

    cell: Cell | None
    """Null when nothing is left to dig."""
    mine_probability: float | None
    reason: AdviceReason
    """What decided it. Only a position without a total gets `safest`."""
    win_probability: float | None
    """The exact chance of winning under best play, or null where the search did not finish."""
    safe_cells: list[Cell]
    """Every proven safe cell, so that one request can dig them all."""
    text: str
    """Why this dig, in a sentence or two."""
    win_estimate: float | None
    """The chance of winning from here: `win_probability` where that is known, and otherwise a
    calibrated estimate. Null without a total."""
    candidates: list[Candidate]
    """As many as were asked for, best first."""


class Step(ResponseModel):
    """One deduction. It rests on its clues, on earlier steps and, for `mine_count`, the total."""

    technique: Technique
    """Only a position with `trust_flags` gets `trusted_flags`."""
    clues: list[Cell]
    """The numbers to highlight."""
    safe_cells: list[Cell]
    mine_cells: list[Cell]
    text: str
    """The reasoning in plain English."""
    depends_on: list[int]
    """The earlier steps of this list whose results it uses, by index from 0."""
    chain: list[Cell]
    """Where `text` follows a chain ("If this cell were a mine…"), the clues in the order in which
    it names them. Otherwise empty."""


class Explanation(ResponseModel):
    steps: list[Step]
    """Simplest first. Together they settle exactly the proven cells. With `cell`, only the steps
    needed for it, the last of which settles it, and none if it is opened or undecided."""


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


class Samples(ResponseModel):
    layouts: list[list[str]]
    """Each as rows of `*` (mine) and `.` (safe), drawn independently and exactly by its weight."""


class BatchResult(ResponseModel):
    """Either `error` is null, or the others are."""

    analysis: Analysis | None
    advice: Advice | None
    """Null unless the batch asked for it."""
    error: Problem | None


class BatchResults(ResponseModel):
    results: list[BatchResult]
    """In the order of the positions."""


class ConstraintAnalysis(ResponseModel):
    probabilities: dict[str, float]
    """Each named cell's chance of a mine."""
    interior: Interior
    log10_layouts: float
    """How many layouts fit, as a power of ten."""
