"""An analysis as a picture. Text and shapes repeat what the colours say."""

from collections.abc import Iterator
from html import escape

from app.engine import Cell
from app.solver.counting.analysis import Analysis
from app.solver.words import percent_label

_CELL = 36
_MARGIN = 8
_LEGEND_HEIGHT = 52
_LEGEND_WIDTH = 324
# Renderers refuse very large pictures, and the drawing scales without loss.
_LONGEST_SIDE = 4096

_INK = "#16181d"
_OPENED = "#f1f1ee"
_RAMP = ((104, 205, 130), (250, 226, 120), (240, 108, 98))

_PEN = f'fill="none" stroke="{_INK}" stroke-width='
_SAFEST_MARK = f'<rect x="2" y="2" width="32" height="32" rx="4" {_PEN}"2"/>'
_SAFE_MARK = f'<path d="M14 12l3 3 6-7" {_PEN}"1.8"/>'
_MINE_MARK = (
    f'<path d="M12.5 11h11M18 5.5v11M14 7l8 8m0-8l-8 8" {_PEN}"1.2"/>'
    '<circle cx="18" cy="11" r="3.6"/>'
)
_FLAG_MARK = '<path d="M5 4.5h1.2l5.5 2.7-5.5 2.7v3h-1.2z"/>'
_LEGEND = (
    (_SAFE_MARK, "proven safe", 0),
    (_MINE_MARK, "proven mine", 98),
    (f'<rect x="11" y="4" width="14" height="14" rx="3" {_PEN}"2"/>', "safest", 200),
    (f'<g transform="translate(11 2)">{_FLAG_MARK}</g>', "flag", 264),
)


def heatmap_svg(analysis: Analysis) -> str:
    """A self-contained SVG with each covered cell's chance of a mine, from green to red."""
    width = max(analysis.width * _CELL, _LEGEND_WIDTH) + 2 * _MARGIN
    height = analysis.height * _CELL + _LEGEND_HEIGHT + 2 * _MARGIN
    scale = min(1, _LONGEST_SIDE / max(width, height))
    position = analysis.position
    caption = f"{analysis.width}×{analysis.height}, mines: {analysis.mines}."
    if position.density:
        caption = f"{analysis.width}×{analysis.height}, density: {position.density:.3g}."
    if safest := analysis.safest:
        caption += f" Lowest chance of a mine: {escape(percent_label(safest.probability))}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
            f'width="{round(width * scale)}" height="{round(height * scale)}" fill="{_INK}" '
            'font-family="Helvetica,Arial,sans-serif" font-size="11">',
            f"<title>Minesweeper heatmap. {caption}</title>",
            f'<rect width="{width}" height="{height}" fill="#fff"/>',
            f'<g transform="translate({_MARGIN} {_MARGIN})" text-anchor="middle">',
            *_cells(analysis, set(safest.cells if safest else ())),
            "</g>",
            *(_cropped_side(analysis, side) for side in position.cropped),
            f'<g transform="translate({_MARGIN} {height - _LEGEND_HEIGHT})">',
            f'<text y="12" font-size="12">{caption}</text>',
            *(
                f'<g transform="translate({left - 10} 22)">{mark}'
                f'<text x="30" y="15">{name}</text></g>'
                for mark, name, left in _LEGEND
            ),
            "</g></svg>\n",
        ]
    )


def heat_colour(probability: float) -> str:
    """From green to red as `#rrggbb`, always light enough for dark text."""
    # Only proven cells get the ends of the colour ramp, so that a 1% risk does not look safe.
    along = 2 * (0.15 + 0.7 * probability if 0 < probability < 1 else float(probability))
    low, high = _RAMP[:2] if along < 1 else _RAMP[1:]
    part = along if along < 1 else along - 1
    return "#" + bytes(round(a + (b - a) * part) for a, b in zip(low, high, strict=True)).hex()


def _cropped_side(analysis: Analysis, side: str) -> str:
    """A dashed line in the margin, where the board goes on."""
    near = _MARGIN // 2
    right, bottom = (near + _MARGIN + _CELL * cells for cells in (analysis.width, analysis.height))
    line = {
        "top": f"M{near} {near}H{right}",
        "right": f"M{right} {near}V{bottom}",
        "bottom": f"M{near} {bottom}H{right}",
        "left": f"M{near} {near}V{bottom}",
    }[side]
    title = f"<title>The board goes on past its {side} side.</title>"
    return f'<path d="{line}" {_PEN}"2" stroke-dasharray="6 4">{title}</path>'


def _cells(analysis: Analysis, safest: set[Cell]) -> Iterator[str]:
    # Cells that look alike are drawn once, since a large board has few distinct ones.
    drawings: dict[tuple[str, float, bool], str] = {}
    chances = analysis.probabilities.tolist()
    for y, row in enumerate(analysis.position.board):
        for x, shown in enumerate(row):
            look = shown, 0 if shown.isdigit() else chances[y][x], (x, y) in safest
            if look not in drawings:
                drawings[look] = _opened(shown) if shown.isdigit() else _covered(*look)
            yield f'<g transform="translate({x * _CELL} {y * _CELL})">{drawings[look]}</g>'


def _opened(number: str) -> str:
    text = f'<text x="18" y="24" font-size="17" font-weight="bold" fill="#565b66">{number}</text>'
    return _tile(_OPENED) + (text if number != "0" else "")


def _covered(shown: str, probability: float, is_safest: bool) -> str:
    mark = {0.0: _SAFE_MARK, 1.0: _MINE_MARK}.get(probability, "")
    label = escape(percent_label(probability))
    return (
        _tile(heat_colour(probability))
        + mark
        + (_FLAG_MARK if shown == "F" else "")
        + (_SAFEST_MARK if is_safest else "")
        + f'<text x="18" y="{29 if mark else 22}">{label}</text>'
    )


def _tile(colour: str) -> str:
    return f'<rect x=".5" y=".5" width="35" height="35" fill="{colour}"/>'
