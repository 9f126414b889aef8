"""Practice and insights."""

from pydantic import Field

from app.schemas.common import RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import Int64
from app.schemas.open_sets import Technique


class NewPractice(RequestModel):
    model_config = examples({"reshuffle": True}, {"before_move": 0})

    before_move: int | None = Field(default=None, ge=0, lt=2**31)
    """An index in the replay's `moves`, from 0. By default the last move, which both continues
    after a loss and undoes. For a resigned game the default is its final board."""
    reshuffle: bool = False
    """Draw the covered mines afresh from all layouts that fit, so that a guess is a guess again."""


class Losses(ResponseModel):
    """How many games a move of each verdict has lost."""

    blunder: int
    needless_guess: int
    weaker_guess: int
    best_guess: int


class TechniqueUse(ResponseModel):
    technique: Technique
    used: int
    """The safe digs and chords that needed it."""
    missed: int
    """The needless guesses and blunders at which it proved the easiest safe cell."""
    median_think_ms: Int64 | None
    """Over its uses. Null if none has a time."""


class Insights(ResponseModel):
    games: int
    """How many reviewed games the figures are of."""
    pending: int
    """How many more are not reviewed yet. Each request reviews some, so ask again."""
    won: int
    expected_wins: float
    """`won`, with the luck of every guess taken out."""
    losses: Losses
    techniques: list[TechniqueUse]
    """Every technique that can prove a cell safe, simplest first."""
    weakest: Technique | None
    """The one most worth practising: often missed, or else slow. Null if none stands out."""
