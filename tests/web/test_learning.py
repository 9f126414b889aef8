"""Puzzles, practice, imported games and insights."""

import re

from playwright.sync_api import expect

from tests.formats.recording import evf
from tests.web.conftest import PHONE

# A dig in the bottom row leaves a 1-2-1 under the top one.
WALL = [".*.*.", ".....", "....."]
OPENED = ["#####", "11211", "00000"]


def shown_puzzle(visitor):
    """Its safe cells, and its other covered ones."""
    expect(visitor.page.locator("#puzzle-page")).to_have_attribute("data-state", "asking")
    puzzle = visitor.api.get(f"/v1/puzzles/{visitor.page.url.rpartition('/')[2]}").json()
    position = {"board": puzzle["board"], "mines": puzzle["mines"]}
    safe = visitor.api.post("/v1/analysis", json=position).json()["safe_cells"]
    covered = [
        {"x": x, "y": y}
        for y, row in enumerate(puzzle["board"])
        for x, value in enumerate(row)
        if value == "#"
    ]
    return safe, [cell for cell in covered if cell not in safe]


def test_puzzles_are_answered_with_one_thumb_and_show_their_proofs(new_visitor):
    phone = new_visitor(PHONE | {"viewport": {"width": 360, "height": 640}})
    page = phone.page
    page.goto("/#puzzles/one_two_one")
    safe, _ = shown_puzzle(phone)
    place = phone.grid.bounding_box()
    phone.cell(**safe[0]).tap()
    expect(page.locator("#puzzle-title")).to_have_text("Right!")
    expect(page.locator("#puzzle-facts")).to_have_text(re.compile(r"1-2-1 .* \(\+\d+\)"))
    assert phone.marked("clue")
    assert phone.grid.bounding_box() == place
    expect(phone.button("Next puzzle")).to_be_in_viewport(ratio=0.99)

    phone.button("Next puzzle").tap()
    _, unsafe = shown_puzzle(phone)
    phone.cell(**unsafe[0]).tap()
    expect(page.locator("#puzzle-title")).to_contain_text("mine")
    assert phone.marked("clue")
    record = phone.call("GET", "/v1/players/me/puzzles")
    assert (record["answered"], record["solved"]) == (2, 1)

    page.get_by_label("Kind of puzzle").select_option("mistakes")
    expect(page.locator("#puzzle-title")).to_contain_text("No puzzle")


def is_practising(visitor):
    expect(visitor.page.locator("#game-title")).to_have_text("Practice")
    expect(visitor.page.locator("#game-board")).to_be_visible()
    expect(visitor.page.locator("#result")).to_be_hidden()


def test_a_loss_is_tried_again_from_its_result_and_from_its_review(regular):
    game = regular.start(WALL)
    regular.cell(0, 2).click()
    regular.cell(0, 0).click()
    regular.cell(1, 0).click()
    regular.button("Try again from here").click()
    is_practising(regular)
    assert regular.board() == ["1####", *OPENED[1:]]

    regular.page.goto(f"/#review/{game.rpartition('/')[2]}")
    regular.button("Back").click()
    regular.button("Try again from here").click()
    is_practising(regular)
    assert regular.board() == OPENED


def test_the_solvers_position_is_played_once_it_has_a_total(regular):
    board = "HHHHH-11211-00000"
    regular.page.goto(f"/#solver/board={board}&density=0.2")
    regular.button("Play this").click()
    expect(regular.page.locator("#notice")).to_contain_text("total of mines")
    regular.page.goto(f"/#solver/board={board}&mines=2")
    expect(regular.page.locator("#total-number")).to_have_value("2")
    regular.button("Play this").click()
    is_practising(regular)
    regular.cell(2, 0).click()
    assert regular.board() == ["##2##", *OPENED[1:]]


def test_dropped_replays_give_insights_whose_weakest_technique_leads_to_puzzles(desktop):
    page = desktop.page
    page.goto("/#profile")
    # Each of these games is lost at a 1-2-1.
    lost = {
        f"{x}-{mine}.evf": evf(WALL, [("left", x, 2), ("left", mine, 0)])
        for x in range(4)
        for mine in (1, 3)
    }
    desktop.drop_all({"notes.txt": b"1#\n##"} | lost)
    expect(page.locator("#imported li").first).to_contain_text("Skipped: this is no replay")
    expect(page.locator("#imported a")).to_have_count(8)
    expect(page.locator("#losses-chart li").first).to_have_text("Blunder8 games")
    expect(page.locator("#missed-chart")).to_contain_text("1-2-18 of 8")

    desktop.link("Solve its puzzles").click()
    expect(page.get_by_label("Kind of puzzle")).to_have_value("one_two_one")
    assert shown_puzzle(desktop)[0]
