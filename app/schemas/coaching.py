"""Hints."""

from app.schemas.analysis import Advice, Analysis, Step
from app.schemas.common import Cell, ResponseModel
from app.schemas.games import Game


class Lesson(ResponseModel):
    cell: Cell
    """The proven safe cell that is easiest to see."""
    steps: list[Step]
    """Only the steps that it rests on. The last one settles it."""


class Hint(ResponseModel):
    game: Game
    """Unranked by now. The rest is about exactly this board."""
    advice: Advice
    lesson: Lesson | None
    """What to show a player. Null when a guess is needed."""
    steps: list[Step]
    """Why all the proven cells are proven, simplest first."""
    analysis: Analysis
    """Flags are not trusted: its `wrong_flags` are those on proven safe cells."""
