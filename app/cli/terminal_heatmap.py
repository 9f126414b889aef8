"""An analysis and advice for a terminal. It reads the same without colour."""

import os
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from app.engine import Cell
from app.solver import Advice, Analysis, heat_colour, percent_label

_MAX_LISTED = 12


def print_heatmap(analysis: Analysis, uncertain: Sequence[Cell]) -> None:
    # By default, Rich still prints bold under NO_COLOR, and in 16 colours the heat looks grey.
    coloured = Console().color_system and not os.environ.get("NO_COLOR")
    console = Console(color_system="256" if coloured else None, soft_wrap=True)
    for line in _grid(analysis, set(uncertain)):
        console.print(line)
    print()
    print(*_summary(analysis), sep="\n")
    if uncertain:
        print(f"Cells that may be misread (?), taken as covered: {_listed(uncertain)}")


def print_advice(advice: Advice) -> None:
    print(f"Dig {_listed([advice.cell])}. {advice.text}" if advice.cell else advice.text)
    for each in advice.candidates:
        win = "" if each.win_estimate is None else f", win {percent_label(each.win_estimate)}"
        print(
            f"  {_listed([each.cell])} mine {percent_label(each.mine_probability)}, "
            f"progress {percent_label(each.progress_probability)}{win}"
        )


def _grid(analysis: Analysis, uncertain: set[Cell]) -> Iterator[Text]:
    safest = set(found.cells if (found := analysis.safest) else ())
    yield Text("y\\x|" + "".join(f"{x:>4} " for x in range(analysis.width)), "dim")
    for y, row in enumerate(analysis.position.board):
        line = Text().append(f"{y:>3}|", "dim")
        for x, (shown, chance) in enumerate(zip(row, analysis.probabilities[y], strict=True)):
            if shown.isdigit():
                line.append(f"{shown.replace('0', '.'):>4} ", "bold")
            else:
                mark = "F" if shown == "F" else "*" if (x, y) in safest else " "
                mark = "?" if (x, y) in uncertain else mark
                line.append(f"{percent_label(chance):>4}{mark}", f"black on {heat_colour(chance)}")
        yield line


def _summary(analysis: Analysis) -> Iterator[str]:
    if safest := analysis.safest:
        yield f"Safest (*), at {percent_label(safest.probability)}: {_listed(safest.cells)}"
    else:
        yield "Nothing is left to dig."
    proven = "Proven, if the flags are right" if analysis.position.trust_flags else "Proven"
    yield f"{proven}: {len(analysis.safe_cells)} safe, {len(analysis.mine_cells)} mines."
    if analysis.wrong_flags:
        yield f"Flags (F) on safe cells: {_listed(analysis.wrong_flags)}"


def _listed(cells: Sequence[Cell]) -> str:
    shown = " ".join(f"({x},{y})" for x, y in cells[:_MAX_LISTED])
    return shown + (f" and {len(cells) - _MAX_LISTED:,} more" if cells[_MAX_LISTED:] else "")
