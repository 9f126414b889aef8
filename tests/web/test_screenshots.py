"""A player who is stuck in another app brings screenshots to the solver, on a small phone."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.conftest import PHONE, visiting

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 740, "height": 360}}
# The colour in the middle of the enlarged piece.
MIDDLE = """canvas => [...canvas.getContext("2d")
    .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data.slice(0, 3)]"""
IS_ON_TOP = """node => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [0.1, 0.9].every(at =>
        document.elementFromPoint(x + at * width, y + at * height) === node);
}"""


@pytest.fixture
def player(new_visitor):
    visitor = new_visitor(SMALL_PHONE)
    visitor.open("solver")
    return visitor


def choose(visitor, picture):
    file = {"name": "shot.png", "mimeType": "image/png", "buffer": picture}
    visitor.settle()
    with visitor.page.expect_response("**/v1/analysis"):
        visitor.page.locator("#screenshot-file").set_input_files(file)
    visitor.settle()


def choose_as_read(visitor, board, uncertain=(), warnings=()):
    """Stands in for the reader, which doubts nothing in a clean picture.

    The picture has a margin, and its cell (x, y) has the colour (8x, 8y, 200).
    """
    width, height = len(board[0]), len(board)
    picture = Image.new("RGB", (20 * (width + 3), 20 * (height + 5)))
    for y in range(height):
        for x in range(width):
            left, top = 20 * (x + 1), 20 * (y + 4)
            picture.paste((8 * x, 8 * y, 200), (left, top, left + 20, top + 20))
    picture.save(file := io.BytesIO(), "PNG")
    across, down = width + 3, height + 5
    reading = {
        "board": board,
        "mines": None,
        "cropped": [],
        "board_box": [1 / across, 4 / down, (width + 1) / across, (height + 4) / down],
        "uncertain_cells": [{"x": x, "y": y} for x, y in uncertain],
        "warnings": warnings,
    }
    visitor.page.route("**/import", lambda route: route.fulfill(json=reading), times=1)
    choose(visitor, file.getvalue())


def expert_with_a_zero_at(x, y):
    rows = [["#"] * 30 for _ in range(16)]
    rows[y][x] = "0"
    return ["".join(row) for row in rows]


@pytest.fixture(scope="module")
def real_screenshot(launch, site):
    """A board and its picture. In Firefox, taking one would breach the page's CSP."""
    with visiting(launch("chromium"), site) as visitor:
        visitor.start(mode="beginner", seed="picture")
        return visitor.board(), visitor.page.screenshot()


@pytest.mark.firefox
def test_a_real_screenshot_is_read_and_advised_on(desktop, real_screenshot):
    board, picture = real_screenshot
    desktop.open("solver")
    choose(desktop, picture)
    assert desktop.board() == board
    expect(desktop.page.locator("#advice")).to_contain_text("Dig row")
    expect(desktop.page.get_by_role("img", name="The picture that was read")).to_be_visible()
    desktop.button("Demo").click()
    expect(desktop.page.locator("#picture")).to_be_hidden()
    desktop.button("Undo").click()
    expect(desktop.page.locator("#picture")).to_be_visible()


def test_a_screenshot_is_pasted_or_chosen_with_one_tap(player):
    with player.page.expect_file_chooser():
        player.button("Screenshot").tap()
    player.page.locator("#total-number").focus()
    with player.page.expect_request("**/import") as sent:
        player.paste(player.link("Solver").screenshot())
    assert sent.value.headers["content-type"] == "image/png"


@pytest.mark.parametrize("device", [SMALL_PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_the_advice_its_cell_and_their_numbers_are_in_view_together(browser, site, device):
    with visiting(browser, site, device) as player:
        page = player.page
        player.open("solver")
        for corner in (29, 15), (0, 0):
            page.locator("#link-position").scroll_into_view_if_needed()
            choose_as_read(player, expert_with_a_zero_at(*corner))
            [(x, y)] = player.marked("advised")
            expect(page.locator("#advice")).to_contain_text(f"Dig row {y + 1}, column {x + 1}.")
            expect(page.locator("#advice")).to_be_in_viewport(ratio=0.99)
            assert player.cell(x, y).evaluate(IS_ON_TOP)

            cell = player.cell(x, y).bounding_box()
            for ruler, number, axis in (
                ("#column-numbers", x + 1, "x"),
                ("#row-numbers", y + 1, "y"),
            ):
                label = page.locator(f"{ruler} .current")
                expect(label).to_have_text(str(number))
                assert label.evaluate(IS_ON_TOP)
                assert label.bounding_box()[axis] == pytest.approx(cell[axis], abs=1)


def test_the_total_is_offered_again_for_the_next_screenshot_of_that_size(player):
    page, offer = player.page, player.button("1 again")
    choose_as_read(player, ["1###", "####"], warnings=["The picture does not settle the total."])
    expect(offer).to_be_hidden()
    expect(page.locator("#warnings")).to_be_visible()
    player.type_into("#total-number", 1)
    expect(page.locator("#warnings")).to_be_hidden()

    # The phone may drop the tab while the player is in the other app.
    player.reopen()
    player.go("Solver")
    page, offer = player.page, player.button("1 again")
    choose_as_read(player, ["1####", "#####"])
    expect(offer).to_be_hidden()
    choose_as_read(player, ["11##", "####"])
    assert player.marked("safe") == {(2, 0), (2, 1)}
    expect(offer).to_be_in_viewport(ratio=0.99)
    offer.tap()
    expect(page.locator("#total-number")).to_have_value("1")
    player.settle()
    assert player.marked("safe") == {(2, 0), (2, 1), (3, 0), (3, 1)}


@pytest.mark.firefox
def test_uncertain_cells_are_checked_beside_their_pieces_and_a_link_keeps_their_marks(player):
    page = player.page
    warning = "Uncertain cells: 2. Check them before you trust the odds."
    choose_as_read(player, ["1###", "##8#", "###1"], [(2, 1), (3, 2)], [warning])
    assert page.locator("#piece").evaluate(MIDDLE) == [16, 8, 200]
    expect(page.locator("#as-read")).to_have_text("8")
    for part in "#piece", "#as-read", "#corrections", ".cell.selected":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    page.locator("#corrections").get_by_text("2").click()
    assert player.board() == ["1###", "##2#", "###1"]
    assert page.locator("#piece").evaluate(MIDDLE) == [24, 16, 200]
    friend = player.in_new_tab()
    friend.page.goto(page.url)
    expect(friend.page.locator("#doubts")).to_contain_text("1 cell marked")
    assert friend.marked("uncertain") == {(3, 2)}
    friend.page.close()

    page.locator("#corrections").get_by_text("1").click()
    expect(page.locator("#advice")).to_contain_text("Dig row")
    expect(
        page.get_by_text(re.compile("uncertain|misread", re.I)).locator("visible=true")
    ).to_have_count(0)
    assert player.marked("uncertain") == set()
    player.button("Undo").click()
    assert player.marked("uncertain") == {(3, 2)}
    player.button("All are right").click()
    assert player.marked("uncertain") == set()


def test_nothing_is_proven_from_an_uncertain_cell_or_said_of_it(player):
    choose_as_read(player, ["00##", "#0##", "####"], [(1, 0), (1, 1)])
    player.page.locator("#close-cell").tap()
    assert player.marked("safe") == player.marked("advised") == {(0, 1)}
    choose_as_read(player, ["0##", "###"], [(0, 0)])
    player.page.locator("#close-cell").tap()
    assert player.marked("safe") == player.marked("advised") == set()
    expect(player.page.locator("#advice")).to_contain_text("Check the cells")
    player.button("Check").tap()
    player.page.locator("#corrections").get_by_text("0").tap()
    player.settle()
    assert player.marked("safe") == {(1, 0), (0, 1), (1, 1)}


def test_nothing_that_opens_or_closes_moves_the_board(player):
    page = player.page
    choose_as_read(player, expert_with_a_zero_at(29, 15), [(24, 15)])
    places = []
    for step in [
        page.locator("#close-cell").tap,
        player.cell(28, 14).tap,  # Its proof.
        player.cell(20, 10).tap,  # Its odds.
        page.locator("#corrections").get_by_text("Flag").tap,
        lambda: player.cell(29, 14).press("8"),  # A refusal.
        lambda: page.keyboard.press("Control+z"),
        page.get_by_label("Whole board").tap,
    ]:
        places.append(player.cell(25, 12).bounding_box())
        step()
        player.settle()
        assert player.cell(25, 12).bounding_box() == places[0], len(places)
