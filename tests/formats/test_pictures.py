"""Reads screenshots that these tests draw, with Pillow's own font."""

import contextlib
import io
import struct
import sys
import zlib
from itertools import product
from random import Random

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from app import formats
from app.errors import UnreadablePicture, UnsupportedFormat
from app.formats import pictures
from benchmarks.screenshots.pages import played
from training.pictures import chrome, fonts
from training.pictures.looks import FAMILIES
from training.pictures.scenes import draw_scene, worn

GAME = [
    "001F###F1",
    "0012###21",
    "0001F###?",
    "00012####",
    "11001####",
    "F2101F###",
    "#F2123###",
    "###?#####",
    "#########",
]
AS_READ = [row.replace("?", "#") for row in GAME]
CELL = 24
LEFT, TOP = 40, 110
DARK = 50, 50, 50
GREY, INKS = (190, 190, 190), ["blue", "green", "red", "navy", "maroon", "teal", "black", "grey"]


def screenshot(rows=GAME, counter=None):
    """A classic window. Its cells are drawn here, so that they owe nothing to the training's."""
    box = LEFT, TOP, LEFT + CELL * len(rows[0]), TOP + CELL * len(rows)
    picture = Image.new("RGB", (box[2] + LEFT, box[3] + LEFT), (60, 110, 165))
    if counter is None:
        picture.paste(GREY, chrome.grown(box, 15))
    else:
        chrome.classic_frame(Random(1), picture, box, CELL, GREY, counter)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            picture.paste(sprite(symbol), (LEFT + CELL * x, TOP + CELL * y))
    return picture


def sprite(symbol):
    tile = Image.new("RGB", (CELL, CELL), "grey")
    pen = ImageDraw.Draw(tile)
    if symbol in "#F?":
        pen.polygon([(0, 0), (23, 0), (0, 23)], "white")
    pen.rectangle((3, 3, 20, 20) if symbol in "#F?" else (1, 1, 23, 23), GREY)
    if symbol in "12345678?":
        ink = "black" if symbol == "?" else INKS[int(symbol) - 1]
        pen.text((12, 12), symbol, ink, anchor="mm", font_size=19, stroke_width=0.6)
    if symbol == "F":
        pen.line([(13, 5), (13, 18), (7, 18), (18, 18)], "black", 2)
        pen.polygon([(13, 4), (5, 8), (13, 12)], "red")
    if symbol in "*W":
        pen.circle((12, 12), 6, "black")
        pen.line([(12, 3), (12, 21), (12, 12), (3, 12), (21, 12)], "black", 2)
    if symbol == "W":
        pen.line([(4, 4), (20, 20), (12, 12), (4, 20), (20, 4)], "red", 2)
    return tile


def saved(picture, format="PNG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def read(picture):
    return pictures.read(saved(picture))


@pytest.mark.parametrize("format", ["png", "jpeg", "webp", "gif", "bmp", "tiff"])
def test_each_format_is_read(format):
    data = saved(screenshot(), format)
    reading = formats.read(data)
    assert (reading.format, reading.board) == (format, AS_READ)
    assert (reading.cropped, reading.uncertain_cells) == ([], [])


@pytest.mark.parametrize("scale", [0.5, 0.77, 1.31, 4.6])
def test_any_scale_is_read_through_jpeg_noise(scale):
    picture = screenshot()
    picture = picture.resize((round(picture.width * scale), round(picture.height * scale)))
    assert pictures.read(saved(picture, "JPEG", quality=70)).board == AS_READ


def test_stretched_cells_are_read():
    picture = screenshot()
    assert read(picture.resize((round(picture.width * 1.25), picture.height))).board == AS_READ


@pytest.mark.parametrize("family", FAMILIES)
def test_most_boards_in_unseen_looks_are_read_exactly(family):
    right = 0
    for number in range(8):
        random = Random(f"test {family} {number}")
        scene = draw_scene(random, family, fonts.BUILT_IN, (12, 10), 28, (2, 4, 3, 1))
        scene = worn(random, scene, random.uniform(0.8, 1.2))
        with contextlib.suppress(UnreadablePicture):
            right += pictures.read(scene.saved()).board == scene.rows
    assert right >= 6


def test_a_small_board_is_found_on_a_busy_page():
    page = Image.new("RGB", (1600, 900), "white")
    for line in range(40):
        text = f"{line} Expert 30x16 with 99 mines in {line * 37} seconds. " * 4
        ImageDraw.Draw(page).text((20, 22 * line), text, "black", font_size=15)
    page.paste(screenshot(), (1010, 333))
    reading = read(page)
    assert reading.board == AS_READ
    assert not any(ANOTHER in warning for warning in reading.warnings)


def test_a_small_board_is_found_beside_a_large_table():
    page = Image.new("RGB", (1500, 900), "white")
    pen = ImageDraw.Draw(page)
    for x, y in product(range(0, 1100, 61), range(0, 900, 27)):
        pen.rectangle((x, y, x + 61, y + 27), outline="black")
        pen.text((x + 12, y + 5), str(x * y % 9973), "black", font_size=14)
    page.paste(screenshot().resize((197, 244)), (1250, 333))
    assert read(page).board == AS_READ


def test_zeros_stay_opened_where_they_share_a_colour_only_with_covered_cells():
    picture = screenshot()
    for y, x in np.argwhere(np.isin([list(row) for row in GAME], list("123"))):
        box = LEFT + CELL * x, TOP + CELL * y, LEFT + CELL * (x + 1), TOP + CELL * (y + 1)
        picture.paste(picture.crop(box).point(lambda level: level * 0.88), box)
    assert read(picture).board == AS_READ


CORNER = ["###F10", "###210", "#F2100", "111000"]
ZEROS = {
    "most": [row.ljust(30, "0") for row in CORNER + [""] * 12],
    "all": ["0" * 30] * 16,
    "one, in a corner": ["01#######", "12#######"] + ["#" * 9] * 7,
}


@pytest.mark.parametrize("format", ["png", "jpeg"])
@pytest.mark.parametrize("share", ZEROS)
def test_flat_cells_are_zeros_however_many_there_are(share, format):
    reading = pictures.read(saved(screenshot(ZEROS[share]), format))
    assert (reading.board, reading.uncertain_cells) == (ZEROS[share], [])


def test_cells_that_a_solver_has_tinted_are_covered():
    picture = screenshot(ZEROS["most"])
    box = LEFT, TOP, LEFT + 2 * CELL, TOP + 2 * CELL
    tint = Image.new("RGB", (2 * CELL, 2 * CELL), "orange")
    picture.paste(Image.blend(picture.crop(box), tint, 0.5), box)
    assert read(picture).board == ZEROS["most"]


def test_narrow_digits_on_outlined_cells_are_read_without_doubt():
    rows = [row.replace("F", "#") for row in played(Random(2), 12, 10, 24)]
    picture = Image.new("RGB", (50 * 12 + 60, 50 * 10 + 60), (28, 28, 28))
    for (y, x), symbol in np.ndenumerate([list(row) for row in rows]):
        # The tile is drawn wide and then squeezed, which narrows its digit.
        tile = Image.new("RGB", (75, 46), (60, 60, 60) if symbol == "#" else (28, 28, 28))
        ImageDraw.Draw(tile).rectangle((0, 0, 74, 45), outline=(55, 55, 55), width=2)
        if symbol not in "0#":
            ImageDraw.Draw(tile).text((37, 23), symbol, "lime", anchor="mm", font_size=32)
        picture.paste(tile.resize((46, 46)), (32 + 50 * x, 32 + 50 * y))
    reading = read(picture)
    assert (reading.board, reading.uncertain_cells) == (rows, [])


def test_the_rare_numbers_are_read():
    rows = ["FFF3FFF2", "F8F5F7F3", "FFF6F#F2", "3#F#F421", "1#######", "########"]
    assert read(screenshot(rows)).board == rows


def test_an_unplayed_board_is_all_covered():
    assert read(screenshot(["#" * 16] * 16)).board == ["#" * 16] * 16


def test_an_unplayed_board_of_flat_cells_is_read_if_its_size_is_usual():
    greens = np.array([(170, 215, 80), (160, 208, 72)], "u1")
    lawn = Image.fromarray(greens[(np.indices((14 * 30, 18 * 30)) // 30).sum(0) % 2])
    reading = read(ImageOps.expand(lawn, 70, "white"))
    assert (reading.board, reading.uncertain_cells) == (["#" * 18] * 14, [])


def test_a_lost_board_is_read_as_before_the_losing_dig():
    rows = [*GAME[:7], "##W?#*##*", "*###*####"]
    reading = read(screenshot(rows))
    assert reading.board == [*AS_READ[:7], "##F######", "#########"]
    assert any("game seems to be over" in warning for warning in reading.warnings)


def test_half_cells_are_left_out_and_their_sides_named():
    picture = screenshot(counter=4)
    reading = read(picture.crop((LEFT + 36, 0, picture.width, TOP + CELL * 7 + 11)))
    assert reading.board == [row[2:] for row in AS_READ[:7]]
    assert (reading.cropped, reading.mines) == (["bottom", "left"], None)


def test_a_cut_between_two_cells_is_noticed():
    picture = screenshot()
    reading = read(picture.crop((0, 0, picture.width, TOP + CELL * 7)))
    assert (reading.board, reading.cropped) == (AS_READ[:7], ["bottom"])


def borderless(rows, digit_size=22):
    """Cells of 40 pixels with no lines between them, in a margin of 20."""
    picture = Image.new("RGB", (40 * len(rows[0]) + 40, 40 * len(rows) + 40), DARK)
    pen = ImageDraw.Draw(picture)
    for (y, x), symbol in np.ndenumerate([list(row) for row in rows]):
        if symbol == "#":
            pen.rectangle((20 + 40 * x, 20 + 40 * y, 59 + 40 * x, 59 + 40 * y), (215, 127, 55))
        elif symbol != "0":
            pen.text((40 + 40 * x, 40 + 40 * y), symbol, "white", anchor="mm", font_size=digit_size)
    return picture


def test_a_borderless_board_with_a_thin_margin_is_not_a_crop():
    rows = ["#########", "#########", "##21112##", "##10001##", "##10001##", "##21112##"]
    rows += ["#########"] * 2
    reading = read(borderless(rows))
    assert (reading.board, reading.cropped) == (rows, [])


def test_a_rim_of_zeros_that_may_be_the_page_is_named():
    rows = [row.replace("F", "#") for row in played(Random(0), 9, 9, 8)]
    reading = read(borderless(rows))
    assert (reading.board, rows[0]) == (rows, "0" * 9)
    assert any("top edge is unclear" in warning for warning in reading.warnings)


def test_small_digits_are_read():
    rows = [row.replace("F", "#") for row in played(Random(0), 12, 12, 26)]
    reading = read(borderless(rows, digit_size=18))
    assert (reading.board, reading.uncertain_cells) == (rows, [])


def test_a_board_that_scrolls_under_a_phones_bars_is_cut_there():
    rows = played(Random(3), 12, 24, 50)
    screen = borderless(rows).crop((40, 20, 440, 900))
    for bar in (0, 0, 400, 80), (0, 800, 400, 880):
        screen.paste(Image.blend(screen.crop(bar), Image.new("RGB", (400, 80), DARK), 0.7), bar)
    ImageDraw.Draw(screen).multiline_text((130, 5), "21:18 4G 66%\nMines 150", font_size=26)
    reading = read(screen)
    # Below these rows are only covered cells with no borders, which cannot be counted.
    assert reading.board[:16] == [row[1:10] for row in rows[2:18]]
    assert reading.cropped == ["top", "right", "bottom", "left"]


ANOTHER = "another board"


def side_by_side(*shots, step):
    page = Image.new("RGB", (step * len(shots), max(shot.height for shot in shots)))
    for place, shot in enumerate(shots):
        page.paste(shot, (place * step, 0))
    return page


def test_of_two_boards_on_one_grid_one_is_read_with_a_warning():
    reading = read(side_by_side(screenshot(), screenshot(), step=12 * CELL))
    assert reading.board == AS_READ
    assert any(ANOTHER in warning for warning in reading.warnings)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_boards_the_clearer_is_read_though_it_is_smaller(order):
    marked = screenshot(played(Random(1), 12, 12, 25))
    for x, y in product(range(12), repeat=2):
        place = LEFT + CELL * x + 3, TOP + CELL * y + 7
        ImageDraw.Draw(marked).text(place, str(x * y % 10), "red", font_size=13, stroke_width=0.5)
    marked = marked.resize((marked.width * 5 // 4, marked.height * 5 // 4))
    reading = read(side_by_side(*[screenshot(counter=4), marked][::order], step=470))
    assert (reading.board, reading.mines) == (AS_READ, 10)
    assert any(ANOTHER in warning for warning in reading.warnings)


def cells(picture, left, top, right, bottom):
    xs, ys = [LEFT + CELL * x for x in (left, right)], [TOP + CELL * y for y in (top, bottom)]
    return picture.crop((xs[0], ys[0], xs[1], ys[1]))


def test_a_board_of_a_usual_size_is_whole_without_a_frame():
    reading = read(cells(screenshot(), 0, 0, 9, 9))
    assert (reading.board, reading.cropped) == (AS_READ, [])


# No number at the rim lacks mines, so the cells themselves show no cut.
ISLAND = ["#######", "#12#21#", "#2###2#", "#12#21#", "#######"]


@pytest.mark.parametrize(
    ("box", "sides"),
    [
        ((0, 0, 7, 5), ["top", "right", "bottom", "left"]),
        ((0, -1, 7, 6), ["right", "left"]),
        ((-1, 0, 8, 5), ["top", "bottom"]),
        ((-1, -1, 8, 6), []),
    ],
)
def test_any_other_board_may_be_cut_where_it_has_no_frame(box, sides):
    reading = read(cells(screenshot(ISLAND), *box))
    assert (reading.board, reading.cropped) == (ISLAND, sides)


def test_a_side_whose_place_is_unclear_may_be_cut():
    rows = [row.replace("F", "#") for row in played(Random(0), 9, 9, 8)] + ["#" * 9]
    reading = read(borderless(rows))
    assert "top" in reading.cropped
    assert any("top edge is unclear" in warning for warning in reading.warnings)


@pytest.mark.parametrize("counter", [-1, 0, 4, 7, 11, 12, 15, 16, 19, 23])
def test_the_total_is_the_counter_plus_the_flags(counter):
    assert read(screenshot([*GAME, "#" * 9], counter)).mines == counter + 6


def test_a_usual_board_gets_a_total_only_if_it_is_the_usual_one():
    assert read(screenshot(counter=4)).mines == 10
    stuck = read(screenshot(counter=10))
    assert stuck.mines is None
    assert any("make 16, but a 9×9 board usually has 10" in text for text in stuck.warnings)


@pytest.mark.parametrize("counter", [None, 999])
def test_without_a_credible_counter_the_usual_total_is_only_a_warning(counter):
    reading = read(screenshot(counter=counter))
    assert reading.mines is None
    assert any("usually has 10 mines" in warning for warning in reading.warnings)


def test_a_number_that_breaks_the_rules_is_uncertain():
    reading = read(screenshot([*GAME[:4], "14001####", *GAME[5:]]))
    assert (1, 4) in reading.uncertain_cells
    assert (8, 8) not in reading.uncertain_cells


def test_no_proof_rests_on_an_uncertain_cell():
    reading = formats.Reading(format="png", board=["13", "##"], mines=1, uncertain_cells=[(1, 0)])
    assert reading.position() == formats.read_position(["1#", "##"], 1)


def test_numbers_that_cannot_be_met_together_are_uncertain():
    # Neither number forces a cell, but the 1 leaves room for at most four mines around the 5.
    rows = ["#" * 9] * 4 + ["###15####"] + ["#" * 9] * 4
    reading = read(screenshot(rows))
    assert reading.board == rows
    assert {(3, 4), (4, 4)} <= set(reading.uncertain_cells)
    assert (8, 8) not in reading.uncertain_cells
    assert any("contradict" in warning for warning in reading.warnings)


def test_a_mark_that_passes_for_a_flag_is_uncertain():
    picture = screenshot(counter=4)
    x, y = LEFT + CELL * 7, TOP + CELL * 7
    ImageDraw.Draw(picture).polygon([(x + 6, y + 4), (x + 20, y + 9), (x + 6, y + 20)], "red")
    reading = read(picture)
    assert (7, 7) in reading.uncertain_cells
    assert reading.mines is None


def test_cells_under_a_button_are_uncertain():
    picture = screenshot(counter=4)
    x, y = LEFT + CELL * 2, TOP + CELL * 5
    ImageDraw.Draw(picture).rounded_rectangle((x - 4, y - 4, x + 52, y + 28), 9, "purple")
    reading = read(picture)
    assert {(2, 5), (3, 5)} <= set(reading.uncertain_cells)
    assert reading.mines is None


def test_transparency_and_a_stored_rotation_are_applied():
    picture = screenshot().convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, picture.width, 60))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert pictures.read(saved(picture.rotate(90, expand=True), exif=exif)).board == AS_READ


@pytest.mark.parametrize(("format", "order"), [("png", "<"), ("tiff", "<"), ("tiff", ">")])
def test_16_bit_greys_are_read(format, order):
    greys = np.asarray(screenshot().convert("L")).astype(np.uint16) * 257
    picture = Image.fromarray(greys.astype(f"{order}u2"))
    assert pictures.read(saved(picture, format)).board == AS_READ


@pytest.mark.parametrize("format", ["png", "jpeg", "webp"])
@pytest.mark.parametrize("exif", [b"not a TIFF header", b"II*\0\x08\0\0\0\xff\xff", b"MM\0*"])
@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
def test_damaged_exif_data_is_ignored(format, exif):
    assert pictures.read(saved(screenshot(), format, exif=b"Exif\0\0" + exif)).board == AS_READ


def page_of_text():
    page = Image.new("RGB", (600, 400), "white")
    text = "Minesweeper is played on 9 by 9 cells, with 10 mines among them.\n" * 18
    ImageDraw.Draw(page).text((10, 10), text, "black", font_size=18)
    return page


NO_BOARD = {
    "blank": Image.new("RGB", (300, 200), "white"),
    "one pixel": Image.new("RGB", (1, 1)),
    "a strip": Image.effect_noise((5000, 30), 60),
    "noise": Image.fromarray(
        np.random.default_rng(1).integers(256, size=(300, 400, 3), dtype="u1")
    ),
    "fractal": Image.effect_mandelbrot((500, 400), (-2, -1, 1, 1), 50),
    "text": page_of_text(),
    "chessboard": Image.fromarray(np.indices((8, 8)).sum(0) % 2 == 0).resize((400, 400)),
    "framed chessboard": ImageOps.expand(
        Image.fromarray(np.indices((8, 8)).sum(0).astype("u1") % 2 * 70 + 140).resize(
            (400, 400), 0
        ),
        60,
    ),
    "graph paper": Image.fromarray((np.indices((300, 400)) % 20 > 0).all(0)),
}


@pytest.mark.parametrize("name", NO_BOARD)
def test_a_picture_of_something_else_is_refused(name):
    with pytest.raises(UnreadablePicture, match="grid"):
        read(NO_BOARD[name])


@pytest.mark.parametrize("format", ["png", "jpeg", "webp", "gif", "bmp", "tiff"])
@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
def test_a_truncated_file_is_refused(format):
    data = saved(screenshot(), format)
    for length in 18, 40, len(data) // 2:
        with pytest.raises(UnreadablePicture, match="damaged"):
            pictures.read(data[:length])


def png_chunk(kind, body=b""):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


@pytest.mark.parametrize("size", [(6400, 6400), (2**31 - 1,) * 2, (1, 40_000_000), (40_000, 1)])
def test_too_many_pixels_are_refused_from_the_header(size):
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 2, 0, 0, 0))
    with pytest.raises(UnreadablePicture, match="40 megapixels, and 32,768 pixels a side"):
        pictures.read(b"\x89PNG\r\n\x1a\n" + header + png_chunk(b"IDAT"))


def test_a_tiff_whose_tiles_are_too_large_is_refused():
    # Pillow writes no tiles, so two private tags are renamed to those of a tile's sides.
    data = saved(screenshot(), "TIFF", tiffinfo={60_322: 30_000, 60_323: 30_000})
    for tag in 322, 323:
        data = data.replace(struct.pack("<H", 60_000 + tag), struct.pack("<H", tag), 1)
    with pytest.raises(UnreadablePicture, match="30000×30000"):
        pictures.read(data)


def test_too_many_cells_are_refused():
    cells = np.tile(np.asarray(sprite("#").reduce(2)), (130, 130, 1))
    with pytest.raises(UnreadablePicture, match="15,000 cells"):
        pictures.read(saved(Image.fromarray(cells), "BMP"))


def test_too_many_bytes_are_refused():
    with pytest.raises(UnreadablePicture, match="16 MiB"):
        pictures.read(saved(screenshot()) + bytes(16 * 2**20))


@pytest.mark.parametrize("filler", [b"\xff" * 600_000, b"\xff\xda" * 600], ids=["padding", "scans"])
def test_a_file_of_countless_parts_is_refused(filler):
    data = saved(screenshot(), "JPEG")
    with pytest.raises(UnreadablePicture, match="too many small parts"):
        pictures.read(data[:2] + filler + data[2:])


@pytest.mark.parametrize("data", [b"", b"BM is a title\n1#\n1#\n##\n", b"%!PS-Adobe-3.0"])
def test_other_files_are_not_opened(data):
    assert not pictures.recognises(data)
    with pytest.raises(UnsupportedFormat):
        pictures.read(data)


def test_without_pillow_the_error_names_the_extra(monkeypatch):
    data = saved(screenshot())
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(UnsupportedFormat, match="`pictures` extra"):
        pictures.read(data)
