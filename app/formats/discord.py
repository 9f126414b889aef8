"""A game for Discord: every cell is written out, and covered ones are `||spoilers||`."""

import re
from itertools import chain
from typing import TypeVar

from app.engine import Layout
from app.errors import InvalidBoard
from app.formats import emoji
from app.formats.reading import Reading
from app.formats.shown_mines import layout_of
from app.formats.text.cells import few_enough
from app.formats.text.grid import translated
from app.formats.text.lines import Meanings, TextFile
from app.formats.text.prose import has_words, stated_sizes

T = TypeVar("T")

_SPOILER = re.compile(rf"\|\|[ `]{{0,3}}({emoji.NAMED}|[^|`])[ `]{{0,3}}\|\|")
_CELL = re.compile(rf"{_SPOILER.pattern}|({emoji.NAMED}|[^\s`])")
# Discord draws no more spoilers than this in a message. So many are far below its 2,000 characters.
_MOST_SPOILERS = 99
# A size, a count of mines, a rule, or the time that Discord shows above a message.
_TITLE = re.compile("[0-9] ?[x×] ?[0-9]|💣|---|===|[0-9]:[0-9]{2}")
_MINE = re.compile(r"[💣💥*@XxMB]|:x:|.*(?i:mine|bomb|boom).*")


def recognises(file: TextFile) -> bool:
    # Two bars can also be a table's empty cell, but a table hides no mine between them.
    return any(_is_mine(symbol, file.meanings) for symbol in set(_SPOILER.findall(file.text)))


def read(file: TextFile) -> Reading:
    file = emoji.without_names(file)
    lines = [line for line in file.lines if _is_row(line.text)]
    cells = [few_enough(list(_CELL.finditer(line.text)), line) for line in lines]
    numbers = [line.number for line in lines]
    sizes = stated_sizes([line for line in file.lines if not _is_row(line.text)])
    count = sum(map(len, cells))
    if sizes and count != sizes[0][0] * sizes[0][1]:
        raise InvalidBoard(
            f"The title says {sizes[0][0]}×{sizes[0][1]}, but the file has {count} cells. If the "
            "game was posted in several messages, give each of them once."
        )
    if sizes and len(cells[0]) == _MOST_SPOILERS < sizes[0][0]:  # Its rows were too long to post.
        cells = _pieces(list(chain.from_iterable(cells)), sizes[0][0])
    symbols = [[cell[1] or cell[2] for cell in row] for row in cells]
    # Bots write a 0 in many ways, so any unknown symbol is one. `layout_of` checks that.
    meanings = {
        symbol: "*" if _is_mine(symbol, file.meanings) else file.meanings.get(symbol, "0")
        for symbol in set().union(*symbols)
    }
    rows = translated(symbols, numbers, meanings)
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
    # A message holds whole rows, unless one row is too long for it.
    width = min(layout.width, _MOST_SPOILERS)
    lines: list[list[str]] = []
    for message in _pieces(_pieces(cells, width), _MOST_SPOILERS // width):
        lines += [*message, []]
    return emoji.with_title(layout.width, layout.height, layout.mines, lines[:-1])


def _pieces(items: list[T], length: int) -> list[list[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]


def _is_mine(symbol: str, meanings: Meanings) -> bool:
    return symbol not in meanings and bool(_MINE.fullmatch(symbol))


def _is_row(text: str) -> bool:
    unnamed = re.sub(emoji.NAMED, "", text)
    is_title = has_words(unnamed, {}) or _TITLE.search(unnamed)
    return bool(_SPOILER.search(text) or (text.strip() and not is_title))
