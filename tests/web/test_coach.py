"""Hints, and reviews of games played here and elsewhere."""

from playwright.sync_api import expect

from tests.formats.recording import evf
from tests.web.visitor import digs

# With the two lower rows open, the numbers are 1-1-2-1-1 along a wall.
WALL = [".*.*.", ".....", "....."]


def test_a_hint_points_out_a_wrong_flag_then_highlights_its_numbers(regular):
    game = regular.start(WALL)
    regular.cell(0, 2).click()
    regular.cell(0, 0).click(button="right")
    assert regular.board() == ["F####", "11211", "00000"]

    regular.button("Hint").click()
    expect(regular.page.locator("#hint-text")).to_contain_text("flags are wrong")
    assert regular.marked("safe") == {(0, 0)}

    step = regular.call("POST", f"{game}/hint")["lesson"]["steps"][0]
    regular.button("Next").click()
    expect(regular.page.locator("#hint-text")).to_have_text(step["text"])
    assert regular.marked("clue") == {(cell["x"], cell["y"]) for cell in step["clues"]} != set()
    assert regular.marked("safe") == {(cell["x"], cell["y"]) for cell in step["safe_cells"]}

    for x, y in regular.marked("safe") - {(0, 0)}:
        expect(regular.page.locator("#hint")).to_be_visible()
        regular.cell(x, y).click()
    expect(regular.page.locator("#hint")).to_be_hidden()
    assert regular.marked("clue") == set()


def test_a_hint_with_nothing_proven_names_a_guess(regular):
    regular.start(["*.", "..", ".."])
    regular.cell(0, 2).click()
    regular.button("Hint").click()
    expect(regular.page.locator("#hint-text")).to_contain_text("50%")
    assert regular.marked("advised") in ({(0, 0)}, {(1, 0)})


def test_a_hint_asks_before_it_unranks_the_game(desktop):
    desktop.open("daily")
    desktop.button("Hint").click()
    expect(desktop.page.get_by_role("alertdialog")).to_contain_text("your only ranked attempt")
    desktop.button("Cancel").click()
    desktop.settle()
    assert desktop.call("GET", "/v1/games")["items"][0]["ranked"]

    desktop.go("Play")
    expect(desktop.page.locator("#game-title")).to_have_text("Beginner")
    desktop.button("Hint").click()
    desktop.button("Take the hint").click()
    expect(desktop.page.locator("#hint-text")).to_contain_text("The starred cell is near a corner")
    expect(desktop.page.locator("#game-facts")).to_contain_text("Unranked: a hint was used")


def test_a_review_steps_through_the_boards_as_they_stood(regular):
    game = regular.start(WALL)
    boards = [regular.board()]
    regular.cell(0, 2).click()
    regular.cell(1, 0).click(button="right")
    boards.append(regular.board())
    regular.cell(0, 1).click()
    boards.append(regular.board())
    regular.cell(3, 0).click()
    final = regular.board()

    regular.link("Review").click()
    text = regular.page.locator("#review-text")
    expect(text).to_contain_text("Blunder")
    regular.page.get_by_role("slider", name="Step").press("Home")
    assert (regular.drawn(), regular.marked("played")) == (boards[0], {(0, 2)})

    regular.page.get_by_role("button", name="Next", exact=True).click()
    expect(text).to_contain_text("Safe")
    assert (regular.drawn(), regular.marked("played")) == (boards[1], {(0, 1)})

    regular.button("Next risk").click()
    expect(text).to_contain_text("Blunder")
    assert (regular.drawn(), regular.marked("played")) == (["1F#X#", *boards[2][1:]], {(3, 0)})
    lesson = regular.call("GET", f"{game}/review")["moves"][-1]["lesson"]
    assert regular.marked("advised") == {(lesson["cell"]["x"], lesson["cell"]["y"])}
    assert regular.marked("clue") == {(x["x"], x["y"]) for x in lesson["steps"][-1]["clues"]}
    expect(text).to_contain_text(lesson["steps"][-1]["text"])

    regular.link("Close the replay").click()
    expect(regular.page.locator("#result")).to_be_visible()
    assert regular.board() == final


def test_a_review_opens_on_the_wrong_flag_and_the_mine_that_a_chord_hit(regular):
    game = regular.start(WALL)
    regular.cell(0, 2).click()
    regular.cell(0, 0).click(button="right")
    regular.cell(0, 1).click()
    regular.link("Review").click()
    chord = regular.call("GET", f"{game}/review")["moves"][-1]
    expect(regular.page.locator("#review-text")).to_contain_text(chord["text"])
    assert "flag" in chord["text"]
    assert regular.drawn() == ["WX###", "11211", "00000"]
    assert (regular.marked("played"), regular.marked("culprit")) == ({(0, 1)}, {(0, 0), (1, 0)})


def test_a_review_rebuilds_what_the_server_showed_on_a_full_size_board(regular):
    game = regular.start(mode="intermediate", seed="review")
    twin = regular.call("POST", "/v1/games", json={"mode": "intermediate", "seed": "review"})
    regular.call("POST", f"/v1/games/{twin['id']}/resign")
    layout = regular.call("GET", f"/v1/games/{twin['id']}/replay")["layout"]
    board = regular.call("POST", f"{game}/moves", json={"moves": digs(layout)[:150]})["game"][
        "board"
    ]
    last = next(move for move in digs(layout) if board[move["y"]][move["x"]] == "#")
    regular.call("POST", f"{game}/moves", json={"moves": [last]})
    regular.call("POST", f"{game}/resign")

    regular.come_back()
    regular.link("Review").click()
    expect(regular.page.locator("#review-text")).to_be_visible()
    regular.page.get_by_role("slider", name="Step").press("End")
    assert regular.drawn() == board


def test_a_dropped_replay_is_reviewed_and_a_dropped_layout_played(regular):
    name, layout = "<b>lost.evf", ["*...", "....", "...*"]
    regular.page.goto("/#leaderboards")
    regular.settle()
    regular.drop(name, evf(layout, [("left", 1, 1), ("right", 1, 0), ("middle", 1, 1)]))
    expect(regular.page.locator("#replay-title")).to_have_text(name)
    regular.settle()
    assert regular.drawn() == ["XW##", "#1##", "####"]
    regular.button("Back").click()
    assert (regular.drawn(), regular.marked("played")) == (["####"] * 3, {(1, 1)})

    regular.drop("damaged.evf", b"\x03\x00\x00\xff")
    expect(regular.page.locator("#import-error")).to_be_visible()

    file = regular.api.post("/v1/analysis/export", json={"format": "mbf", "layout": layout})
    regular.drop("board.mbf", file.content)
    regular.button("Play it").click()
    regular.page.locator("#game-board").get_by_role("gridcell").nth(3).click()
    assert regular.board() == ["#100", "#111", "####"]
