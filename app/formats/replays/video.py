"""What a replay of any format holds, and the game that comes of playing it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from app.engine import Action, FirstDig, Status
from app.errors import InvalidBoard
from app.formats.reading import Reading
from app.formats.recorded import RecordedGame
from app.formats.replays.mouse import Controls, Event, Mouse

# A press and a release for all the moves and wasted clicks that a 100×100 game keeps.
MOST_EVENTS = 160_000


class Mode(Enum):
    CLASSIC = auto()
    OPENING = auto()  # The first dig is promised an opening, as in every no-guess game.
    KNOWN_BOARD = auto()
    CHEAT = auto()
    NO_GUESSES_ALLOWED = auto()
    MOVING_MINES = auto()
    OTHER_CLICKS = auto()
    UNKNOWN = auto()


_REFUSALS = {
    Mode.MOVING_MINES: "its mines move during the game, and the file has only their last places",
    Mode.OTHER_CLICKS: "a click does not do what it does in the classic game",
}
_WARNINGS = {
    Mode.KNOWN_BOARD: "The player may have known the mines (UPK), so a guess may have been none.",
    Mode.CHEAT: "The game was played with help (cheat mode), so a guess may have been none.",
    Mode.NO_GUESSES_ALLOWED: "In this game's mode every guess loses, whatever its risk.",
    Mode.UNKNOWN: "The game's mode is unknown. It was read by the classic rules.",
}


@dataclass(frozen=True, kw_only=True)
class Video:
    format: str
    layout: list[str]
    events: list[Event]
    mode: Mode
    # The file's settings, and then others if the file may not state them truly.
    controls: list[Controls]
    # How the file says that the game ended, and the cells that it says were opened, by index.
    ending: Status | None = None
    opened: frozenset[int] = frozenset()
    first_dig: str | None = None
    # The classic programs begin a game, and their count of clicks, with its first flag or dig.
    counts_from_first_move: bool = False


def reading_of(video: Video) -> Reading:
    if cause := _REFUSALS.get(video.mode):
        raise InvalidBoard(f"This replay's game mode cannot be read or reviewed: {cause}.")
    if len(video.events) > MOST_EVENTS:
        raise InvalidBoard(f"This replay is too long: the most is {MOST_EVENTS // 2:,} clicks.")
    plays = [_play(video, controls) for controls in video.controls]
    best = max(plays, key=lambda mouse: _agreement(video, mouse))
    end = best.table.state()
    if video.ending and (video.ending is Status.WON) != (end.status is Status.WON):
        raise InvalidBoard(
            f"This replay says that its game was {video.ending}, but its clicks do not lead there. "
            "It is cut short or damaged, or was played by other rules."
        )
    game = best.game()
    warnings = [_WARNINGS[video.mode]] if video.mode in _WARNINGS else []
    if not end.is_over:
        warnings.append("The replay stops before its game is won or lost.")
    first_dig = video.first_dig or _first_dig(game, video.mode)
    return Reading.of_game(video.format, replace(game, first_dig=first_dig), warnings)


def _play(video: Video, controls: Controls) -> Mouse:
    mouse = Mouse(video.layout, controls)
    for event in video.events:
        mouse.follow(event)
        if mouse.table.is_over:
            break
        if video.counts_from_first_move and mouse.is_untouched:
            mouse.moves.clear()
            mouse.wasted.clear()
    return mouse


def _agreement(video: Video, mouse: Mouse) -> tuple[bool, int, int]:
    """Higher is better. Wrong controls open other cells, never end the game, or end it early."""
    end = mouse.table.state()
    opened = {index for index, cell in enumerate(end.cells.decode()) if cell.isdigit()}
    differences = len(opened ^ video.opened) if video.opened else 0
    ended_at = (mouse.moves[-1].at_ms or 0) if end.is_over else -1
    return end.status is video.ending, -differences, ended_at


def _first_dig(game: RecordedGame, mode: Mode) -> FirstDig:
    """The first dig's rule: what the game's mode promises, unless the dig shows otherwise."""
    dig = next((each for each in game.moves if each.action == Action.DIG), None)
    if dig is None:
        return FirstDig.SAFE
    if game.layout[dig.y][dig.x] == "*":
        return FirstDig.ANY
    rows = game.layout[max(dig.y - 1, 0) : dig.y + 2]
    is_zero = not any("*" in row[max(dig.x - 1, 0) : dig.x + 2] for row in rows)
    promises_opening = mode in (Mode.OPENING, Mode.NO_GUESSES_ALLOWED)
    return FirstDig.OPENING if promises_opening and is_zero else FirstDig.SAFE
