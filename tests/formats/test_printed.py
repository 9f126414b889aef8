"""Real positions, printed in every mixture of the ways that console games print them."""

import random

from app.engine import Size, apply, dig, flag, new_game
from app.errors import InvalidBoard
from app.formats import read

SYMBOLS = [{}, {"#": ".", "0": " "}, {"0": " "}, {"#": " "}, {"#": "-", "0": "."}, {"#": "■"}]


def position(rng):
    width, height = rng.choice([(5, 4), (6, 8), (9, 9), (16, 12), (30, 16)])
    game = new_game(Size(width, height, width * height // rng.randint(6, 12)), rng)
    game = apply(game, dig(rng.randrange(width), rng.randrange(height)))
    mine = game.layout.numbers.index(b"*")
    return game.board if game.is_over else apply(game, flag(mine % width, mine // width)).board


def printed(board, rng, symbols):
    gap = rng.choice(["", " ", "  ", " | "])
    left, right = rng.choice([("", ""), ("|", "|"), ("| ", " |"), ("│ ", " │")])
    left, right = ("| ", " |") if "|" in gap else (left, right)
    first = rng.choice([None, 0, 1])
    margins = ["" if first is None else f"{first + y:>2} " for y in range(len(board))]
    lines = [
        margin + left + gap.join(symbols.get(cell, cell) for cell in row) + right
        for margin, row in zip(margins, board, strict=True)
    ]
    if left:
        rule = " " * len(margins[0]) + "+" + "-" * (len(lines[0]) - len(margins[0]) - 2) + "+"
        lines = [rule, *lines, rule]
    if first is not None:
        labels = (str((first + x) % 10) for x in range(len(board[0])))
        lines.insert(0, " " * len(margins[0] + left) + (" " * len(gap)).join(labels))
    lines = rng.choice([[], ["My game"]]) + lines
    return "".join((line.rstrip() if rng.random() < 0.5 else line) + "\n" for line in lines)


def test_a_printed_board_reads_rightly_or_not_in_silence():
    rng = random.Random(1)
    right = 0
    for _ in range(400):
        board, symbols = position(rng), rng.choice(SYMBOLS)
        text = printed(board, rng, symbols)
        try:
            found = read(text.encode(), symbols={theirs: ours for ours, theirs in symbols.items()})
        except InvalidBoard:
            assert " " in symbols.values(), text
        else:
            assert found.board == board or found.warnings, text
            right += found.board == board
    assert right > 380
