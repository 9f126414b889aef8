"""What reading a file gives, whatever its format, and the position to analyse in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from app.engine import CLASSIC_SIZES, Cell, Position, Stats, Status
from app.errors import InvalidBoard
from app.formats.recorded import RecordedGame, TimedMove, WastedClick
from app.formats.rows import read_position

# These formats have a field for the total. In the others, a title may only seem to state it.
_WITH_FIRM_TOTALS = ("mine", "board", "json", "discord")
# These are typed or pasted, often as only the part of a board that matters.
_PASTED = ("text", "lists", "emoji")
# The total of each common board, by its sides: the classic levels, the older beginner's, Google's.
USUAL_TOTALS = {
    frozenset((size.width, size.height)): size.mines for size in CLASSIC_SIZES.values()
} | {frozenset([8]): 10, frozenset([10, 8]): 10, frozenset([18, 14]): 40, frozenset([24, 20]): 99}


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """What a file holds. What it lacks is None, or an empty list.

    A position has a `board`, a layout file a `layout`, and a replay a `layout` and `moves`. A
    replay that is won or lost has a `status` and `stats` too.
    """

    format: str
    board: list[str] | None = None
    mines: int | None = None
    density: float | None = None
    cropped: list[str] = field(default_factory=list)
    trust_flags: bool = False
    layout: list[str] | None = None
    first_dig: str | None = None
    opening: list[str] | None = None
    moves: list[TimedMove] | None = None
    wasted: list[WastedClick] = field(default_factory=list)
    status: Status | None = None
    elapsed_ms: int | None = None
    stats: Stats | None = None
    uncertain_cells: list[Cell] = field(default_factory=list)
    board_box: list[float] | None = None
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def of_game(cls, format: str, game: RecordedGame, warnings: Sequence[str] = ()) -> Self:
        """Raises InvalidBoard if the game's clicks do not fit its layout."""
        end = game.end()
        elapsed_ms = game.moves[-1].at_ms if end.is_over else None
        return cls(
            format=format,
            mines=end.mines,
            layout=list(game.layout),
            first_dig=game.first_dig,
            opening=list(game.opening) if game.opening else None,
            moves=list(game.moves),
            wasted=list(game.wasted),
            status=end.status if end.is_over else None,
            elapsed_ms=elapsed_ms,
            stats=end.stats(elapsed_ms, wasted=len(game.moves) + len(game.wasted) - end.clicks),
            warnings=list(warnings),
        )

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
        mines = int(mines) if isinstance(mines, np.integer) else mines
        if mines is not None and self.mines not in (None, mines):
            if self.format in _WITH_FIRM_TOTALS:
                raise InvalidBoard(
                    f"`mines` is {mines}, but the file's header says {self.mines}. Make them "
                    "agree, or leave `mines` out."
                )
            warnings = [*warnings, f"The file says {self.mines} mines, but {mines} were given."]
        if cropped is None and density is not None and self._may_be_a_part():
            cropped = Position.SIDES
            warnings = [
                *warnings,
                "The board has no total and an unusual size, so it may go on past every side. If "
                "it is whole, give `cropped` as none.",
            ]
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

    def _may_be_a_part(self) -> bool:
        if self.format not in _PASTED or self.mines is not None or self.cropped or not self.board:
            return False
        return frozenset([len(self.board), len(self.board[0])]) not in USUAL_TOTALS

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
                "0.16 for an intermediate one or 0.12 for a beginner one. If the board is whole, "
                "give `cropped` as none."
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
