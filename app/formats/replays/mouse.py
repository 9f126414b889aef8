"""Turns presses and releases of the mouse's buttons into clicks, counted as players count them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine import Action, Move, Status, Table, layout_game
from app.errors import InvalidBoard, MoveLimitReached
from app.formats.recorded import RecordedGame, TimedMove, WastedClick


class Event(NamedTuple):
    """`kind` is a code of RAW video or .evf, such as `lc` for pressing the left button and `lr`
    for releasing it. `x` and `y` are the cell under the pointer, and may be off the board."""

    kind: str
    x: int
    y: int
    ms: int


class Controls(NamedTuple):
    """The settings that change what a button does."""

    question_marks: bool = False
    left_chords: bool = False  # A left click on a number chords.


class Mouse:
    """A game, and the buttons that are held over it."""

    def __init__(self, layout: Sequence[str], controls: Controls) -> None:
        self.table = Table(layout_game(layout))
        self.moves: list[TimedMove] = []
        self.wasted: list[WastedClick] = []
        self._layout = layout
        self._width, self._height = len(layout[0]), len(layout)
        self._question_marks, self._left_chords = controls
        self._questioned: set[tuple[int, int]] = set()
        self._flags = 0
        self._held: set[str] = set()
        # What letting go of the left button alone will do. Nothing, once it has served a chord.
        self._left_action: Action | None = Action.DIG
        # A right press that marked no cell. It is a click unless it turns out to begin a chord.
        self._idle_press: Event | None = None

    @property
    def is_untouched(self) -> bool:
        return self.table.status is Status.READY and not self._flags

    def follow(self, event: Event) -> None:
        kind = event.kind
        if kind in ("l", "r", "m"):  # The file says only that the button changed.
            kind += "r" if kind in self._held else "c"
        match kind:
            case "lc" | "sc" if "l" not in self._held:  # `sc` is with Shift held.
                self._held.add("l")
                self._left_action = Action.DIG if kind == "lc" else Action.CHORD
            case "rc" if "r" not in self._held:
                if "l" not in self._held:
                    self._mark(event)
                self._held.add("r")
            case "mc":
                self._held.add("m")
            case "cc":  # The second of the two buttons, whichever that was.
                self._held |= {"l", "r"}
            case "lr" if "l" in self._held:
                self._release_left(event)
            case "rr" if "r" in self._held:
                self._release_right(event)
            case "mr":
                self._held.discard("m")
                self._chord(event)
            case "pf":  # A flag that was placed before the recording began.
                self._mark(event)
            case "mt":
                self._question_marks = not self._question_marks

    def game(self) -> RecordedGame:
        """The clicks so far, timed from the first dig."""
        start = next((each.at_ms for each in self.moves if each.action == Action.DIG), 0) or 0

        def timed(ms: int | None) -> int:
            return max(0, (ms or 0) - start)

        moves = [each._replace(at_ms=timed(each.at_ms)) for each in self.moves]
        wasted = [each._replace(at_ms=timed(each.at_ms)) for each in self.wasted]
        return RecordedGame(self._layout, moves, wasted)

    def _release_left(self, event: Event) -> None:
        self._held.remove("l")
        if "r" in self._held or self._left_action == Action.CHORD:
            self._chord(event)
        elif self._left_action and self._shown(event) is None:
            self._waste(event)
        elif self._left_action:
            chords = self._left_chords and self._shown(event) not in ("#", "F")
            self._click(Action.CHORD if chords else Action.DIG, event)

    def _release_right(self, event: Event) -> None:
        self._held.remove("r")
        if "l" in self._held:
            self._chord(event)
            self._left_action = None
        elif press := self._idle_press:
            self._idle_press = None
            if self._shown(press) is None:
                self._waste(event._replace(ms=press.ms))
            else:
                self._click(Action.FLAG, press)

    def _mark(self, event: Event) -> None:
        cell, shown = (event.x, event.y), self._shown(event)
        if shown == "F":
            self._click(Action.UNFLAG, event)
            if self._question_marks:
                self._questioned.add(cell)
        elif shown != "#":
            self._idle_press = event
        elif cell in self._questioned:
            self._questioned.remove(cell)
            self._waste(event)
        else:
            self._click(Action.FLAG, event)

    def _chord(self, event: Event) -> None:
        self._idle_press = None
        if self._shown(event) is not None:
            self._click(Action.CHORD, event)

    def _waste(self, event: Event) -> None:
        """Keep a click that no move describes, as a move that leaves the nearest cell as it is."""
        x = min(max(event.x, 0), self._width - 1)
        y = min(max(event.y, 0), self._height - 1)
        nearest = event._replace(x=x, y=y)
        self._click(Action.FLAG if self._shown(nearest) == "F" else Action.UNFLAG, nearest)

    def _click(self, action: Action, event: Event) -> None:
        try:
            is_move = self.table.play(Move(action, event.x, event.y))
        except MoveLimitReached:
            raise InvalidBoard("This replay has too many moves for a game of its size.") from None
        if is_move:
            self._flags += (action == Action.FLAG) - (action == Action.UNFLAG)
            self.moves.append(TimedMove(action, event.x, event.y, event.ms))
        else:
            self.wasted.append(WastedClick(action, event.x, event.y, event.ms, len(self.moves)))

    def _shown(self, event: Event) -> str | None:
        """What the cell under the pointer shows. None off the board."""
        if 0 <= event.x < self._width and 0 <= event.y < self._height:
            return self.table.shown(event.x, event.y)
        return None
