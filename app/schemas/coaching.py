"""Hints and reviews."""

from app.engine import Action
from app.schemas.analysis import Advice, Analysis, Step
from app.schemas.common import Cell, ResponseModel
from app.schemas.examples import REVIEW, examples
from app.schemas.games import Game


class Hint(ResponseModel):
    game: Game
    """Unranked by now. The rest is about exactly this board."""
    advice: Advice
    steps: list[Step]
    """Why the proven cells are proven, simplest first. Empty when only a guess is left."""
    analysis: Analysis
    """Flags are not trusted: its `wrong_flags` are those on proven safe cells."""


class JudgedMove(ResponseModel):
    index: int
    """Its place in the replay's `moves`, from 0."""
    action: Action
    x: int
    y: int
    mine_probability: float | None
    """The risk as it could be known then. For a chord, that of all the cells it dug."""
    verdict: str | None
    """`opening`, `safe`, `best_guess`, `weaker_guess`, `needless_guess` (a proven safe cell was
    there) or `blunder` (a proven mine). More may come. Null once the solver's budget is spent."""
    better: Cell | None
    """The cell to have dug instead."""


class Review(ResponseModel):
    model_config = examples(REVIEW)

    moves: list[JudgedMove]
    """Every dig and chord."""
    guesses: int
    survival_odds: float | None
    """The chance of getting through all the risks taken. Null if some move was not judged."""
