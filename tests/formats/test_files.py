"""Files as other programs save and print them, each with its right reading."""

import json
from pathlib import Path

import pytest

from app.errors import InvalidBoard, UnsupportedFormat
from app.formats import parse_symbols, read

FILES = Path(__file__).with_name("files")
CASES = [json.loads(line) for line in (FILES / "expected.jsonl").read_text("utf-8").splitlines()]

BOARD = ["001#", "112#", "F###"]
LAYOUT = ["....", "...*", "*..."]


def reading(text, symbols=""):
    return read(text.encode(), symbols=parse_symbols(symbols))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_sample_gives_its_reading(case):
    data = (FILES / case["file"]).read_bytes()
    found = read(data, symbols=parse_symbols(case.get("symbols", "")))
    assert (found.board, found.mines) == (case.get("board"), case.get("mines"))
    assert found.layout == case.get("layout", found.layout)
    assert bool(found.warnings) == case.get("warns", False)


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("4x3x2\n001h\n112m\nMhhh\nGame created by a coach vsn 1.04\nSeed = 12", ""),
        ("4x3x2\n001H\n112?\nFHHH\n\n2026-12-25", ""),
        ("My game\n4x3x2\n0,0,1,H\n1,1,2,H\nF,H,H,H\nSaved today", ""),
        ("[view]\n001?\n112X\n#U@U\n# a comment\n", ""),
        ("# MINESWEEPER-BOARD v0.1\n[view]\n0️⃣0️⃣1️⃣⬜\n1️⃣1️⃣2️⃣💥\n❌❓⬜⬜", ""),
        ("[real]\n0000\n0000\n0000\n[view]\n001U\n112U\nFUUU", ""),
        ('{"grid": [[0,0,1,9],[1,1,2,9],[-1,9,9,9]], "symbols": {"9": "#", "-1": "F"}}', ""),
        ('{\n "board": ["001x", "112x", "Fxxx"], "grid": null, "mines": 2}', "x:H"),
        ("{'board': ['001#', '112#', 'F###'], 'mines': 2}", ""),
        ('[\n  "001#",\n  "112#",\n  "F###",\n]', ""),
        ("board = [[0, 0, 1, '#'], [1, 1, 2, '#'], ['F', '#', '#', '#']]", ""),
        ("[[' ', ' ', 1, None], [1, 1, 2, None], ['F', None, None, None]]", " :0,None:H"),
        ("((0,0,1,9), (1,1,2,9), (-1,9,9,9))", "9:H,-1:F"),
        ("int b[3][4] = {{0,0,1,9}, {1,1,2,9}, {-1,9,9,9}};", "9:H,-1:F"),
        ("array([[0, 0, 1,\n 9],\n [1, 1, 2, 9],\n [-1, 9, 9, 9]], dtype=int8)", "9:H,-1:F"),
        ("[[ 0.  0.  1. nan]\n [ 1.  1.  2. nan]\n [-1. nan nan nan]]", "nan:H,-1:F"),
        ("[[0, 0, np.int64(1), 9], [1, 1, 2, 9], [-1, 9, 9, 9]]", "9:H,-1:F"),
        ("[['0' '0' '1' '#']\n ['1' '1' '2' '#']\n ['F' '#' '#' '#']]", ""),
        ("['0', '0', '1', '#']\n['1', '1', '2', '#']\n['F', '#', '#', '#']", ""),
        ("[0][0][1][ ]\n[1][1][2][ ]\n[F][ ][ ][ ]", " :H"),
        ("| 0 | 0 | 1 | # |\n|---|---|---|---|\n| 1 | 1 | 2 | # |\n| F | # | # | # |", ""),
        ("| | | | |\n|:-:|:-:|:-:|:-:|\n| | |1|#|\n|1|1|2|#|\n|F|#|#|#|", " :0"),
        ("| |0|1|2|3|\n|-|-|-|-|-|\n|**0**|0|0|1|-|\n|**1**|1|1|2|-|\n|**2**|F|-|-|-|", "-:H"),
        ("┌─────────┐\n│ 0 0 1 # │\n│ 1 1 2 # │\n│ F # # # │\n└─────────┘", ""),
        ("+------+\n|   1# |\n| 112# |\n| F### |\n+------+", " :0"),
        ("+----+\n|  1#|\n|112#|\n|F###|\n+----+\nYour move:", ""),
        ("    A B C D\n   --------\n1 | . . 1 -\n2 | 1 1 2 -\n3 | F - - -", ".:0,-:H"),
        ("    a b c d\n3 |     1 # | 3\n2 | 1 1 2 # | 2\n1 | F # # # | 1\n    a b c d", " :0"),
        ("1 0 0 1 #\n2 1 1 2 #\n3 F # # #\n  a b c d", ""),
        ("     0  1  2  3\n 0         1  #\n 1   1  1  2  #\n 2   F  #  #  #", " :0"),
        ("   1234\n1:   1#\n2: 112#\n3: F###", " :0"),
        ("Row 0: 001#\nRow 1: 112#\nRow 2: F###", ""),
        ("y\\x 00 01 02 03\n00  0  0  1  #\n01  1  1  2  #\n02  F  #  #  #", ""),
        (
            "     1   2   3   4\n   _______________\n  |   |   |   |   |\n1 | 0 | 0 | 1 |   |\n"
            "  |___|___|___|___|\n  |   |   |   |   |\n2 | 1 | 1 | 2 |   |\n3 | F |   |   |   |",
            " :H",
        ),
        ('"","V1","V2","V3","V4"\n"1",0,0,1,#\n"2",1,1,2,#\n"3",F,#,#,#', ""),
        ("Unnamed: 0,0,1,2,3\n0,0,0,1,#\n1,1,1,2,#\n2,F,#,#,#", ""),
        (",,1,#\n1,1,2,#\nF,#,#,#", " :0"),
        ("\t\t1\t#\n1\t1\t2\t#\nF\t#\t#\t#", " :0"),
        ("0 0 1\n1 1 2\nF      ", " :H"),
        ("0 0 \x1b[34m1\x1b[0m #\n1 1 2 #\nF # # #", ""),
        ("0️⃣0️⃣1️⃣⬛\n1️⃣1️⃣2️⃣⬛\n🚩⬛⬛⬛", ""),
        ("⬜️ ⬜️ 1️⃣ 🟦\n1️⃣ 1️⃣ 2️⃣ 🟦\n🚩 🟦 🟦 🟦", "⬜️:0,🟦:H"),
        ("```001#\n112#\nF###```", ""),
        ("~~~text\n001#\n112#\nF###\n~~~", ""),
        ("`001#`\n`112#`\n`F###`", ""),
        ("> 001#\n> 112#\n> F###", ""),
        ("|0|0|**1**|#|\n|**1**|1|2|#|\n|**F**|#|#|#|", ""),
        ("(0, 0, 1, 9)\n(1, 1, 2, 9)\n(-1, 9, 9, 9)", "9:H,-1:F"),
        (json.dumps([[0, 0, "1️⃣", "■"], [1, 1, 2, "■"], ["🚩", "■", "■", "■"]]), "■:H"),
        ('```json\n{"board": ["001#", "112#", "F###"], "symbols": [], "mines": 2.0}\n```', ""),
        ("######\n#001.#\n#112.#\n#F...#\n######", ".:H"),
        ("* * * * * *\n* 0 0 1 # *\n* 1 1 2 # *\n* F # # # *\n* * * * * *", ""),
        ("/----\\\n|001#|\n|112#|\n|F###|\n\\----/", ""),
        (" │1234│\n—│————│\n1│//1.│\n2│112.│\n3│*...│\n—│————│", "/:0,.:H,*:F"),
        (" ABCD\n1001#\n2112#\n3F###", ""),
        (",C1,C2,C3,C4\nrow_1,0,0,1,#\nrow_2,1,1,2,#\nrow_3,F,#,#,#", ""),
        ("[[0, 0, 1, 10], [1, 1, 2, 15], [11, 10, 10, 10]]", "10:H,11:F,14:F,15:H,16:H"),
        ("001#\n112#\nF###\nYour move (row, column):", ""),
        ("001\uff03\n112\uff03\n\uff26###", ""),
        (":zero::zero::one:❓\n:one::one::two::boom:\n:triangular_flag_on_post:❓❓❓", ""),
    ],
)
def test_other_forms_of_one_board(text, symbols):
    found = reading(text, symbols)
    assert (found.board, found.warnings) == (BOARD, [])


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("    1 □ \n1 1 2 □ \n🚩□ □ □ ", " :0,□:H"),
        ("     1🔲\n 1 1 2🔲\n🚩🔲🔲🔲", " :0"),
        ("    1 ■\n1 1 2 ■\n▲■■■", " :0,■:H,▲:F"),
        ("    1 口\n1 1 2 口\n旗口口口", " :0,口:H,旗:F"),
        ("0 0 1 🔲\n1 1 2 🔲\n🚩🔲🔲🔲", ""),
        ("|    1 🔲|\n|1 1 2 🔲|\n|🚩🔲🔲🔲|", " :0"),
        ("  1🔲\n112🔲\n🚩🔲🔲🔲", " :0"),
    ],
)
def test_a_wide_symbol_fills_the_two_columns_that_narrow_ones_are_padded_to(text, symbols):
    found = reading(text, symbols)
    assert (found.board, found.warnings) == (BOARD, [])


@pytest.mark.parametrize("text", ["1#\n1#\n  ", "  \n1#\n1#", "1#   \n1#   ", "1,#,\n1,#,"])
def test_padding_is_not_read_as_zeros_that_would_prove_cells_safe(text):
    found = reading(text, " :0")
    assert (found.board, len(found.warnings)) == (["1#", "1#"], 1)


def test_blanks_that_cannot_be_cells_are_refused():
    with pytest.raises(InvalidBoard, match=r"row 0, column 2, .*padding"):
        reading("  1️⃣🔲\n1️⃣  🔲", " :0")


def test_a_board_that_is_smaller_than_its_title_says_is_a_part():
    found = reading("Expert 30x16/99\n##323F\n##3##3")
    assert (len(found.cropped), len(found.warnings)) == (4, 1)
    with pytest.raises(InvalidBoard, match="cut off"):
        found.position()


def test_a_pasted_board_is_whole_only_on_evidence():
    part = reading("##323F\n##3##3\n#####F\n2##1#F")
    opened = part.amended(density=0.2)
    assert (len(opened.position().cropped), len(opened.warnings)) == (4, 1)
    assert part.amended(density=0.2, cropped=[]).position().cropped == ()
    assert part.amended(mines=9).position().cropped == ()
    assert reading("#########\n" * 9).amended(density=0.2).position().cropped == ()


def test_emoji_are_mapped_by_name():
    text = b":zero::one::tile:\n:zero::one:<:pole:12>"
    assert read(text, symbols={":tile:": "H", "<:pole:12>": "F"}).board == ["01#", "01F"]


def test_a_rim_of_covered_cells_is_no_frame():
    assert reading("####\n#11#\n####").board == ["####", "#11#", "####"]
    assert reading("####\n#1H#\n####\n####").board == ["####", "#1##", "####", "####"]


def test_a_short_ruler_is_known_by_its_rule():
    assert reading("|0|1|2|\n|-|-|-|\n|\\#|#|#|\n|#|`1`|#|").board == ["###", "#1#"]
    assert reading("|0|1|2|\n|#|#|#|").board == ["012", "###"]


def test_a_wide_board_under_a_ruler_of_two_lines():
    rows = "".join(f"{y:<2} {'#' * 12}\n" for y in range(11))
    assert reading(f"             11\n   012345678901\n{rows}").board == ["#" * 12] * 11


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("4x3x1\n\n 111\n 1H1", ["0000", "0111", "01#1"]),
        ("4x3x1\nH1\n11\n\n", ["#100", "1100", "0000"]),
        ("Game 3x4\n#1\n11\n\n", ["#100", "1100", "0000"]),
        ("Rows: 3, columns: 4\n#1\n11\n\n", ["#100", "1100", "0000"]),
        ("+---+\n|   |\n|11 |\n|#1 |\n+---+", ["000", "110", "#10"]),
        ("  1234\n1\n2 11\n3 #1", ["0000", "1100", "#100"]),
    ],
)
@pytest.mark.parametrize("symbols", ["", " :0"])
def test_a_stated_size_restores_trimmed_blanks(text, symbols, board):
    found = reading(text, symbols)
    assert (found.board, found.warnings) == (board, [])


def test_an_empty_line_between_rows_of_numbers_is_a_row_of_zeros():
    assert reading("1#\n11\n\n11\n1#", " :0").board == ["1#", "11", "00", "11", "1#"]
    assert reading("1#\n\n1#", " :0").board == ["1#", "1#"]


@pytest.mark.parametrize(
    ("text", "symbols", "names"),
    [
        ("\n11\n#1", "", "top row"),
        ("\n11\n1#", " :0", "top row"),
        ("#1\n11\n  \n", "", "bottom row"),
        ("#1\n11\n\n11\n#1", "", "row (line 3"),
        ("  1 #\n  1 #", "", "left column"),
        ("\t1\t#\n\t1\t#", "", "left column"),
        ("#1 \n#1 ", "", "right column"),
        ("#1\n#1", " :0", "right column"),
        ("1;#;\n1;#;", "", "last column"),
        ('"1","#",""\n"1","#",""', "", "last column"),
        ("1,#,\n1,#,", " :0", "right column"),
        ("# 1   1 #\n# 1   1 #", "", "inside"),
        (" 1#\n1# ", "", "inside"),
        ("###\n#\n###", " :0", "line 2"),
        ("01#\n01#\n01#\n\n01#\n01F\n01#", "", "several boards"),
        ("0 1 2 3\n1 # # #\n2 # # #", "", "labels"),
    ],
)
def test_what_may_have_moved_the_board_is_named(text, symbols, names):
    (warning,) = reading(text, symbols).warnings
    assert names in warning


@pytest.mark.parametrize("text", ["  01#\n  01#\n\n", "\n1#\n1#\n\n", "1 # \n1 # ", "|1|#|\n|1|#|"])
def test_plain_padding_needs_no_warning(text):
    assert reading(text).warnings == []


@pytest.mark.parametrize(
    ("title", "mines"),
    [
        ("Mines: 12", 12),
        ("total_mines = 12", 12),
        ("Total: 12", 12),
        ("**Mines:** 12", 12),
        ("Game 7 of 9, 12 mines, 3 flags", 12),
        ("Flags: 3  Mines: 12  Time: 40", 12),
        ("Expert 30x16/12", 12),
        ("9x9 with 12 bombs", 12),
        ("💣: 12", 12),
        ("1,200 mines", 1200),
        ("A 12-mine board", 12),
        ("A board with 12 mines:", 12),
        ("numMines: 12", 12),
        ("The number of mines is 12", 12),
        ("Total mines: 12, mines left: 4", 12),
        ("Mines: 12 Flagged: 4", 12),
        ("Minesweeper 12", None),
        ("Remaining: 12 mines", None),
        ("I found 12 mines", None),
        ("12 mines left:", None),
        ("Mines left: 12", None),
        ("12 mines remaining", None),
        ("Mines: 3/12", None),
        ("12 mines, or 13 mines", None),
    ],
)
@pytest.mark.parametrize("page", ["{}\n01#\n01#", "01#\n01#\n\n{}", "{}\n[[0,1,'#'],[0,1,'#']]"])
def test_a_total_in_words(page, title, mines):
    found = reading(page.format(title))
    assert (found.board, found.mines) == (["01#", "01#"], mines)


def test_a_given_total_wins_over_a_titles_with_a_warning():
    amended = reading("Mines: 3\n1#").amended(mines=1)
    assert (amended.position().mines, amended.warnings) == (
        1,
        ["The file says 3 mines, but 1 were given."],
    )


@pytest.mark.parametrize(
    "text",
    [
        "4x3x2\n001h\n111m\nMhhh",
        "mines: 2\n[real]\n0011\n111*\n*111",
        '{"layout": ["....", "...*", "*..."], "moves": [{"action": "dig", "x": 0, "y": 0}]}',
        "0️⃣0️⃣1️⃣1️⃣\n1️⃣1️⃣1️⃣💣\n💣1️⃣1️⃣1️⃣",
        "Have fun! 💣\n⬜ ⬜ || 1️⃣ || ||1️⃣||\n||1️⃣|| ||1️⃣|| ||1️⃣|| ||💥||\n||💥|| 1️⃣ 1️⃣ 1️⃣",
        "||:blank:||||:blank:||:one::one:\n:one::one::one:||<:mine:123>||\n||`X`||111",
    ],
)
def test_a_file_that_shows_every_mine_gives_the_layout(text):
    found = reading(text)
    assert (found.layout, found.mines) == (LAYOUT, 2)


def test_a_saved_request_keeps_its_options():
    text = '{"board": ["1F"], "density": 0.2, "cropped": ["left"], "trust_flags": true}'
    position = reading(text).position()
    assert (position.density, position.cropped, position.trust_flags) == (0.2, ("left",), True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("⬜1️⃣⬛\n⬜1️⃣⬛", "covered cell, or an opened one"),
        ("    1 #\n1 1 2 #", 'row 1 .*add " :0"'),
        ("3x2x1\n1HH\n1H", "Too few cells at row 1"),
        ("3x1x1\n1HH\n1HH", "says 3 columns and 1 rows"),
        ("999999999x1x1\n1H", "999999999 cells wide"),
        ("---\n111\n1F1", "'-' at row 0"),
        ("1#\n1#\nSecond board\n1#\n1#", "row 2"),
        ("[[0, 1], [0]]", "Too few cells at row 1"),
        ("[[0, 1],\n [0, 1]", "cut short"),
        ("[[0 0 ... 1 1]\n [0 0 ... 1 1]]", "leaves cells out"),
        ("[[0, 1], 1, [0, 1]]", "not part of a list of rows"),
        ("[[0, 1]]\n[[1, 1]]", "more than one"),
        ('{"board": ["1#"], "mines": "1"}', '"mines" must be a whole number'),
        ('{"board": ["1#"], "cropped": ["\\ud800"]}', '"cropped" must list'),
        ('{"board": ["1#"],}', "not valid"),
        ('{"layout": [".*"], "moves": [{"action": "jump"}]}', "a move must be"),
        ('{"layout": [".*"], "moves": [{"action": "dig", "x": 2, "y": 0}]}', "off the board"),
        ('{"layout": [".*"], "opening": ["2#"]}', "the number 1"),
        ('{"layout": [".*"], "moves": [], "wasted": [{"x": 0}]}', "before_move"),
        ('{"board": ["1#"], "uncertain_cells": [{"x": 2, "y": 0}]}', "cells of the board"),
        ('{"id": "a", "replay": null}', "no replay yet"),
        ('{"board": ["1#"]}\n{"board": ["1#"]}', "on each line"),
        ("rows: 2\n[view]\n1U", "says 2 columns and 2 rows"),
        ("mines: 2\n[real]\n1*", "says 2 mines"),
        ("||:two:||||:bomb:||", "is a 2, but the mines around it make it a 1"),
        ("\x02\x02\x00\x01\x02\x00", r"mine at \(2, 0\)"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidBoard, match=cause):
        reading(text)


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\x1f\x8b\x08\x00", "compressed"),
        (b"\x00\x00\x00\x18ftypheic", "HEIC"),
        (b"<!DOCTYPE html><p>1#", "HTML"),
        (b'{"name": "not a board"}', "JSON with no `board`"),
        (bytes(range(7, 256)), "not in a known format"),
        (b"Dear all,\nthe minutes of our meeting follow.\n", "not in a known format"),
    ],
)
def test_a_file_with_no_board_is_named(data, kind):
    with pytest.raises(UnsupportedFormat, match=kind):
        read(data)


def test_windows_1252_still_reads():
    text = "Démineur\n2×1×1\n“1”\xa0·"
    assert read(text.encode("cp1252"), symbols={"·": "#"}).board == ["1#"]
