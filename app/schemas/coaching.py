"""Hints."""

from app.schemas.analysis import Advice, Analysis, Step, in_pieces
from app.schemas.common import Cell, ResponseModel
from app.schemas.games import Game
from app.services import coaching
from app.services.games import GameView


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

    @staticmethod
    def content(game: GameView, hint: coaching.Hint) -> dict[str, object]:
        """For `to_json`."""
        return {
            "game": Game.model_validate(game),
            "advice": in_pieces(hint.advice.as_dict()),
            "lesson": hint.lesson and hint.lesson.as_dict(),
            "steps": (step.as_dict() for step in hint.steps),
            "analysis": in_pieces(hint.analysis.as_dict()),
        }
