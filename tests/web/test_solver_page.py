"""The solver's page."""

import re

import pytest
from playwright.sync_api import expect

DEMO = ["1######2", "1#######"]
INTERIOR = {(x, y) for x in range(2, 6) for y in range(2)}

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture
def solver(regular):
    regular.go("Solver")
    regular.button("Why?").click()
    regular.button("Demo").click()
    regular.settle()
    return regular


def set_total(visitor, mines):
    visitor.page.get_by_role("slider", name="Total mines, flags included").fill(str(mines))
    visitor.settle()


def paste(visitor, text):
    with visitor.page.expect_response("**/v1/analysis"):
        visitor.page.evaluate(PASTE, text)
    visitor.settle()


def labels(visitor, *cells):
    return [visitor.cell(x, y).inner_text() for x, y in cells]


@pytest.mark.parametrize("device", ["solver", "phone"])
def test_the_total_moves_the_demos_interior_but_not_its_frontier(request, device):
    solver = request.getfixturevalue(device)
    solver.open("solver")
    frontier = [(1, 0), (1, 1), (6, 0), (6, 1), (7, 1)]
    assert solver.board() == DEMO
    assert labels(solver, *frontier) == ["50%", "50%", "67%", "67%", "67%"]
    assert solver.marked("safe") == INTERIOR
    assert solver.figures("#odds")["Interior, 8 cells"] == "0%"

    set_total(solver, 5)
    assert labels(solver, *frontier) == ["50%", "50%", "67%", "67%", "67%"]
    assert labels(solver, *INTERIOR) == ["25%"] * 8
    assert (solver.marked("safe"), solver.marked("safest")) == (set(), INTERIOR)
    advised = solver.api.post("/v1/analysis/advice", json={"board": DEMO, "mines": 5}).json()[
        "cell"
    ]
    assert solver.marked("advised") == {(advised["x"], advised["y"])}
    assert solver.figures("#odds")["Best frontier cell"] == "50%"
    expect(solver.page.locator("#comparison")).to_contain_text("The interior, which touches no")
    expect(solver.cell(7, 1)).to_have_accessible_name(
        "Row 2, column 8: covered, 67% chance of a mine"
    )

    set_total(solver, 11)
    assert solver.marked("mine") == INTERIOR
    expect(solver.page.locator("#comparison")).to_contain_text("is safer than the interior")


def test_a_slow_answer_never_overwrites_a_later_edit(solver):
    held = []
    solver.page.route("**/v1/analysis", lambda route: held.append(route), times=1)
    for mines in ["4", "9", "5"]:
        solver.page.locator("#total").fill(mines)
    solver.release(held)
    solver.settle()
    assert labels(solver, (3, 0)) == ["25%"]


def test_an_impossible_position_shows_its_cause(solver):
    set_total(solver, 2)
    expect(solver.page.get_by_role("heading", name="impossible")).to_be_visible()
    expect(solver.page.locator(".total")).to_have_css("outline-style", "solid")
    assert solver.marked("odds") == set()
    solver.button("Use 3 mines").click()
    solver.settle()
    assert solver.marked("safe") == INTERIOR

    solver.page.locator("#brushes").get_by_text("8").click()
    solver.cell(7, 0).click()
    solver.settle()
    assert solver.marked("conflict") == {(7, 0)}
    expect(solver.page.locator("#refusal-text")).to_contain_text("Start at row 1, column 8.")
    expect(solver.page.locator(".total")).to_have_css("outline-style", "none")


def test_an_unproven_cell_never_reads_0_or_100_percent(solver):
    paste(solver, "20x20x1\n" + ("H" * 20 + "\n") * 20)
    assert labels(solver, (0, 0)) == ["<1%"]
    set_total(solver, 399)
    assert labels(solver, (0, 0)) == [">99%"]
    assert solver.marked("safe") == solver.marked("mine") == set()


def test_a_position_is_painted_typed_and_explained(solver):
    page = solver.page
    solver.button("Clear").click()
    page.locator("#width").fill("5")
    page.locator("#width").press("Tab")
    page.locator("#brushes").get_by_text("1").click()
    solver.cell(0, 1).hover()
    page.mouse.down()
    for x in range(1, 5):
        solver.cell(x, 1).hover()
    page.mouse.up()
    for key in ["ArrowRight", "ArrowRight", "2", "ArrowUp", "f"]:
        page.keyboard.press(key)
    set_total(solver, 2)
    assert solver.board() == ["##F##", "11211"]
    assert solver.marked("mine") == {(1, 0), (3, 0)}
    expect(solver.cell(2, 0)).to_have_accessible_name("Row 1, column 3: flagged, proven safe")

    page.locator("#steps button").first.hover()
    assert solver.marked("clue") == {(1, 1), (2, 1), (3, 1)}

    page.get_by_label("Trust flags").check()
    expect(page.get_by_role("heading", name="impossible")).to_be_visible()
    solver.button("Demo").click()
    assert solver.board() == DEMO


def test_a_position_with_no_total_keeps_nothing_of_the_last(solver):
    note = solver.page.locator("#density-note")
    solver.page.get_by_label("Trust flags").check()
    # With the demo's 3 mines, every cell but the 3's neighbours would be proven safe.
    paste(solver, "3####\n#####")
    assert (solver.marked("mine"), solver.marked("safe")) == ({(1, 0), (0, 1), (1, 1)}, set())
    assert labels(solver, (4, 0)) == ["20%"]
    expect(note).to_be_visible()
    expect(solver.page.get_by_label("Trust flags")).not_to_be_checked()

    solver.page.get_by_role("slider", name="Density").fill("35")
    expect(solver.cell(4, 0)).to_have_text("35%")
    solver.button("Total mines").click()
    set_total(solver, 3)
    assert len(solver.marked("safe")) == 6
    expect(note).to_be_hidden()


def test_a_crop_is_suggested_and_a_link_holds_it(solver):
    paste(solver, "4#\n##")
    expect(solver.page.locator("#maybe-cropped")).to_be_visible()
    solver.page.get_by_label("left").check()
    solver.settle()
    assert labels(solver, (1, 1)) == ["80%"]

    solver.button("Link to this position").click()
    friend = solver.in_new_tab()
    friend.page.goto(solver.shared_link())
    expect(friend.cell(1, 1)).to_have_text("80%")
    expect(friend.page.get_by_label("left")).to_be_checked()

    friend.page.goto("/#solver/board=1HHH-1H")
    expect(friend.page.locator("#notice")).to_contain_text("cut short")
    assert friend.board() == ["4#", "##"]


def test_the_candidates_come_with_their_figures(solver):
    set_total(solver, 5)
    position = {"board": DEMO, "mines": 5, "candidates": 5}
    advice = solver.api.post("/v1/analysis/advice", json=position).json()
    expect(solver.page.locator("#advice")).to_contain_text("ringed cell is safer than the starred")
    expect(solver.page.locator("#advice")).not_to_contain_text("(")
    assert solver.marked("rival") == {(2, 0)}
    items = solver.page.locator("#candidates button")
    expect(items).to_have_count(len(advice["candidates"]))
    last = advice["candidates"][-1]
    expect(items.last).to_contain_text(f"{last['mine_probability']:.0%} risk")
    items.last.focus()
    assert solver.marked("subject") == {(last["cell"]["x"], last["cell"]["y"])}


def test_any_proven_cell_says_why(solver):
    paste(solver, "3x3x3\nHHH\n232\n1H1")
    question = {"board": ["###", "232", "1#1"], "mines": 3, "cell": {"x": 1, "y": 0}}
    steps = solver.api.post("/v1/analysis/explanation", json=question).json()["steps"]
    solver.cell(1, 0).press("Enter")
    expect(solver.page.get_by_role("heading", name="Why this is safe")).to_be_visible()
    expect(solver.page.locator("#cell-text")).to_have_text(steps[0]["text"])
    solver.page.get_by_role("slider", name="Step").press("End")
    assert (1, 0) in solver.marked("subject")
    assert solver.marked("clue") == {(cell["x"], cell["y"]) for cell in steps[-1]["clues"]}


def test_a_screenshot_is_shown_beside_its_reading_and_one_tap_corrects_a_cell(desktop):
    def misread_a_cell(route):
        """The reader is sure of so clean a picture, so the test adds the doubt."""
        reading = route.fetch(post_data=picture).json()
        reading["board"][y] = board[y][:x] + "8" + board[y][x + 1 :]
        route.fulfill(json=reading | {"uncertain_cells": [{"x": x, "y": y}]})

    desktop.start(mode="beginner", seed="picture")
    board = desktop.board()
    y, x = divmod("".join(board).index("1"), 9)
    picture = desktop.page.screenshot()
    desktop.page.route("**/v1/analysis/import", misread_a_cell)
    desktop.drop("shot.png", picture)
    expect(desktop.page.get_by_role("img", name="The picture that was read")).to_be_visible()
    expect(desktop.page.locator("#cell-text")).to_contain_text("hard to read")
    assert desktop.marked("uncertain") == {(x, y)}

    desktop.page.locator("#corrections").get_by_text("1").click()
    assert (desktop.board(), desktop.marked("uncertain")) == (board, set())
    expect(desktop.page.locator("#findings")).to_be_visible()
    desktop.button("Demo").click()
    expect(desktop.page.locator("#picture")).to_be_hidden()


def test_a_readings_warnings_are_shown(solver):
    paste(solver, "   \n11 \n#1 ")
    expect(solver.page.locator("#warnings")).to_contain_text("top")


def test_files_are_dropped_or_chosen(solver):
    with solver.page.expect_response("**/v1/analysis"):
        solver.drop("position.csv", "1,#,#\r\n#,#,#\r\n".encode("utf-16"))
    assert solver.board() == ["1##", "###"]

    solver.button("Paste or open").click()
    file = {"name": "a.mine", "mimeType": "text/plain", "buffer": b"2x2x1\n1H\nHH\n"}
    solver.page.locator("#import-file").set_input_files(file)
    expect(solver.cell(1, 1)).to_have_text("33%")
    expect(solver.page.get_by_role("dialog")).to_be_hidden()


def test_unknown_characters_are_named_and_symbols_mend_them(solver):
    solver.page.evaluate(PASTE, "1x\nxx")
    error = solver.page.locator("#import-error")
    expect(error).to_contain_text(re.compile(r"Unknown symbol 'x' at row 1\b.*, column 2\."))
    expect(error).not_to_contain_text("`")
    selected = "box => [box.selectionStart, box.selectionEnd]"
    assert solver.page.locator("#import-text").evaluate(selected) == [1, 2]
    solver.page.get_by_label("Other symbols").fill("x:H")
    solver.button("Analyse").click()
    expect(solver.grid.get_by_role("gridcell")).to_have_count(4)
    assert solver.board() == ["1#", "##"]


def test_symbols_mend_a_dropped_file_too(solver):
    solver.drop("position.txt", b"2x\nxx")
    expect(solver.page.get_by_label("Other symbols")).to_be_focused()
    solver.page.keyboard.type("x:H\n")
    expect(solver.cell(1, 1)).to_have_text("67%")


def test_taking_a_ranked_game_to_the_solver_counts_as_a_hint(regular):
    game = regular.start(mode="expert")
    regular.cell(8, 8).click()
    board = regular.board()
    regular.go("Solver")
    regular.button("Current game").click()
    expect(regular.page.get_by_role("alertdialog")).to_be_visible()
    assert regular.call("GET", game)["ranked"]
    regular.button("Use the solver").click()
    expect(regular.grid.get_by_role("gridcell")).to_have_count(480)
    assert regular.board() == board
    expect(regular.page.locator("#total")).to_have_value("99")
    assert regular.call("GET", game)["unranked_reason"] == "hint"


def test_a_lost_game_is_taken_as_it_stood_before_the_mine(regular):
    regular.start(["*..", "...", "..*"])
    regular.cell(1, 0).click()
    regular.cell(0, 1).click(button="right")
    regular.cell(0, 0).click()
    regular.go("Solver")
    regular.button("Current game").click()
    assert regular.board() == ["#1#", "F##", "###"]
