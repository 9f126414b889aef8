"""Web pages that show a game in progress."""

from itertools import product
from pathlib import Path
from random import Random

_STYLE = Path(__file__).with_name("looks.css").read_text()
_WORDS = "Play Ranking Arena 1042 Beginner Expert 38.512 Statistics Help 99 Events Chat"
# Heavy digits, each as five rows of five blocks.
_BLOCKS = {
    "1": "..##. .###. ..##. ..##. #####", "2": "####. ...## .###. ##... #####",
    "3": "####. ...## .###. ...## ####.", "4": "##.## ##.## ##### ...## ...##",
    "5": "##### ##... ####. ...## ####.", "6": ".###. ##... ####. ##.## .###.",
    "7": "##### ...## ..##. .##.. .##..", "8": ".###. ##.## .###. ##.## .###.",
}  # fmt: skip
_FLAG = (
    '<svg viewBox="0 0 16 16"><path class="pole" d="M8 4h1v6l3 2v1H4v-1l4-2z"/>'
    '<path class="cloth" d="M9 2.5v6L3.5 5.5z"/></svg>'
)
# The outline of each of a counter's seven segments, and the digits that light it.
_SEGMENTS = {
    "M2 1h9l-3 3H5z": "02356789", "M12 2v9l-3-2V5z": "01234789", "M12 12v9l-3-3v-4z": "013456789",
    "M2 22h9l-3-3H5z": "0235689", "M1 12v9l3-3v-4z": "0268", "M1 2v9l3-2V5z": "045689",
    "M2 11.5l2-1.5h5l2 1.5-2 1.5H4z": "2345689",
}  # fmt: skip


def played(random: Random, width: int, height: int, total: int) -> list[str]:
    """A board on which a player has dug outwards from one opening, and flagged some mines."""
    cells = list(product(range(width), range(height)))

    def near(x: int, y: int) -> set[tuple[int, int]]:
        xs, ys = range(max(x - 1, 0), min(x + 2, width)), range(max(y - 1, 0), min(y + 2, height))
        return set(product(xs, ys))

    start = random.choice(cells)
    mines = set(random.sample(sorted(set(cells) - near(*start)), total))
    reach, flagging = random.uniform(0.1, 0.8) * max(width, height), random.choice([0, 0.6, 0.9])
    shown, waiting = {}, [start]
    while waiting:
        if (cell := waiting.pop()) in shown:
            continue
        if cell in mines:
            shown[cell] = "F" if random.random() < flagging else "#"
            continue
        shown[cell] = str(len(near(*cell) & mines))
        distance = abs(complex(*cell) - complex(*start))
        if shown[cell] == "0" or distance < reach * random.random():
            waiting += sorted(near(*cell))
    return ["".join(shown.get((x, y), "#") for x in range(width)) for y in range(height)]


def page(random: Random, look: str, rows: list[str], total: int, cell: int) -> str:
    def words(count: int) -> str:
        return " ".join(random.choices(_WORDS.split(), k=count))

    left = total - "".join(rows).count("F")
    cells = "".join(_cell(rows, x, y) for y, row in enumerate(rows) for x in range(len(row)))
    return f"""<!doctype html><style>{_STYLE}</style>
        <body class="{look}" style="--cell: {cell}px; --columns: {len(rows[0])}">
        <nav>{words(14)}</nav><main><aside>{words(60)}</aside><div id="window">
        <header>{_counter(left)}<span>Mines {left}</span><span>0:42</span>{_counter(42)}</header>
        <div id="board">{cells}</div></div></main><p>{words(40)}</p>"""


def _cell(rows: list[str], x: int, y: int) -> str:
    def at(dx: int, dy: int) -> str:
        return (
            rows[y + dy][x + dx] if 0 <= y + dy < len(rows) and 0 <= x + dx < len(rows[0]) else " "
        )

    symbol, sides = at(0, 0), [at(0, -1), at(1, 0), at(0, 1), at(-1, 0)]
    shore = " ".join("2px" if side in "#F" else "0" for side in sides)
    corners = " ".join("0" if "#" in (sides[i - 1], sides[i]) else "16%" for i in range(4))
    kind, content = {"#": ("covered", ""), "F": ("flag", _FLAG)}.get(symbol, (f"n{symbol}", ""))
    if symbol in _BLOCKS:
        blocks = (divmod(i, 6) for i, block in enumerate(_BLOCKS[symbol]) if block == "#")
        path = "".join(f"M{3 + 2 * across} {3 + 2 * down}h2v2h-2z" for down, across in blocks)
        content = f'{symbol}<svg class="block" viewBox="0 0 16 16"><path d="{path}"/></svg>'
    style, odd = f"--shore: {shore}; --corners: {corners}", "data-odd" * ((x + y) % 2)
    return f'<div class="{kind}" style="{style}" {odd}>{content}</div>'


def _counter(number: int) -> str:
    segments = "".join(
        f'<path transform="translate({13 * place})" d="{outline}" '
        f'fill="{"#f00" if digit in lit else "#400"}"/>'
        for place, digit in enumerate(f"{number:03}")
        for outline, lit in _SEGMENTS.items()
    )
    return f'<svg class="counter" viewBox="0 0 39 23">{segments}</svg>'
