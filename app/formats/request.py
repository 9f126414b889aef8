"""One of this API's own requests or answers, saved to a file: a position, a game or a replay."""

import json
import re
from typing import Any

from app.engine import Action, Cell, FirstDig, Layout, Position
from app.errors import InvalidBoard, UnsupportedFormat
from app.formats.reading import Reading
from app.formats.recorded import RecordedGame, TimedMove, WastedClick
from app.formats.rows import read_position
from app.formats.text.lines import TextFile

_LISTS = ["board", "grid", "layout", "opening", "moves", "wasted", "cropped", "uncertain_cells"]
_TYPES: dict[str, tuple[type, str]] = {
    **dict.fromkeys(_LISTS, (list, "a list")),
    "symbols": (dict, "an object"),
    "mines": (int, "a whole number"),
    "density": (float, "a fraction"),
    "trust_flags": (bool, "true or false"),
}
# Each bracket becomes an object of about 200 bytes, so their number limits the memory used.
_MOST_BRACKETS = 100_000
# What a lost game's board adds: the mines, the one that was dug, and wrong flags.
_AFTER_A_LOSS = {"*": "#", "X": "#", "W": "F"}


def recognises(file: TextFile) -> bool:
    return bool(re.match(r'\s*(```\w*\s*|//[^{\n]*\n\s*)?\{\s*"', file.text))


def read(file: TextFile) -> Reading:
    fields = _fields(file.text[file.text.index("{") :].rstrip().removesuffix("```"))
    rows = fields.get("board") or fields.get("grid")
    if not rows and not fields.get("layout"):
        raise UnsupportedFormat("This is JSON with no `board`, `grid` or `layout`.")
    if fields.get("board") and fields.get("grid"):
        raise InvalidBoard("The file has two boards. Keep one `board` or `grid`.")
    if fields.get("first_dig", FirstDig.ANY) not in list(FirstDig):
        raise InvalidBoard('In the file, "first_dig" must be opening, safe or any.')
    if any(side not in Position.SIDES for side in fields.get("cropped", ())):
        raise InvalidBoard('In the file, "cropped" must list top, right, bottom or left.')
    if fields.get("layout") and ("moves" in fields or "opening" in fields):
        return Reading.of_game("json", _game(fields))
    mines = fields.get("mines")
    is_lost = fields.get("status") in ("lost", "resigned")
    symbols = {**file.meanings, **(_AFTER_A_LOSS if is_lost else {}), **fields.get("symbols", {})}
    position = read_position(rows, mines or 0, symbols=symbols) if rows else None
    layout = Layout.from_rows(_rows(fields, "layout")) if fields.get("layout") else None
    return Reading(
        format="json",
        board=position.board if position else None,
        # In an answer with a density, `mines` is only the expected total.
        mines=layout.mines if layout else None if "density" in fields else mines,
        density=fields.get("density"),
        cropped=fields.get("cropped", []),
        trust_flags=fields.get("trust_flags", False),
        layout=layout.rows if layout else None,
        first_dig=fields.get("first_dig"),
        uncertain_cells=[_cell(each, position) for each in fields.get("uncertain_cells", ())],
    )


def _fields(text: str) -> dict[str, Any]:
    """The fields that have a value, with their types checked."""
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise InvalidBoard(f"The file is too large: JSON takes {_MOST_BRACKETS:,} clicks or rows.")
    try:
        given = _unwrapped(json.loads(text, parse_float=_number))
    except (ValueError, RecursionError) as error:
        if re.match(r"\{.*\}\n\{", text):
            raise InvalidBoard(
                "The file has a JSON object on each line. Keep one game's."
            ) from None
        raise InvalidBoard(f"The file begins as JSON, but is not valid: {error}.") from None
    fields = {name: value for name, value in given.items() if value not in (None, [], {})}
    if given.get("moves") == []:  # A game with no moves is still a game.
        fields["moves"] = []
    for name, (kind, described) in _TYPES.items():
        if name in fields and type(fields[name]) is not kind:
            raise InvalidBoard(f'In the file, "{name}" must be {described}.')
    return fields


def _unwrapped(answer: dict[str, Any]) -> dict[str, Any]:
    """The replay in a share, or the game in the answer to a move."""
    match answer:
        case {"replay": dict(replay)}:
            return _unwrapped(replay)
        case {"replay": None}:
            raise InvalidBoard(
                "This share has no replay yet, since that would spoil a live daily board or "
                "challenge. Fetch it again when that has closed."
            )
        case {"layout": list()} | {"board": list()}:
            return answer
        case {"game": dict(game)}:
            return game
    return answer


def _number(text: str) -> float:
    """Some languages write a whole number as 5.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _game(fields: dict[str, Any]) -> RecordedGame:
    return RecordedGame(
        layout=_rows(fields, "layout"),
        moves=[_move(each, f"moves[{at}]") for at, each in enumerate(fields.get("moves", ()))],
        wasted=[_wasted(each, f"wasted[{at}]") for at, each in enumerate(fields.get("wasted", ()))],
        opening=_rows(fields, "opening"),
        first_dig=fields.get("first_dig"),
    )


def _rows(fields: dict[str, Any], name: str) -> list[str]:
    rows: list[str] = fields.get(name, [])
    if not all(isinstance(row, str) for row in rows):
        raise InvalidBoard(f'In the file, "{name}" must be a list of strings.')
    return rows


def _move(move: object, place: str) -> TimedMove:
    match move:
        case {"action": str(action), "x": int(x), "y": int(y), **rest} if action in list(Action):
            at_ms = rest.get("at_ms")
            if at_ms is not None and not (isinstance(at_ms, int) and 0 <= at_ms < 2**63):
                raise InvalidBoard(f'At {place}, "at_ms" must be whole milliseconds, from 0.')
            return TimedMove(Action(action), x, y, at_ms)
    raise InvalidBoard(f'At {place}, a move must be like {{"action": "dig", "x": 0, "y": 0}}.')


def _wasted(click: object, place: str) -> WastedClick:
    match click:
        case {"before_move": int(before_move)}:
            return WastedClick(*_move(click, place), before_move)
    raise InvalidBoard(f'At {place}, a wasted click must be a move with a "before_move".')


def _cell(cell: object, position: Position | None) -> Cell:
    match cell:
        case {"x": int(x), "y": int(y)} if position and position.contains(Cell(x, y)):
            return Cell(x, y)
    raise InvalidBoard('In the file, "uncertain_cells" must list cells of the board.')
