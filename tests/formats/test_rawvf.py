"""RAW video, as its revisions and its programs write it."""

import re
from pathlib import Path

import pytest

from app.errors import InvalidBoard
from app.formats import read
from tests.formats.recording import rawvf

SMALL = (Path(__file__).with_name("files") / "small.rawvf").read_text("utf-8")
LAYOUT = ["*...", "....", "...*"]


def changed(pattern, new):
    text = re.sub(pattern, new, SMALL, flags=re.MULTILINE)
    assert text != SMALL
    return text


def doubled(pixels):
    return f"({2 * int(pixels[1])} {2 * int(pixels[2])})"


def test_the_sample_gives_its_game():
    found = read(SMALL.encode())
    assert found.moves == [
        ("dig", 3, 3, 0),
        ("flag", 6, 6, 1500),
        ("dig", 7, 6, 2100),
        ("dig", 6, 7, 3250),
    ]
    assert found.wasted == [("dig", 3, 3, 900, 1)]
    assert (found.status, found.elapsed_ms, found.stats.efficiency) == ("won", 3250, 0.6)


FORMS = {
    "pixels only": changed(r" \d \d \(", " ("),
    "cells from 0": changed(r"(\d) (\d) \(", lambda m: f"{int(m[1]) - 1} {int(m[2]) - 1} ("),
    "larger squares": changed(r"\((\d+) (\d+)\)", doubled).replace(
        "Marks", "SquareSize: 32\nMarks"
    ),
    "no heading": changed("^Events:\n", ""),
    "no options": changed(r"^\w+: .*\n", ""),
    "board events": changed(r"( lr .*)", r"\1\npressed 4 4\nCell opened (Number 0) 4 4\nflag 7 7"),
    "held buttons": changed(r"\)$", ") (lr)"),
    "hundredths": changed(r"(\.\d\d)0 ", r"\1 "),
    "decimal commas": changed(r"(\d)\.(\d)", r"\1,\2"),
    "press before the start": changed("0.000 lc", "-0.044 lc"),
    "no first press": changed("0.000 lc.*\n", ""),
    "clock starts early": changed(r"^\d(?=\.)", lambda second: str(int(second[0]) + 2)),
    "scrolling": changed("0.400 mv.*", "0.400 sx 3 0"),
    "clicks after the end": SMALL + "4.000 lc (8 8)\n4.100 lr (8 8)\n",
    "empty lines": changed("\n", " \r\n\r\n"),
    "small letters": SMALL.lower(),
    "a name like a board": changed("Program.*", "Player: ||:bomb:|| [[1]] 9x9x10"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_alike(form):
    assert read(FORMS[form].encode()) == read(SMALL.encode())


def test_shift_makes_a_left_click_a_chord():
    data = rawvf(LAYOUT, [("left", 1, 1), ("right", 0, 0)]) + b"2.00 sc (16 16)\n2.10 lr (16 16)"
    assert read(data).moves[-1] == ("chord", 1, 1, 2100)


def test_question_marks_can_be_turned_on_in_the_game():
    data = rawvf(LAYOUT, [("left", 1, 1), *[("right", 0, 0)] * 3])
    found = read(data.replace(b"Events:", b"Events:\n0.00 mt"))
    assert [each.action for each in found.moves] == ["dig", "flag", "unflag"]


@pytest.mark.parametrize(
    ("option", "chords"), [("SuperClick: On", True), ("Status: won", True), ("Style: FL", False)]
)
def test_a_left_click_on_a_number_chords_only_on_evidence(option, chords):
    data = rawvf(
        LAYOUT, [("left", 1, 1), ("right", 0, 0), ("left", 1, 1)], mode=f"Classic\n{option}"
    )
    assert read(data).status == ("won" if chords else None)


def test_board_events_show_that_a_left_click_chorded():
    data = rawvf(["*.*", "...", "*.*"], [("left", 1, 0), ("right", 0, 0), ("right", 2, 0)])
    data += b"number2 2 1\n2.00 lc (16 0)\n2.00 lr (16 0)\nnumber2 1 2\nnumber4 2 2\nnumber2 3 2\n"
    assert read(data).moves[-1] == ("chord", 1, 0, 2000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SMALL[:40], "no line 'Board:'"),
        (changed("Height: 8", "Height: 9"), "'Height:' does not agree"),
        (changed("Mines: 3", "Mines: 4"), "'Mines:' does not agree"),
        (changed(r"^0000000\*", "000000*"), "Row 7"),
        (changed("Marks", "SquareSize: 0\nMarks"), "SquareSize"),
        (changed(r"\((\d+) (\d+)\)", doubled), "Line 20 .*SquareSize"),
        (changed(r"0.900 lr.*", "0.900 lr 4 4 (56"), "Line 24 .*not a mouse event"),
        (changed("0.900 lr", "0.900 zz"), "Line 24 .*not a mouse event"),
        (changed("3.250 lr.*", ""), "says that its game was won"),
        (SMALL + SMALL, "several games"),
        (SMALL + "reset 1 1\n", "mines that move"),
        pytest.param(SMALL + "9.0 rr (1 1)\n" * 160_000, "too long", id="long"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_damaged_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidBoard, match=cause):
        read(text.encode())
