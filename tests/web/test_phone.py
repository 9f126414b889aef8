"""Playing by touch, on a small screen."""

from contextlib import contextmanager
from functools import partial

import pytest
from playwright.sync_api import expect

CORNERS = ["*..", "...", "..*"]

# Whether a tap at the middle of each element would land on it, and not on something over it.
UNCOVERED = """nodes => nodes.length > 0 && nodes.every(node => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


@contextmanager
def finger_on(phone, x, y, *, drift=0):
    box = phone.cell(x, y).bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    send = partial(phone.page.context.new_cdp_session(phone.page).send, "Input.dispatchTouchEvent")
    send({"type": "touchStart", "touchPoints": [finger]})
    if drift:
        send({"type": "touchMove", "touchPoints": [finger | {"x": finger["x"] + drift}]})
    yield
    send({"type": "touchEnd", "touchPoints": []})


def hold(phone, x, y, *, until, drift=0):
    """Keeps a finger on a cell until it shows `until`."""
    with finger_on(phone, x, y, drift=drift):
        expect(phone.cell(x, y)).to_have_attribute("data-value", until)
        phone.cell(x, y).dispatch_event("contextmenu")  # As Android does.


def test_a_hold_flags_or_does_nothing_but_never_digs(phone):
    phone.start(CORNERS)
    hold(phone, 0, 0, until="F", drift=12)

    # Some browsers still end with a click after a longer drift.
    cell, finger = phone.cell(2, 2), {"pointerType": "touch", "isPrimary": True}
    cell.evaluate(
        """(cell, finger) => [["pointerdown", 0], ["pointermove", 30]].forEach(([type, clientX]) =>
            cell.dispatchEvent(new PointerEvent(type, { ...finger, clientX, bubbles: true })))""",
        finger,
    )
    phone.page.wait_for_timeout(400)
    cell.dispatch_event("pointerup", finger)
    cell.dispatch_event("click")
    assert phone.board() == ["F##", "###", "###"]


@pytest.mark.parametrize(("width", "height"), [(360, 640), (844, 390)])
def test_no_sheet_covers_the_cells_that_it_speaks_of(phone, width, height):
    def in_sight(selector):
        return phone.page.locator(selector).evaluate_all(UNCOVERED)

    phone.page.set_viewport_size({"width": width, "height": height})
    # All that is left to do is at the far end, which an upright phone shows at the bottom.
    phone.start(["." * 30] * 13 + ["." * 29 + "*", "." * 30, "." * 29 + "*"])
    phone.cell(0, 0).tap()
    phone.button("Hint").tap()
    expect(phone.page.locator("#hint")).to_be_in_viewport(ratio=0.99)
    assert in_sight("#game-board :is(.clue, .safe, .mine), #hint-text")

    phone.cell(29, 15).tap()
    expect(phone.page.locator("#result")).to_be_in_viewport(ratio=0.99)
    assert in_sight("#game-board [data-value=X]")

    phone.link("Review").tap()
    expect(phone.page.locator("#review-text")).to_be_visible()
    expect(phone.page.locator("#review")).to_be_in_viewport(ratio=0.99)
    assert in_sight("#replay-board :is(.played, .advised), #review-text")


def test_a_game_is_won_by_tap_hold_and_flag_mode(phone):
    phone.start(CORNERS)
    phone.cell(1, 0).tap()
    hold(phone, 2, 2, until="F")
    assert phone.board() == ["#1#", "###", "##F"]
    hold(phone, 2, 2, until="#")
    assert phone.board() == ["#1#", "###", "###"]

    phone.button("Dig mode").tap()
    phone.cell(0, 0).tap()
    phone.cell(1, 0).tap()
    assert phone.board() == ["F10", "121", "###"]

    phone.button("Flag mode").tap()
    phone.cell(0, 2).tap()
    expect(phone.page.get_by_role("heading", name="Cleared!")).to_be_in_viewport()


def test_expert_turns_with_the_phone_in_mid_game(phone):
    game = phone.start(mode="expert", seed="turning")
    board = phone.call("GET", game)["board"]
    assert phone.board() == ["".join(column) for column in zip(*board, strict=True)]
    expect(phone.grid).to_be_in_viewport(ratio=1)
    expect(phone.button("Zoom")).to_be_in_viewport(ratio=1)

    x, y = next((row.rindex("#"), y) for y, row in enumerate(board) if "#" in row)
    phone.button("Dig mode").tap()
    phone.grid.get_by_role("row").nth(x).get_by_role("gridcell").nth(y).tap()
    phone.page.keyboard.press("ArrowUp")
    expect(phone.cell(x - 1, y)).to_be_focused()
    phone.settle()

    phone.page.set_viewport_size({"width": 844, "height": 390})
    expect(phone.grid.get_by_role("row")).to_have_count(16)
    assert phone.board() == phone.call("GET", game)["board"]
    assert phone.board()[y][x] == "F"
    expect(phone.grid).to_be_in_viewport(ratio=1)


def test_zoom_makes_cells_large_enough_for_a_finger_and_keeps_all_in_reach(phone):
    phone.start(mode="expert")
    assert phone.cell(0, 0).bounding_box()["width"] < 30
    phone.button("Zoom").tap()
    assert phone.cell(0, 0).bounding_box()["width"] >= 44
    phone.cell(29, 15).tap()
    assert phone.board()[29][15] == "0"
    phone.button("Zoom").tap()
    expect(phone.grid).to_be_in_viewport(ratio=1)


def test_no_page_is_wider_than_a_small_phone(phone):
    phone.page.set_viewport_size({"width": 340, "height": 640})
    phone.open()
    for name, loaded in [
        ("Daily", "#week"),
        ("Friends", "#new-challenge"),
        ("Leaders", "#own-place"),
        ("Solver", "#findings"),
    ]:
        phone.go(name)
        expect(phone.page.locator(loaded)).to_be_visible()
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 340, name
        expect(phone.link("Solver")).to_be_in_viewport(ratio=0.99)

    phone.page.locator("#explanation").scroll_into_view_if_needed()
    phone.page.goto("/#profile")
    expect(phone.link("Solver")).to_be_in_viewport(ratio=0.99)  # Each page opens at its top.
