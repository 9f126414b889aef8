"""What reading a file gives, whatever its format, and the position to analyse in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from app.engine import Action, Cell, Move, Position
from app.errors import InvalidBoard
from app.formats.rows import read_position

# These formats have a field for the total. In the others, a title may only seem to state it.
_WITH_FIRM_TOTALS = ("mine", "board", "json", "discord")


class TimedMove(NamedTuple):
    """A move of a replay, `at_ms` milliseconds after the first dig."""

    action: Action
    x: int
    y: int
    at_ms: int | None

    @property
    def move(self) -> Move:
        return Move(self.action, self.x, self.y)


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """What a file holds. What it lacks is None, or an empty list.

    A position has a `board`, a layout file a `layout`, and a replay a `layout` and `moves`.
    """

    format: str
    board: list[str] | None = None
    mines: int | None = None
    density: float | None = None
    cropped: list[str] = field(default_factory=list)
    trust_flags: bool = False
    layout: list[str] | None = None
    first_dig: str | None = None
    moves: list[TimedMove] | None = None
    uncertain_cells: list[Cell] = field(default_factory=list)
    board_box: list[float] | None = None
    warnings: list[str] = field(default_factory=list)

    def amended(
        self,
        *,
        mines: int | None = None,
        density: float | None = None,
        cropped: Sequence[str] | None = None,
        trust_flags: bool = False,
    ) -> Self:
        """With what the caller knows and the file does not say, or says differently."""
        warnings = self.warnings
        if mines is not None and self.mines not in (None, mines):
            if self.format in _WITH_FIRM_TOTALS:
                raise InvalidBoard(
                    f"`mines` is {mines}, but the file's header says {self.mines}. Make them "
                    "agree, or leave `mines` out."
                )
            warnings = [*warnings, f"The file says {self.mines} mines, but {mines} were given."]
        if mines is None and density is None:
            mines, density = self.mines, self.density
        return replace(
            self,
            mines=mines,
            density=density,
            cropped=self.cropped if cropped is None else list(cropped),
            trust_flags=self.trust_flags or trust_flags,
            warnings=warnings,
        )

    def require_board(self) -> list[str]:
        if self.board is None:
            holds = "a layout" if self.moves is None else "a game to review"
            raise InvalidBoard(f"This file holds {holds}, and no board as a player sees it.")
        return self.board

    def position(self) -> Position:
        """The position to analyse. Raises InvalidBoard, which says what is missing.

        Uncertain cells count as covered, so that no proof rests on one.
        """
        board = list(self.require_board())
        for x, y in self.uncertain_cells:
            board[y] = f"{board[y][:x]}#{board[y][x + 1 :]}"
        if self.cropped and self.density is None:
            raise InvalidBoard(
                f"The board is cut off ({', '.join(self.cropped)}), so a total of mines cannot be "
                "used. Give the share of cells with a mine: `density` 0.21 for an expert board, "
                "0.16 for an intermediate one or 0.12 for a beginner one."
            )
        if self.mines is None and self.density is None:
            raise InvalidBoard(
                "The total of mines is missing. Give `mines`, flags included, or `density` if you "
                "do not know it. A text file can state it in a line such as 'Mines: 10'."
            )
        return read_position(
            board,
            self.mines,
            trust_flags=self.trust_flags,
            density=self.density,
            cropped=self.cropped,
        )
