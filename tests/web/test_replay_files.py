"""The review of a replay file."""

from pathlib import Path

from playwright.sync_api import expect

from tests.formats.recording import evf

RAW_VIDEO = Path(__file__).parents[1] / "formats/files/small.rawvf"


def test_a_raw_video_is_reviewed_with_its_result_time_speed_and_efficiency(regular):
    regular.drop("small.rawvf", RAW_VIDEO.read_bytes())
    expect(regular.page.locator("#replay-result")).to_have_text("Cleared · 3.25 s")
    regular.settle()
    assert regular.figures("#replay-stats") == {"3BV/s": "0.92", "Efficiency": "60%", "Clicks": "5"}


def test_no_guesses_beside_no_chance_is_explained(regular):
    # The first dig opens all but the top row, whose mines the numbers then prove.
    layout = [".*.*.", ".....", "....."]
    regular.drop("lost.evf", evf(layout, [("left", 0, 2), ("left", 1, 0)]))
    expect(regular.page.locator("#replay-result")).to_contain_text("Hit a mine")
    expect(regular.page.locator("#other-risks")).to_contain_text("certain to hit a mine")
    figures = regular.figures("#review-figures")
    assert (figures["Guesses"], figures["Survival"]) == ("0", "0%")


def test_a_files_opening_and_warnings_are_shown(regular):
    def add_a_warning(route):
        route.fulfill(json=route.fetch(post_data=game).json() | {"warnings": ["The mines move."]})

    game = b"""{"layout": ["*..", "...", "..*"], "opening": ["#10", "#21", "###"],
        "moves": [{"action": "dig", "x": 0, "y": 1}]}"""
    regular.page.route("**/import", add_a_warning)
    regular.drop("game.json", game)
    expect(regular.page.locator("#replay-warnings")).to_have_text("The mines move.")
    expect(regular.page.locator("#replay-result")).to_have_text("Unfinished")
    assert regular.board() == ["#10", "#21", "###"]


def test_a_game_is_downloaded_and_opens_again_as_a_file(regular):
    regular.start(["*..", "...", "..*"])
    regular.cell(2, 0).click()
    regular.cell(0, 2).click()
    regular.link("Review").click()
    with regular.page.expect_download() as download:
        regular.button("Download as").click()
    name = download.value.suggested_filename
    regular.drop(name, download.value.path().read_bytes())
    expect(regular.page.locator("#replay-title")).to_have_text(name)
    expect(regular.page.locator("#replay-result")).to_contain_text("Cleared")


def test_stepping_through_a_review_on_a_phone_moves_neither_board_nor_buttons(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.page.goto("/#replay")
    layout = ["*.*." * 4, "." * 16] * 10
    phone.drop("long.evf", evf(layout, [("left", 1, 1), ("left", 9, 9), ("left", 0, 0)]))
    expect(phone.page.locator("#review-text")).to_be_visible()
    places = set()
    for _ in range(3):
        parts = [phone.page.locator("#replay-page .stage"), phone.button("Back")]
        places.add(str([part.bounding_box() for part in parts]))
        phone.button("Back").tap(force=True)
    assert len(places) == 1
