"""Puts a picture's reading together: the board, its cut sides, its total, and what is in doubt."""

import numpy as np
from PIL import Image

from app.engine import Cell
from app.errors import UnreadablePicture
from app.formats.pictures.counter import read_counter
from app.formats.pictures.finding import Sighting, find_board
from app.formats.pictures.labels import DIGITS, HIDDEN, MINE, SYMBOLS, WRONG_FLAG, chance_of
from app.formats.pictures.naming import cell_chances, likeliest, name_cells
from app.formats.pictures.rules import RIMS, Board, Mask, conflicts, joint_conflicts
from app.formats.pictures.sides import cut_sides, unclear_sides
from app.formats.pictures.squares import RIM
from app.formats.reading import USUAL_TOTALS, Reading

_SMALLEST_SIDE = 3
_MOST_GRIDS = 3
_QUICK_SEARCH = 3  # How many guesses are tried for another grid, once a board has been read.
_FEW_NUMBERS = 10
_FAINT_STEP = 20  # Between the colours of neighbouring cells, in levels of 255.


def read_screenshot(picture: Image.Image, format: str) -> Reading:
    """The clearest board. Each grid that is found is painted out, to look for another."""
    readings, unread, rest = [], 0, picture.copy()
    sighting = find_board(picture)
    for _ in range(_MOST_GRIDS):
        if reading := _read_board(picture, sighting, format):
            readings.append(reading)
        else:
            unread += chance_of(sighting.chances, DIGITS).sum() > _FEW_NUMBERS
        rest.paste(0, tuple(np.round(sighting.board.box).astype(int)))
        try:
            sighting = find_board(rest, _QUICK_SEARCH if readings else None)
        except UnreadablePicture:
            break
    if not readings:
        raise UnreadablePicture(
            "The picture has a grid, but its squares do not read as a Minesweeper board."
        )
    clearest = max(readings, key=_clarity)
    if len(readings) + unread > 1:
        clearest.warnings.append(
            "The picture seems to hold another board too. The clearest was read: crop the picture "
            "to choose another."
        )
    return clearest


def _clarity(reading: Reading) -> int:
    """Its clear numbers, less a penalty for doubt."""
    numbers = sum(symbol in DIGITS for row in reading.require_board() for symbol in row)
    return numbers - 3 * len(reading.uncertain_cells)


def _read_board(picture: Image.Image, sighting: Sighting, format: str) -> Reading | None:
    """None if the grid is no board."""
    chances = cell_chances(sighting)
    looks = sighting.likeness.looks[sighting.rows, sighting.columns]
    usual_total = USUAL_TOTALS.get(frozenset(chances.shape[:2]))
    cropped = cut_sides(sighting, likeliest(chances), picture.size, usual_total is not None)
    board, uncertain = name_cells(chances, looks, cropped)
    if usual_total and not cropped and _is_blank(sighting, board):
        # Unplayed boards are far more common than boards of 0s.
        board[:] = "0" if chance_of(chances, "0").mean() > 0.9 else "#"
        uncertain[:] = False
    elif not _is_credible(sighting, board, uncertain):
        return None

    warnings = []
    unclear = unclear_sides(sighting)
    for side in unclear:
        uncertain[RIMS[side]] = True
        warnings.append(f"The board's {side} edge is unclear. Check the board's size.")
    if conflicts(board, cropped).any() or joint_conflicts(board, cropped).any():
        warnings.append("Some numbers contradict each other, so a cell is probably misread.")
    if uncertain.any():
        warnings.append(
            f"Uncertain cells: {uncertain.sum()}. Check them before you trust the odds."
        )
    if (chance_of(chances, MINE + WRONG_FLAG) > 0.5).any():
        warnings.append(
            "The picture shows mines, so the game seems to be over. They are read as covered "
            "cells, and wrong flags as flags."
        )

    mines = None
    # The total is the counter plus the flags, so no flag may be in doubt, and none may be unseen.
    flagged = chance_of(chances, SYMBOLS["F"])
    doubt = np.where(board == "F", 1 - flagged, flagged + chance_of(chances, HIDDEN))
    if not cropped and not unclear and doubt.max() < 0.2:
        mines = _total(board, read_counter(picture, sighting.board))
    if not cropped and usual_total and mines != usual_total:
        # Some counters do not count flags down, and a wrong total would give false proofs.
        shown = f"The counter and the flags make {mines}, but a" if mines else "A"
        warnings.append(
            f"The picture does not settle the total. {shown} {board.shape[1]}×{board.shape[0]} "
            f"board usually has {usual_total} mines."
        )
        mines = None
    return Reading(
        format=format,
        board=["".join(row) for row in board],
        mines=mines,
        cropped=cropped,
        uncertain_cells=[Cell(x, y) for y, x in np.argwhere(uncertain).tolist()],
        board_box=np.divide(sighting.board.box, picture.size * 2).round(5).tolist(),
        warnings=warnings,
    )


def _is_blank(sighting: Sighting, board: Board) -> bool:
    """Is every cell plain, and of one colour or nearly? A chessboard has two, far apart."""
    faces = sighting.patches[sighting.rows, sighting.columns, RIM:-RIM, RIM:-RIM].mean(axis=(2, 3))
    steps = [np.abs(np.diff(faces, axis=axis)).max() for axis in (0, 1)]
    return bool(np.isin(board, ["0", "#"]).all() and max(steps) < _FAINT_STEP)


def _is_credible(sighting: Sighting, board: Board, uncertain: Mask) -> bool:
    clear_numbers = (np.isin(board, list(DIGITS)) & ~uncertain).sum()
    most_uncertain = max(board.size / 4, 3 * clear_numbers)
    if min(board.shape) < _SMALLEST_SIDE or uncertain.sum() > most_uncertain:
        return False
    # With no number in sight, only its buttons tell an unplayed board from a table or a chessboard.
    buttons = chance_of(sighting.alone[sighting.rows, sighting.columns], "#")
    return bool(clear_numbers or buttons.mean() > 0.8)


def _total(board: Board, counter: int | None) -> int | None:
    """The counter plus the flags, unless that is implausible, as when the counter is a timer."""
    if counter is None:
        return None
    total = counter + int((board == "F").sum())
    room = min(np.isin(board, ["#", "F"]).sum(), 0.4 * board.size)
    return total if 0.05 * board.size <= total <= room else None
