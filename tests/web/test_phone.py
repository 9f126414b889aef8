"""Playing by touch, on a small screen."""

import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until

CORNERS = ["*..", "...", "..*"]
# All that is left to do after a dig at the start is at the far end: an upright phone's bottom.
FAR_END = ["." * 30] * 13 + ["." * 29 + "*", "." * 30, "." * 29 + "*"]

# Whether a tap at the middle of each element would land on it, and not on something over it.
UNCOVERED = """nodes => nodes.length > 0 && nodes.every(node => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def touchscreen(phone):
    """A function that tells the browser of fingers that start, move or end."""
    session = phone.page.context.new_cdp_session(phone.page)
    return lambda kind, *fingers: session.send(
        "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": list(fingers)}
    )


def set_long_press(phone, ms):
    phone.button("Settings").tap()
    phone.page.get_by_label("Long press").fill(str(ms))
    phone.page.keyboard.press("Escape")
    phone.page.evaluate("scrollTo(0, 0)")


@contextmanager
def finger_on(phone, x, y, *, drift=0):
    finger, touch = middle(phone.cell(x, y)), touchscreen(phone)
    touch("Start", finger)
    if drift:
        touch("Move", finger | {"x": finger["x"] + drift})
    yield
    touch("End")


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
    phone.start(FAR_END)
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


@pytest.mark.parametrize(("width", "height"), [(360, 640), (390, 844), (844, 390), (768, 1024)])
def test_nothing_that_opens_or_closes_moves_the_board(phone, width, height):
    def tap(locator):
        phone.page.touchscreen.tap(**middle(locator))  # This never scrolls.

    phone.page.set_viewport_size({"width": width, "height": height})
    phone.start(FAR_END)
    phone.cell(0, 0).tap()
    phone.settle()
    phone.cell(29, 15).scroll_into_view_if_needed()
    place = phone.grid.bounding_box()

    for close in (phone.button("Close the hint"), phone.cell(29, 13)):
        phone.page.wait_for_timeout(450)  # Or it could be the second tap of a double tap.
        tap(phone.button("Hint", exact=True))
        expect(phone.page.locator("#hint")).to_be_visible()
        assert phone.grid.bounding_box() == place
        phone.page.wait_for_timeout(450)
        tap(close)
        expect(phone.page.locator("#hint")).to_be_hidden()
        assert phone.grid.bounding_box() == place

    phone.button("Close the result").tap()
    expect(phone.page.locator("#result")).to_be_hidden()
    assert phone.grid.bounding_box() == place


def test_the_second_tap_of_a_double_tap_never_digs_what_the_first_uncovered(phone):
    phone.start(mode="intermediate")
    phone.button("Hint").tap()
    spot = middle(phone.button("Cancel"))
    under = "spot => document.elementFromPoint(spot.x, spot.y).role"
    # Stamped with their times, so that a busy machine cannot part the two taps.
    session, now = phone.page.context.new_cdp_session(phone.page), time.time()
    for index, kind in enumerate(["touchStart", "touchEnd"] * 2):
        fingers = [spot] if kind == "touchStart" else []
        event = {"type": kind, "touchPoints": fingers, "timestamp": now + index * 0.06}
        session.send("Input.dispatchTouchEvent", event)
    expect(phone.page.get_by_role("alertdialog")).to_be_hidden()
    assert phone.page.evaluate(under, spot) == "gridcell"
    assert phone.board() == ["#" * 16] * 16


def test_two_thumbs_whose_taps_overlap_both_count(phone):
    phone.start(["......", "******", "......"])
    set_long_press(phone, 800)
    touch = touchscreen(phone)
    for first, second in [
        (phone.cell(0, 0), phone.cell(5, 2)),
        (phone.cell(2, 0), phone.button("Dig mode")),
    ]:
        left, right = middle(first) | {"id": 0}, middle(second) | {"id": 1}
        touch("Start", left)
        touch("Start", left, right)
        touch("End", left)
        touch("End", right)
    expect(phone.button("Flag mode")).to_be_visible()
    assert phone.board() == ["2##", "###", "3##", "###", "###", "##2"]


def test_the_time_of_a_long_press_is_the_players_to_set(phone):
    phone.page.clock.install()
    phone.start(CORNERS)
    set_long_press(phone, 700)
    phone.page.reload()
    phone.settle()
    phone.page.clock.pause_at(time.time() + 3600)
    with finger_on(phone, 0, 0):
        phone.page.clock.run_for(650)
        assert phone.drawn()[0] == "###"
        phone.page.clock.run_for(100)
        assert phone.drawn()[0] == "F##"


def test_the_players_place_outlasts_turning_zooming_and_reloading(phone):
    page = phone.page
    phone.start(mode="custom", width=80, height=60, mines=900)
    place = phone.cell(60, 15)
    place.evaluate("cell => cell.scrollIntoView({ block: 'center', inline: 'center' })")
    wait_until(lambda: phone.stored("view")["focus"]["x"] > 0.7, "the scroll")
    for change in [
        phone.button("Zoom").tap,
        lambda: page.set_viewport_size({"width": 844, "height": 390}),
        page.reload,
        phone.button("Zoom").tap,
        lambda: page.set_viewport_size({"width": 390, "height": 844}),
    ]:
        change()
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        expect(place).to_be_in_viewport()


def test_a_large_board_starts_at_its_opening_and_zooms_in_on_the_last_tap(phone):
    game = phone.start(mode="custom", width=60, height=60, mines=700, seed="far corner")
    y, x = divmod("".join(phone.call("GET", game)["board"]).index("0"), 60)
    expect(phone.cell(x, y)).to_be_in_viewport()
    assert not 18 < x < 42 or not 10 < y < 50  # The middle would be in view anyway.

    phone.start(mode="expert")
    phone.cell(1, 14).tap()
    phone.button("Zoom").tap()
    expect(phone.cell(1, 14)).to_be_in_viewport(ratio=0.99)


def test_arrows_show_where_the_board_goes_on(phone):
    arrows = phone.page.locator(".edges :visible")
    phone.start(mode="expert")
    expect(arrows).to_have_count(0)
    phone.page.set_viewport_size({"width": 360, "height": 600})
    for cell, edge in [(phone.cell(0, 0), "more-bottom"), (phone.cell(29, 0), "more-top")]:
        expect(arrows.first).to_be_visible()
        cell.evaluate("cell => cell.scrollIntoView({ block: 'nearest' })")
        expect(arrows).to_have_count(1)
        expect(arrows).to_have_id(edge)


def test_no_invitation_covers_the_board_when_a_race_starts(phone):
    phone.open()
    start = datetime.now(UTC) + timedelta(seconds=6)
    body = {"mode": "beginner", "starts_at": start.isoformat()}
    race = phone.call("POST", "/v1/challenges", json=body)["id"]
    phone.call("POST", f"/v1/challenges/{race}/players")
    phone.page.goto(f"/#challenge/{race}")
    phone.page.locator("#invite").tap()
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    expect(phone.grid).to_be_visible()
    expect(phone.page.get_by_role("dialog")).to_be_hidden()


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
