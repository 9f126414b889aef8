"""Hints, and reviews of games played here and elsewhere."""

from playwright.sync_api import expect

from tests.formats.recording import evf
from tests.web.visitor import digs

# With the two lower rows open, the numbers are 1-1-2-1-1 along a wall.
WALL = [".*.*.", ".....", "....."]


def test_a_hint_points_out_a_wrong_flag_then_highlights_its_numbers(desktop):
    game = desktop.start(WALL)
    desktop.cell(0, 2).click()
    desktop.cell(0, 0).click(button="right")
    assert desktop.board() == ["F####", "11211", "00000"]

    desktop.button("Hint").click()
    expect(desktop.page.locator("#hint-text")).to_contain_text("flags are wrong")
    assert desktop.marked("safe") == {(0, 0)}

    step = desktop.call("POST", f"{game}/hint")["lesson"]["steps"][0]
    desktop.button("Next").click()
    expect(desktop.page.locator("#hint-text")).to_have_text(step["text"])
    assert desktop.marked("clue") == {(cell["x"], cell["y"]) for cell in step["clues"]} != set()
    assert desktop.marked("safe") == {(cell["x"], cell["y"]) for cell in step["safe_cells"]}

    for x, y in desktop.marked("safe") - {(0, 0)}:
        expect(desktop.page.locator("#hint")).to_be_visible()
        desktop.cell(x, y).click()
    expect(desktop.page.locator("#hint")).to_be_hidden()
    assert desktop.marked("clue") == set()


def test_a_hint_with_nothing_proven_names_a_guess(desktop):
    desktop.start(["*.", "..", ".."])
    desktop.cell(0, 2).click()
    desktop.button("Hint").click()
    expect(desktop.page.locator("#hint-text")).to_contain_text("50%")
    assert desktop.marked("advised") in ({(0, 0)}, {(1, 0)})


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


def test_a_review_steps_through_the_boards_as_they_stood(desktop):
    desktop.start(WALL)
    boards = [desktop.board()]
    desktop.cell(0, 2).click()
    desktop.cell(1, 0).click(button="right")
    boards.append(desktop.board())
    desktop.cell(0, 1).click()
    boards.append(desktop.board())
    desktop.cell(3, 0).click()
    final = desktop.board()

    desktop.link("Review").click()
    text = desktop.page.locator("#review-text")
    expect(text).to_contain_text("Blunder")
    desktop.page.get_by_role("slider", name="Step").press("Home")
    assert (desktop.drawn(), desktop.marked("played")) == (boards[0], {(0, 2)})

    desktop.page.get_by_role("button", name="Next", exact=True).click()
    expect(text).to_contain_text("Safe")
    assert (desktop.drawn(), desktop.marked("played")) == (boards[1], {(0, 1)})

    desktop.button("Next risk").click()
    expect(text).to_contain_text("Blunder")
    assert (desktop.drawn(), desktop.marked("played")) == (["1F#X#", *boards[2][1:]], {(3, 0)})
    assert desktop.marked("advised") in ({(2, 0)}, {(4, 0)})

    desktop.link("Close the replay").click()
    expect(desktop.page.locator("#result")).to_be_visible()
    assert desktop.board() == final


def test_a_review_opens_on_the_wrong_flag_and_the_mine_that_a_chord_hit(desktop):
    game = desktop.start(WALL)
    desktop.cell(0, 2).click()
    desktop.cell(0, 0).click(button="right")
    desktop.cell(0, 1).click()
    desktop.link("Review").click()
    chord = desktop.call("GET", f"{game}/review")["moves"][-1]
    expect(desktop.page.locator("#review-text")).to_contain_text(chord["text"])
    assert "flag" in chord["text"]
    assert desktop.drawn() == ["WX###", "11211", "00000"]
    assert (desktop.marked("played"), desktop.marked("culprit")) == ({(0, 1)}, {(0, 0), (1, 0)})


def test_a_review_rebuilds_what_the_server_showed_on_a_full_size_board(desktop):
    game = desktop.start(mode="intermediate", seed="review")
    twin = desktop.call("POST", "/v1/games", json={"mode": "intermediate", "seed": "review"})
    desktop.call("POST", f"/v1/games/{twin['id']}/resign")
    layout = desktop.call("GET", f"/v1/games/{twin['id']}/replay")["layout"]
    board = desktop.call("POST", f"{game}/moves", json={"moves": digs(layout)[:150]})["game"][
        "board"
    ]
    last = next(move for move in digs(layout) if board[move["y"]][move["x"]] == "#")
    desktop.call("POST", f"{game}/moves", json={"moves": [last]})
    desktop.call("POST", f"{game}/resign")

    desktop.page.reload()
    desktop.link("Review").click()
    expect(desktop.page.locator("#review-text")).to_be_visible()
    desktop.page.get_by_role("slider", name="Step").press("End")
    assert desktop.drawn() == board


def test_a_dropped_replay_is_reviewed_and_a_dropped_layout_played(desktop):
    name, layout = "<b>lost.evf", ["*...", "....", "...*"]
    desktop.page.goto("/#leaderboards")
    desktop.settle()
    desktop.drop(name, evf(layout, [("left", 1, 1), ("right", 1, 0), ("middle", 1, 1)]))
    expect(desktop.page.locator("#replay-title")).to_have_text(name)
    desktop.settle()
    assert desktop.drawn() == ["XW##", "#1##", "####"]
    desktop.button("Back").click()
    assert (desktop.drawn(), desktop.marked("played")) == (["####"] * 3, {(1, 1)})

    desktop.drop("damaged.evf", b"\x03\x00\x00\xff")
    expect(desktop.page.locator("#import-error")).to_be_visible()

    file = desktop.api.post("/v1/analysis/export", json={"format": "mbf", "layout": layout})
    desktop.drop("board.mbf", file.content)
    desktop.button("Play it").click()
    desktop.page.locator("#game-board").get_by_role("gridcell").nth(3).click()
    assert desktop.board() == ["#100", "#111", "####"]
