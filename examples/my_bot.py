"""A bot for the arena: minesweeper arena safest examples/my_bot.py:play"""

from app import bots, solver


def play(board, mines):
    """Play as `safest` does, but of equally safe guesses take the likeliest to show 0."""
    cells = solver.analyze(board, mines).safest
    if cells.probability == 0 or not "".join(board).strip("#"):
        return bots.safest(board, mines)
    odds = solver.cell_odds(board, mines, cells.cells)
    return max(odds.cells, key=lambda each: each.numbers[0]).cell
