"""Row and column labels around a table of cells, as pandas writes them and people type them.

No real board has an edge that counts up from 0 to 3 or beyond: its last cell touches at most two
covered ones. So dropping such an edge, or one that counts from 1 or from A, is no guess.
"""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

_SHORTEST = 4


def without_labels(
    rows: Sequence[Sequence[str]], meanings: Mapping[str, str]
) -> Sequence[Sequence[str]]:
    """The rows of cells alone. Column labels, if there were any, were the first row."""
    if len(rows) < 2 or not all(rows) or any(meanings[digit] != digit for digit in "012345678"):
        return rows
    top, *rest = rows
    past_corner = top if top[0] else top[1:]  # The corner is blank, or missing.
    if len(past_corner) + 1 == len(rest[0]) and _are_labels(meanings, past_corner, _left(rest)):
        return [row[1:] for row in rest]
    if len(top) == len(rest[0]) and _are_labels(meanings, top):
        return rest
    if _are_labels(meanings, _left(rows)):
        return [row[1:] for row in rows]
    return rows


def _left(rows: Sequence[Sequence[str]]) -> list[str]:
    return [row[0] for row in rows]


def _are_labels(meanings: Mapping[str, str], *edges: Sequence[str]) -> bool:
    return max(map(len, edges)) >= _SHORTEST and all(_counts_up(edge, meanings) for edge in edges)


def _counts_up(cells: Sequence[str], meanings: Mapping[str, str]) -> bool:
    if cells[0] in ("0", "1"):
        return all(cell == str(number) for number, cell in enumerate(cells, int(cells[0])))
    letters = [cell.upper() for cell in cells]
    return cells[0] not in meanings and letters == list(ascii_uppercase[: len(cells)])
