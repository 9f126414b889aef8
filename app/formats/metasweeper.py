"""Metasweeper's `.board`: `key: value` lines, then a `[real]` section, a `[view]` one or both."""

import re

from app.errors import InvalidBoard
from app.formats import emoji
from app.formats.reading import Reading
from app.formats.shown_mines import layout_of
from app.formats.text.grid import translated
from app.formats.text.lines import Line, TextFile

_SECTION = re.compile(r"^[ \t]*\[(real|view)\][ \t]*$", re.MULTILINE | re.IGNORECASE)
_FIELD = re.compile(r"(rows|columns|mines) *: *([0-9]{1,9})", re.IGNORECASE)
_COMMENT = re.compile(r"#(?: |.*[a-z]{2})")
# In this format # is a wrong flag, X the mine that was dug and @ any other.
_MEANINGS = {"#": "F", "?": "#", "⬜": "#", **dict.fromkeys("*X@", "*")}


def recognises(file: TextFile) -> bool:
    return bool(_SECTION.search(file.text))


def read(file: TextFile) -> Reading:
    fields, sections = _parts(file)
    meanings = {**emoji.MEANINGS, **file.meanings, **_MEANINGS}
    grids = {}
    for name, lines in sections.items():
        rows = translated([line.text for line in lines], [line.number for line in lines], meanings)
        size = len(rows[0]), len(rows)
        stated = fields.setdefault("columns", size[0]), fields.setdefault("rows", size[1])
        if size != stated:
            raise InvalidBoard(
                f"The file says {stated[0]} columns and {stated[1]} rows, but its [{name}] "
                f"section has {size[0]} and {size[1]}."
            )
        grids[name] = rows
    view, real, mines = grids.get("view"), grids.get("real"), fields.get("mines")
    board = [row.replace("*", "#") for row in view] if view else None
    # Before the first dig, [real] has no mines yet.
    if not real or (board and "*" not in "".join(real)):
        return Reading(format="board", board=board, mines=mines)
    layout, count = layout_of(real), "".join(real).count("*")
    if mines not in (None, count):
        raise InvalidBoard(f"The file says {mines} mines, but its [real] section has {count}.")
    return Reading(format="board", board=board, mines=count, layout=layout)


def _parts(file: TextFile) -> tuple[dict[str, int], dict[str, list[Line]]]:
    fields: dict[str, int] = {}
    sections: dict[str, list[Line]] = {}
    section = None
    for number, raw in file.lines:
        text = raw.strip()
        if heading := _SECTION.match(text):
            section = sections.setdefault(heading[1].lower(), [])
        elif field := _FIELD.fullmatch(text):
            fields[field[1].lower()] = int(field[2])
        elif section is not None and text and not _COMMENT.match(text):
            section.append(Line(number, text))
    return fields, sections
