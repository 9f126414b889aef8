"""The solver's page."""

import re

import pytest
from playwright.sync_api import expect

DEMO = ["1######2", "1#######"]
INTERIOR = {(x, y) for x in range(2, 6) for y in range(2)}
# A part of a larger board, on which (1, 2) is a mine. As a whole board, it proves that cell safe.
PART = "##323F\n##3##3\n#####F\n2##1#F"


@pytest.fixture
def solver(regular):
    regular.go("Solver")
    regular.button("Demo").click()
    regular.settle()
    return regular


def set_total(visitor, mines):
    visitor.type_into("#total-number", mines)
    visitor.settle()


def paste(visitor, text):
    with visitor.page.expect_response("**/v1/analysis"):
        visitor.paste(text)
    visitor.settle()


def say_whole(visitor):
    visitor.page.get_by_label("Whole board").check()
    visitor.settle()


def total(visitor):
    return visitor.page.locator("#total-number")


def open_sides(visitor):
    return visitor.grid.get_attribute("data-cropped").split()


def labels(visitor, *cells):
    return [visitor.cell(x, y).text_content() for x, y in cells]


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
    expect(total(solver)).to_have_css("outline-color", "rgb(197, 34, 47)")
    expect(solver.page.locator("#refusal-text")).to_contain_text("from 3 to 11 mines")
    assert solver.marked("odds") == set()
    set_total(solver, 4)

    solver.page.locator("#brushes").get_by_text("8").click()
    solver.cell(7, 0).click()
    solver.settle()
    assert solver.marked("conflict") == {(7, 0)}
    expect(solver.page.locator("#refusal-text")).to_contain_text("Start at row 1, column 8.")
    expect(total(solver)).to_have_css("outline-style", "none")


def test_more_trusted_flags_than_the_total_are_named_as_the_cause(solver):
    paste(solver, "3x3x2\nFFF\nHHH\n1HH")
    solver.page.get_by_label("Trust flags").check()
    expect(solver.page.locator("#refusal-text")).to_contain_text(
        "more trusted flags (3) than the total (2)"
    )
    set_total(solver, 3)
    expect(solver.page.locator("#refusal-text")).to_contain_text(
        "If every flag is a mine, this board can hold from 4 to 6 mines"
    )
    solver.button("Ignore the flags").click()
    expect(solver.cell(1, 1)).to_have_text("33%")


@pytest.mark.firefox
def test_a_pasted_board_of_unusual_size_is_open_until_one_tap_says_that_it_is_whole(solver):
    paste(solver, PART)
    assert (1, 2) not in solver.marked("safe")
    assert open_sides(solver) == ["top", "right", "bottom", "left"]
    expect(solver.page.locator("#sides-note")).to_be_visible()
    expect(total(solver)).to_be_disabled()

    say_whole(solver)
    assert (1, 2) in solver.marked("safe")
    expect(total(solver)).to_have_value("")
    solver.page.reload()
    expect(solver.cell(1, 2)).to_have_accessible_name(re.compile("proven safe"))


@pytest.mark.parametrize(
    "text", ["1########" + "\n#########" * 8, ("#" * 16 + "\n") * 30, f"Mines: 11\n{PART}"]
)
def test_a_usual_size_or_a_total_says_that_a_board_is_whole(solver, text):
    paste(solver, text)
    assert open_sides(solver) == []


def test_a_link_that_does_not_say_that_its_board_is_whole_leaves_it_open(solver):
    solver.page.goto("/#solver/board=HH323F-HH3HH3-HHHHHF-2HH1HF&density=0.2")
    expect(solver.cell(1, 2)).to_have_text(re.compile("%"))


def paint_a_cell(solver):
    solver.cell(7, 1).press("f")


def clear(solver):
    solver.button("Clear").click()


def widen(solver):
    solver.type_into("#width", 9)
    solver.page.keyboard.press("Tab")


@pytest.mark.parametrize("change", [paint_a_cell, clear, widen])
def test_the_demos_total_proves_nothing_on_another_board(solver, change):
    change(solver)
    assert solver.board() != DEMO
    assert solver.marked("safe") == set()
    assert len(open_sides(solver)) == 4
    say_whole(solver)
    assert solver.marked("safe") == set()
    expect(total(solver)).to_have_value("")


@pytest.mark.parametrize("change", [clear, widen])
def test_the_players_total_does_not_pass_to_another_board(solver, change):
    set_total(solver, 4)
    change(solver)
    solver.settle()
    assert "mines" not in solver.page.url


def test_a_total_that_does_not_fit_is_dropped_and_no_other_is_made_up(solver):
    set_total(solver, 2)
    expect(solver.page.locator("#refusal").get_by_role("button")).to_have_text(["Drop the total"])
    solver.button("Drop the total").click()
    solver.settle()
    assert (solver.marked("safe"), len(open_sides(solver))) == (set(), 4)


@pytest.mark.parametrize("typed", ["", "-3", "3.5"])
def test_a_total_that_is_deleted_or_spoiled_no_longer_counts(solver, typed):
    set_total(solver, typed)
    assert solver.marked("safe") == set()
    expect(total(solver)).to_have_value(typed)


def test_a_link_that_is_cut_anywhere_is_refused(solver):
    set_total(solver, 10)
    link = solver.page.url.partition("#solver/")[2]
    read = """async link => {
        const { positionIn } = await import("./js/solver/link.js");
        return Array.from(link, (_, at) => positionIn(link.slice(0, at + 1))?.mines ?? null);
    }"""
    assert solver.page.evaluate(read, link) == [None] * (len(link) - 1) + [10]


@pytest.mark.firefox
def test_edits_are_undone_and_redone_a_gesture_at_a_time(solver):
    page = solver.page
    total(solver).select_text()
    page.keyboard.type("10")
    page.locator("#brushes").get_by_text("Flag").click()
    solver.cell(2, 0).hover()
    page.mouse.down()
    solver.cell(3, 0).hover()
    page.mouse.up()
    solver.button("Clear").click()

    solver.button("Undo").click()
    assert solver.board() == ["1#FF###2", DEMO[1]]
    page.keyboard.press("Control+z")
    assert solver.board() == DEMO
    expect(total(solver)).to_have_value("10")
    total(solver).press("Control+z")
    expect(total(solver)).to_have_value("3")
    total(solver).press("Control+Shift+z")
    solver.button("Redo").click()
    assert solver.board() == ["1#FF###2", DEMO[1]]
    expect(total(solver)).to_have_value("10")


def test_keys_work_on_a_cyrillic_layout(solver):
    cell = solver.cell(3, 0)
    cell.focus()
    cell.dispatch_event("keydown", {"key": "\N{CYRILLIC SMALL LETTER A}", "code": "KeyF"})
    assert solver.board() == ["1##F###2", DEMO[1]]
    cell.dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    assert solver.board() == DEMO


@pytest.mark.firefox
def test_a_board_is_pasted_while_the_total_has_the_focus(solver):
    total(solver).select_text()
    solver.paste("11")
    expect(total(solver)).to_have_value("11")
    assert solver.board() == DEMO
    paste(solver, "1#\n##")
    assert solver.board() == ["1#", "##"]


def test_advice_about_the_last_board_goes_before_the_next_answer_comes(solver):
    held = []
    solver.page.route("**/v1/analysis", lambda route: held.append(route), times=1)
    solver.paste("1#\n##")
    expect(solver.page.locator("#advice")).to_have_text("Working it out…")
    solver.release(held)
    expect(solver.page.locator("#advice")).to_contain_text("Dig row")


def test_an_unproven_cell_never_reads_0_or_100_percent(solver):
    paste(solver, "20x20x1\n" + ("H" * 20 + "\n") * 20)
    assert labels(solver, (0, 0)) == ["<1%"]
    set_total(solver, 399)
    assert labels(solver, (0, 0)) == [">99%"]
    assert solver.marked("safe") == solver.marked("mine") == set()


def test_a_position_is_painted_typed_and_explained(solver):
    page = solver.page
    solver.button("Clear").click()
    solver.type_into("#width", 5)
    page.locator("#width").press("Tab")
    page.locator("#brushes").get_by_text("1").click()
    solver.cell(0, 1).hover()
    page.mouse.down()
    for x in range(1, 5):
        solver.cell(x, 1).hover()
    page.mouse.up()
    for key in ["ArrowRight", "ArrowRight", "2", "ArrowUp", "f"]:
        page.keyboard.press(key)
    say_whole(solver)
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
    say_whole(solver)
    assert (solver.marked("mine"), solver.marked("safe")) == ({(1, 0), (0, 1), (1, 1)}, set())
    assert labels(solver, (4, 0)) == ["20%"]
    expect(note).to_be_visible()
    expect(solver.page.get_by_label("Trust flags")).not_to_be_checked()

    solver.page.get_by_role("slider", name="Density").fill("35")
    expect(solver.cell(4, 0)).to_have_text("35%")
    set_total(solver, 3)
    assert len(solver.marked("safe")) == 6
    expect(note).to_be_hidden()


def test_a_crop_is_suggested_and_a_link_holds_it(solver):
    paste(solver, "4#\n##")
    say_whole(solver)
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
    solver.paste("1x\nxx")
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
    expect(solver.cell(0, 0)).to_have_text("2")
    assert solver.board() == ["2#", "##"]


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
