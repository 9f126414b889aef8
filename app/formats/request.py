"""One of this API's own requests or answers, saved to a file: a position, or a game to review."""

import json
import re
from typing import Any

from app.engine import Action, FirstDig, Layout, Position
from app.errors import InvalidBoard, UnsupportedFormat
from app.formats.reading import Reading, TimedMove
from app.formats.rows import read_position
from app.formats.text.lines import TextFile

# Parsing takes many times a file's size in memory. The largest board, indented, has half this.
_MOST_CHARACTERS = 1_500_000
_TYPES: dict[str, tuple[type, str]] = {
    **dict.fromkeys(["board", "grid", "layout", "moves", "cropped"], (list, "a list")),
    "symbols": (dict, "an object"),
    "mines": (int, "a whole number"),
    "density": (float, "a fraction"),
    "trust_flags": (bool, "true or false"),
}


def recognises(file: TextFile) -> bool:
    return bool(re.match(r'\s*(```\w*\s*)?\{\s*"', file.text))


def read(file: TextFile) -> Reading:
    fields = _fields(file.text[file.text.index("{") :].rstrip().removesuffix("```"))
    rows = fields.get("board") or fields.get("grid")
    if not rows and not fields.get("layout"):
        raise UnsupportedFormat("This is JSON with no `board`, `grid` or `layout`.")
    if fields.get("opening") or (fields.get("board") and fields.get("grid")):
        raise InvalidBoard("The file has two boards. Keep one `board` or `grid`, and no `opening`.")
    if fields.get("first_dig", FirstDig.ANY) not in list(FirstDig):
        raise InvalidBoard('In the file, "first_dig" must be opening, safe or any.')
    if any(side not in Position.SIDES for side in fields.get("cropped", ())):
        raise InvalidBoard('In the file, "cropped" must list top, right, bottom or left.')
    mines = fields.get("mines")
    symbols = {**file.meanings, **fields.get("symbols", {})}
    board = read_position(rows, mines or 0, symbols=symbols).board if rows else None
    layout = _layout(fields["layout"]) if fields.get("layout") else None
    return Reading(
        format="json",
        board=board,
        # In an answer with a density, `mines` is only the expected total.
        mines=layout.mines if layout else None if "density" in fields else mines,
        density=fields.get("density"),
        cropped=fields.get("cropped", []),
        trust_flags=fields.get("trust_flags", False),
        layout=layout.rows if layout else None,
        first_dig=fields.get("first_dig"),
        moves=list(map(_move, fields["moves"])) if "moves" in fields else None,
    )


def _fields(text: str) -> dict[str, Any]:
    """The fields that have a value, with their types checked."""
    if len(text) > _MOST_CHARACTERS:
        raise InvalidBoard(f"The file is too large: JSON takes {_MOST_CHARACTERS:,} characters.")
    try:
        given = json.loads(text, parse_float=_number)
    except (ValueError, RecursionError) as error:
        raise InvalidBoard(f"The file begins as JSON, but is not valid: {error}.") from None
    fields = {name: value for name, value in given.items() if value not in (None, [], {})}
    for name, (kind, described) in _TYPES.items():
        if name in fields and type(fields[name]) is not kind:
            raise InvalidBoard(f'In the file, "{name}" must be {described}.')
    return fields


def _number(text: str) -> float:
    """Some languages write a whole number as 5.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _layout(rows: list[Any]) -> Layout:
    if not all(isinstance(row, str) for row in rows):
        raise InvalidBoard('In the file, "layout" must be a list of strings.')
    return Layout.from_rows(rows)


def _move(move: object) -> TimedMove:
    match move:
        case {"action": str(action), "x": int(x), "y": int(y), **rest} if action in list(Action):
            at_ms = rest.get("at_ms")
            return TimedMove(Action(action), x, y, at_ms if isinstance(at_ms, int) else None)
    raise InvalidBoard('In the file, a move must be like {"action": "dig", "x": 0, "y": 0}.')
