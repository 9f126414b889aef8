"""A game for Discord: every cell is written out, and covered ones are `||spoilers||`."""

import re

from app.engine import Layout
from app.formats import emoji
from app.formats.reading import Reading
from app.formats.shown_mines import layout_of
from app.formats.text.cells import few_enough
from app.formats.text.grid import translated
from app.formats.text.lines import Meanings, TextFile
from app.formats.text.prose import has_words

_SPOILER = re.compile(rf"\|\|[ `]{{0,3}}({emoji.NAMED}|[^|`])[ `]{{0,3}}\|\|")
_CELL = re.compile(rf"{_SPOILER.pattern}|({emoji.NAMED}|[^\s`])")
_MINE = re.compile(r"[💣💥*@XxMB]|:x:|.*(?i:mine|bomb|boom).*")


def recognises(file: TextFile) -> bool:
    # Two bars can also be a table's empty cell, but a table hides no mine between them.
    return any(_is_mine(symbol, file.meanings) for symbol in set(_SPOILER.findall(file.text)))


def read(file: TextFile) -> Reading:
    file = emoji.without_names(file)
    lines = [line for line in file.lines if _is_row(line.text)]
    cells = [few_enough(list(_CELL.finditer(line.text)), line) for line in lines]
    symbols = [[cell[1] or cell[2] for cell in row] for row in cells]
    # Bots write a 0 in many ways, so any unknown symbol is one. `layout_of` checks that.
    meanings = {
        symbol: "*" if _is_mine(symbol, file.meanings) else file.meanings.get(symbol, "0")
        for symbol in set().union(*symbols)
    }
    rows = translated(symbols, [line.number for line in lines], meanings)
    board = [
        "".join(
            "#" if cell[1] or meant == "*" else meant for cell, meant in zip(*pair, strict=True)
        )
        for pair in zip(cells, rows, strict=True)
    ]
    mines = "".join(rows).count("*")
    return Reading(format="discord", board=board, mines=mines, layout=layout_of(rows))


def write(layout: Layout) -> bytes:
    cells = [f"||{emoji.emoji_of(cell)}||" for cell in layout.numbers.decode()]
    rows = [cells[start : start + layout.width] for start in range(0, len(cells), layout.width)]
    return emoji.with_title(rows, layout.mines)


def _is_mine(symbol: str, meanings: Meanings) -> bool:
    return symbol not in meanings and bool(_MINE.fullmatch(symbol))


def _is_row(text: str) -> bool:
    unnamed = re.sub(emoji.NAMED, "", text)
    is_title = has_words(unnamed, {}) or re.search("[0-9] ?[x×] ?[0-9]|💣|---|===", unnamed)
    return bool(_SPOILER.search(text) or (text.strip() and not is_title))
