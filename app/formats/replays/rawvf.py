"""RAW video (`.rawvf`), the open text format for replays: options, the board, then the events.

github.com/thefinerminer/minesweeper-rawvf describes it. Its revisions differ only in what they
leave out, so one reader serves them all.
"""

import re
from collections.abc import Iterator
from itertools import islice

from app.engine import (
    Action,
    FirstDig,
    GameState,
    Layout,
    Move,
    Status,
    Table,
    cell_at,
    layout_game,
)
from app.errors import InvalidBoard, InvalidRequest
from app.formats.reading import Reading
from app.formats.recorded import RecordedGame, TimedMove
from app.formats.replays.mouse import Controls, Event
from app.formats.replays.video import MOST_EVENTS, Mode, Video, reading_of
from app.formats.text.lines import TextFile

_SQUARE_SIZE = 16
_MOST_HEADER = 20_000  # In characters.


def _line(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"^[ \t]{{0,20}}{pattern}", re.MULTILINE | re.IGNORECASE)


_TIME = r"-?[0-9]{1,10}(?:[.,][0-9]{1,9})?"
_NUMBER = r"-?[0-9]{1,10}"
_VERSION = _line("RawVF_Version:")
_OPTION = _line(r"(\w+) ?:(.*)")
_BOARD = _line(r"Board:[ \t]*$")
_ROWS = re.compile(r"(?:\s{1,20}[0*]{1,400}(?=[ \t]*$)){1,400}", re.MULTILINE)
# Any event of two letters, but for moving the pointer and scrolling.
_BUTTON_EVENT = _line(rf"({_TIME})[ \t]+(?!mv|sx|sy)([a-z]{{2}})\b(.*)")
_BUTTONS = ("lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt")
# The column and row count from 1, and may be left out. The pixels follow in brackets.
_PLACE = re.compile(
    rf"(?:\s+({_NUMBER})\s+({_NUMBER})\b)?\s*\(\s*({_NUMBER})[\s,]+({_NUMBER})\s*\)"
)
_OPENED = _line(r"number[0-8] ([0-9]{1,3}) ([0-9]{1,3})\b")
_ENDING = _line(rf"(?:{_TIME} )?(won|lost|blast|boom)[ \t]*$")
_RESET = _line(r"reset [0-9]")

_ENDINGS = {"won": Status.WON, **dict.fromkeys(["lost", "loss", "blast", "boom"], Status.LOST)}
_MODES = {
    "classic": Mode.CLASSIC,
    "density": Mode.CLASSIC,
    "ng": Mode.OPENING,
    "upk": Mode.KNOWN_BOARD,
    "cheat": Mode.CHEAT,
    "lucky": Mode.MOVING_MINES,
}
_CHEATS = ("autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag")
_PRESSES = {Action.DIG: "l", Action.CHORD: "m", Action.FLAG: "r", Action.UNFLAG: "r"}


def recognises(file: TextFile) -> bool:
    has_board = _BOARD.search(file.text, 0, _MOST_HEADER)
    has_version = _VERSION.search(file.text, 0, _MOST_HEADER)
    return bool(has_version or (has_board and _BUTTON_EVENT.search(file.text)))


def read(file: TextFile) -> Reading:
    text = file.text
    heading = _BOARD.search(text, 0, _MOST_HEADER)
    rows = heading and _ROWS.match(text, heading.end())
    if not heading or not rows:
        raise InvalidBoard("This RAW video has no line 'Board:' with rows of 0 and * below it.")
    if _BOARD.search(text, rows.end()) or _RESET.search(text, rows.end()):
        raise InvalidBoard("This RAW video has several games, or mines that move during its game.")
    options = dict(_options(text[: heading.start()]))
    layout = _layout(rows[0].split(), options)
    ending = _ENDING.search(text, rows.end())
    stated_ending = _ENDINGS.get(ending[1].lower() if ending else options.get("status", ""))
    opened = frozenset(
        (int(cell[2]) - 1) * layout.width + int(cell[1]) - 1 for cell in _OPENED.finditer(text)
    )
    marks = "on" in (options.get("marks"), options.get("questionmarks"))
    controls = [Controls(marks, left_chords=options.get("superclick") == "on")]
    if "superclick" not in options and (opened or stated_ending is Status.WON):
        controls.append(Controls(marks, left_chords=True))  # Viennasweeper does not state it.
    first_dig = options.get("firstdig")
    video = Video(
        format="rawvf",
        layout=layout.rows,
        events=_events(text, layout, options),
        mode=_mode(options),
        controls=controls,
        ending=stated_ending,
        opened=opened,
        first_dig=first_dig if first_dig in list(FirstDig) else None,
    )
    return reading_of(video)


def write(game: RecordedGame) -> bytes:
    end = game.end()
    opening = _opening_clicks(game)
    table, last_ms, events = Table(layout_game(game.layout)), 0, []
    for click in opening + game.clicks():
        if table.is_over:
            break
        if click.at_ms is None or click.at_ms < last_ms:
            raise InvalidRequest(
                "A RAW video needs the time of every click. Give each an `at_ms`, from 0 and "
                "never less than the one before.",
                field="moves",
            )
        last_ms = click.at_ms
        events += _play(click, table)
    if table.state().cells != end.cells or len(table.recorded) != len(opening) + end.clicks:
        raise InvalidRequest("A click in `wasted` changes the board.", field="wasted")
    options = {
        "RawVF_Version": "Rev6.1",
        "Program": "minesweeper-api",
        "Level": _level(end),
        "Width": end.width,
        "Height": end.height,
        "Mines": end.mines,
        "Marks": "Off",
        "SquareSize": _SQUARE_SIZE,
        "Time": _seconds(last_ms),
        "Status": end.status if end.is_over else None,
        "Mode": "Classic",
        "FirstDig": game.first_dig,  # Our own option. Other programs pass over it.
    }
    lines = [
        *(f"{name}: {value}" for name, value in options.items() if value is not None),
        "Board:",
        *(row.replace(".", "0") for row in game.layout),
        "Events:",
        "0.000 start",
        *events,
    ]
    if end.is_over:
        lines.append(f"{_seconds(last_ms)} {'won' if end.status is Status.WON else 'blast'}")
    return "".join(line + "\n" for line in lines).encode()


def _options(header: str) -> Iterator[tuple[str, str]]:
    for name, value in _OPTION.findall(header.lower()):
        if value.strip():
            yield name, value.strip()


def _layout(rows: list[str], options: dict[str, str]) -> Layout:
    layout = Layout.from_rows([row.replace("0", ".") for row in rows])
    found = {"width": layout.width, "height": layout.height, "mines": layout.mines}
    for name, number in found.items():
        if name in options and options[name].lstrip("0") != str(number):
            raise InvalidBoard(
                f"This RAW video's line '{name.title()}:' does not agree with its board, which is "
                f"{layout.width}×{layout.height} with {layout.mines} mines."
            )
    return layout


def _mode(options: dict[str, str]) -> Mode:
    has_cheats = any(options.get(name) == "on" for name in _CHEATS)
    if has_cheats or options.get("lives", "1") not in ("0", "1"):
        return Mode.OTHER_CLICKS
    # Programs add words of their own, as in "Classic NG" and "Cheat (hinted)".
    words = options.get("mode", "classic").split()
    return next((_MODES[word] for word in reversed(words) if word in _MODES), Mode.UNKNOWN)


def _events(text: str, layout: Layout, options: dict[str, str]) -> list[Event]:
    size = options.get("squaresize", str(_SQUARE_SIZE))
    if not re.fullmatch("[1-9][0-9]{0,3}", size):
        raise InvalidBoard("This RAW video's 'SquareSize:' must be a whole number of pixels.")
    events: list[Event] = []
    for line in islice(_BUTTON_EVENT.finditer(text), MOST_EVENTS + 1):
        kind, place = line[2].lower(), _PLACE.match(line[3])
        if kind not in _BUTTONS or not (place or kind == "mt"):
            raise _damaged(line, "is not a mouse event such as '0.250 lc 2 1 (24 8)'")
        x, y = (int(pixel) // int(size) for pixel in place.group(3, 4)) if place else (0, 0)
        # Some programs count the column and row from 0.
        offsets = {int(place[1]) - x, int(place[2]) - y} if place and place[1] else set()
        if 0 <= x < layout.width and 0 <= y < layout.height and not offsets <= {0, 1}:
            raise _damaged(line, "has pixels outside its cell. Check 'SquareSize:'")
        events.append(Event(kind, x, y, round(1000 * float(line[1].replace(",", ".")))))
    # The clock starts when the button is let go, so some programs leave out the first press.
    first = next((number for number, each in enumerate(events) if each.kind in ("lc", "lr")), None)
    if first is not None and events[first].kind == "lr":
        events.insert(first, events[first]._replace(kind="lc"))
    return events


def _damaged(line: re.Match[str], fault: str) -> InvalidBoard:
    number = line.string.count("\n", 0, line.start()) + 1
    return InvalidBoard(f"Line {number} of this RAW video {fault}.")


def _opening_clicks(game: RecordedGame) -> list[TimedMove]:
    """The fewest flags and digs, at time 0, that give the board that the game began with."""
    start, table = game.start(), Table(layout_game(game.layout))
    # Flags come first since they stop a flood, and then the zeros, whose floods open the most.
    for symbols, action in (b"F", Action.FLAG), (b"0", Action.DIG), (b"12345678", Action.DIG):
        for index, shown in enumerate(start.cells):
            if shown in symbols:
                table.play(Move(action, *cell_at(index, start.width)))
    if table.state().cells != start.cells:
        raise InvalidRequest(
            "No digs give this `opening`, since it has a 0 beside a covered cell.", field="opening"
        )
    return [TimedMove(*move, 0) for move in table.recorded]


def _play(click: TimedMove, table: Table) -> list[str]:
    """Make a click, and give the lines of its press and its release."""
    button, time = _PRESSES[click.action], _seconds(click.at_ms or 0)
    flags_a_number = click.action == Action.FLAG and table.shown(click.x, click.y).isdigit()
    is_wasted = not table.play(click.move)
    # A right click on a covered cell or a flag would change it. So a wasted one is pressed just
    # off the board, where it counts as a click and does nothing, and let go over its cell.
    is_aside = button == "r" and is_wasted and not flags_a_number
    return [
        f"{time} {button}c {_place(table.before.width if is_aside else click.x, click.y)}",
        f"{time} {button}r {_place(click.x, click.y)}",
    ]


def _place(x: int, y: int) -> str:
    middle = _SQUARE_SIZE // 2
    return f"{x + 1} {y + 1} ({x * _SQUARE_SIZE + middle} {y * _SQUARE_SIZE + middle})"


def _seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03}"


def _level(game: GameState) -> str:
    """The format's beginner board is 8×8, so our 9×9 one is custom there."""
    levels = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (30, 16, 99): "Expert"}
    return levels.get((game.width, game.height, game.mines), "Custom")
