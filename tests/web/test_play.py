"""Playing with a mouse and a keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.link import Link

CORNERS = ["*..", "...", "..*"]


def test_a_first_visit_signs_up_and_opens_on_a_playable_board(desktop):
    page, requested = desktop.page, []
    page.on("request", lambda request: requested.append(request.url))
    desktop.open()
    assert desktop.board() == ["#" * 9] * 9
    expect(page.locator("#mines-left")).to_have_text("10")
    expect(page.locator("#player-name")).to_have_text(desktop.call("GET", "/v1/players/me")["name"])

    desktop.cell(4, 4).click()
    assert desktop.board()[4][4] == "0"
    assert desktop.board() == desktop.call("GET", "/v1/games")["items"][0]["board"]
    assert sum(url.endswith("/v1/players") for url in requested) == 1
    assert all(url.startswith(page.url) for url in requested)

    desktop.button("How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Open every cell that hides no mine")


@pytest.mark.firefox
def test_a_game_is_won_by_click_right_click_and_chord(regular):
    page = regular.page
    regular.start(CORNERS)
    regular.cell(1, 0).click()
    regular.cell(0, 0).click(button="right")
    regular.cell(0, 0).click()
    regular.cell(1, 0).click(button="right")
    assert regular.board() == ["F1#", "###", "###"]
    expect(page.locator("#mines-left")).to_have_text("1")

    regular.cell(1, 0).click()
    assert regular.board() == ["F10", "121", "###"]

    regular.cell(0, 2).click()
    assert regular.board() == ["F10", "121", "01F"]
    expect(page.get_by_role("heading", name="Cleared!")).to_be_visible()
    figures = regular.figures("#result-stats")
    assert (figures["3BV"], figures["Clicks"], figures["Efficiency"]) == ("2/2", "6", "33%")

    regular.button("Play again").click()
    expect(regular.grid.get_by_role("gridcell")).to_have_count(81)
    expect(page.locator("#result")).to_be_hidden()


def test_a_loss_reads_in_light_in_dark_and_in_words(regular):
    regular.start(CORNERS)
    regular.cell(0, 1).click(button="right")
    regular.cell(0, 0).click()
    assert regular.board() == ["X##", "W##", "##*"]
    expect(regular.page.get_by_role("heading", name="You hit a mine")).to_be_visible()
    expect(regular.page.get_by_role("grid", name="Minefield")).to_be_visible()
    expect(regular.cell(0, 0)).to_have_accessible_name("Row 1, column 1: exploded mine")
    expect(regular.cell(0, 1)).to_have_accessible_name("Row 2, column 1: wrong flag")
    expect(regular.cell(2, 2)).to_have_accessible_name("Row 3, column 3: mine")

    for scheme, is_light in [("light", True), ("dark", False)]:
        regular.page.emulate_media(color_scheme=scheme)
        colour = regular.cell(1, 1).evaluate("cell => getComputedStyle(cell).backgroundColor")
        assert (sum(map(int, re.findall(r"\d+", colour))) > 3 * 128) == is_light


@pytest.mark.firefox
def test_the_keyboard_does_everything(desktop):
    desktop.start(CORNERS)
    press = desktop.page.keyboard.press
    for key in ["ArrowUp", "ArrowUp", "f", "ArrowRight", "Enter"]:
        press(key)
    assert desktop.board() == ["F1#", "###", "###"]
    expect(desktop.cell(1, 0)).to_be_focused()
    expect(desktop.cell(1, 0)).to_have_css("outline-style", "solid")

    for key in ["ArrowDown", "ArrowLeft", "Space", "ArrowDown", "m", "Enter"]:
        press(key)
    assert desktop.board() == ["F1#", "1##", "F##"]
    expect(desktop.button("Flag mode")).to_be_visible()

    width = desktop.cell(0, 0).bounding_box()["width"]
    press("z")
    assert desktop.cell(0, 0).bounding_box()["width"] > width

    press("n")
    expect(desktop.grid.get_by_role("gridcell")).to_have_count(81)
    expect(desktop.cell(0, 2)).to_be_focused()


@pytest.mark.firefox
def test_the_keys_work_on_a_cyrillic_layout(regular):
    regular.start(CORNERS)
    regular.cell(0, 0).focus()
    for key, code in [("\N{CYRILLIC SMALL LETTER A}", "KeyF"), ("я", "KeyZ")]:
        regular.cell(0, 0).dispatch_event("keydown", {"key": key, "code": code})
    assert regular.board()[0] == "F##"
    expect(regular.button("Zoom")).to_have_attribute("aria-pressed", "true")
    regular.button("Zoom").click()


@pytest.mark.firefox
@pytest.mark.parametrize("buttons", [["middle"], ["left", "right"], ["right", "left"]], ids=str)
def test_the_middle_button_chords_and_so_does_left_with_right(regular, buttons):
    def click_together(x, y):
        regular.cell(x, y).hover()
        for act in (regular.page.mouse.down, regular.page.mouse.up):
            for button in buttons:
                act(button=button)

    regular.start(CORNERS)
    regular.cell(1, 0).click()
    regular.cell(0, 0).click(button="right")
    click_together(1, 0)
    assert regular.board() == ["F10", "121", "###"]
    if buttons[0] != "right":  # That flags at once.
        click_together(2, 2)
        assert regular.board() == ["F10", "121", "###"]


def test_only_the_cells_that_change_are_painted(regular):
    regular.start(["." * 40, "*" * 40] * 10)
    # Painting a cell begins by reading its label.
    regular.page.evaluate(
        """() => {
            window.painted = new Set();
            const { get, set } = Object.getOwnPropertyDescriptor(Element.prototype, "ariaLabel");
            for (const cell of document.querySelectorAll("#game-board .cell")) {
                const watched = () => painted.add(cell.dataset.x) && get.call(cell);
                Object.defineProperty(cell, "ariaLabel", { get: watched, set });
            }
        }"""
    )
    regular.cell(3, 0).click()
    regular.cell(7, 1).click(button="right")
    assert regular.board()[0][3] == "3"
    assert regular.page.evaluate("[...painted]") == ["3", "7"]


def test_question_marks_stay_on_the_device(desktop):
    game = desktop.start(CORNERS)
    desktop.button("Settings").click()
    desktop.page.get_by_label("Question marks").check()
    desktop.page.keyboard.press("Escape")
    for x in (0, 0, 1, 1, 2, 2):
        desktop.cell(x, 0).click(button="right")
    desktop.settle()
    desktop.reopen()
    assert desktop.marked("question") == {(0, 0), (1, 0), (2, 0)}
    expect(desktop.cell(0, 0)).to_have_accessible_name("Row 1, column 1: covered, question mark")

    desktop.cell(0, 0).click(button="right")
    desktop.cell(1, 0).click()
    assert desktop.board() == desktop.call("GET", game)["board"] == ["#1#", "###", "###"]
    assert desktop.marked("question") == {(2, 0)}


def test_a_tap_on_a_number_flags_its_sure_mines_and_counts_each(desktop):
    game = desktop.start(["*.*.", "....", "...."])
    desktop.cell(0, 2).click()
    desktop.cell(1, 0).click()
    desktop.settle()
    desktop.cell(1, 0).click()
    assert desktop.board() == ["#2##", "1211", "0000"]

    desktop.button("Settings").click()
    desktop.page.get_by_label("Flag by tapping a number").check()
    desktop.page.keyboard.press("Escape")
    desktop.cell(3, 1).click()  # Either of two cells may hold its mine.
    assert desktop.board()[0] == "#2##"
    desktop.cell(1, 0).click()
    assert desktop.board()[0] == "F2F#"
    desktop.cell(3, 1).click()
    assert desktop.board()[0] == "F2F1"
    assert desktop.call("GET", game)["stats"]["clicks"] == 5


@pytest.mark.firefox
def test_a_finished_game_outlasts_a_reload_and_is_played_again_at_its_size(desktop):
    game = desktop.start(mode="custom", width=7, height=6, mines=20)
    desktop.call("POST", f"{game}/resign")
    desktop.reopen()
    expect(desktop.page.get_by_role("heading", name="You gave up")).to_be_visible()

    other = desktop.in_new_tab()
    other.open()
    other.start(mode="expert")
    desktop.button("Play again").click()
    expect(desktop.page.locator("#result")).to_be_hidden()
    expect(desktop.page.locator("#game-facts")).to_contain_text(re.compile(r"^7 . 6 . 20 mines"))


def test_giving_up_asks_first_and_a_double_click_ends_one_game(desktop):
    page, question = desktop.page, desktop.page.get_by_role("alertdialog")
    games = []
    for _ in range(3):
        games.append(desktop.start(CORNERS))
        desktop.cell(1, 0).click()
        desktop.settle()
    desktop.button("Give up").dblclick()
    question.get_by_role("button", name="Cancel").click()

    desktop.button("Saved games").click()
    page.get_by_role("dialog").get_by_role("button", name="Give up").nth(1).dblclick()
    page.wait_for_timeout(450)  # To read the question.
    question.get_by_role("button", name="Give up").dblclick()
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_count(2)
    expect(question).to_be_hidden()
    statuses = [desktop.call("GET", game)["status"] for game in games]
    assert statuses == ["playing", "resigned", "playing"]


def test_sizes_and_the_no_guess_switch_start_such_games(regular):
    for size, cells, mines in [("Intermediate", 256, "40"), ("Expert", 480, "99")]:
        regular.button(size).click()
        expect(regular.grid.get_by_role("gridcell")).to_have_count(cells)
        expect(regular.page.locator("#mines-left")).to_have_text(mines)

    regular.page.get_by_label("No guessing").check()
    expect(regular.page.locator("#game-facts")).to_contain_text("Ranked among no-guess games")
    regular.cell(3, 3).click()
    assert regular.board()[3][3] == "0"
    game = regular.call("GET", "/v1/games", params={"status": "playing"})["items"][0]
    assert (game["mode"], game["no_guess"]) == ("expert", True)

    regular.page.get_by_label("Classic first dig").check()
    expect(regular.page.locator("#game-facts")).to_contain_text("Ranked among classic games")
    expect(regular.page.get_by_label("No guessing")).not_to_be_checked()


def test_a_custom_size_is_checked_played_and_kept_for_the_next_game(regular):
    page = regular.page
    regular.button("Custom").click()
    for label, value in [("Width", "7"), ("Height", "5"), ("Mines", "27")]:
        page.get_by_role("dialog").get_by_label(label).fill(value)
    regular.button("Start").click()
    expect(page.locator("#custom-mines:invalid")).to_be_focused()

    page.locator("#custom-mines").fill("6")
    regular.button("Start").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    regular.cell(3, 2).click()
    regular.button("New game").click()
    assert regular.board() == ["#" * 7] * 5
    expect(page.locator("#game-facts")).to_contain_text("7 × 5 · 6 mines")

    regular.button("Beginner").click()
    expect(regular.grid.get_by_role("gridcell")).to_have_count(81)


def test_the_client_works_under_a_path_prefix(new_visitor, site):
    # The proxy answers 404 outside the prefix, which would fail the visit.
    with Link(site.base_url, prefix="/mines") as link:
        visitor = new_visitor()
        visitor.page.goto(link.url)
        visitor.cell(4, 4).click()
        assert visitor.board()[4][4] == "0"
        links = visitor.page.locator("a").evaluate_all("links => links.map(link => link.href)")
        assert all(each.startswith(link.url) for each in links)
        visitor.page.close()


def test_the_timer_runs_from_the_first_dig_to_the_end(desktop):
    page, timer = desktop.page, desktop.page.get_by_role("timer")
    page.clock.install()
    game = desktop.start(CORNERS)
    page.clock.fast_forward("05:00")
    expect(timer).to_have_text("0:00")

    desktop.cell(1, 0).click()
    desktop.settle()
    page.clock.fast_forward("10:00")
    expect(timer).to_have_text(re.compile(r"^10:\d\d$"))

    desktop.button("Give up").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
    expect(page.get_by_role("heading", name="You gave up")).to_be_visible()
    page.clock.fast_forward("10:00")
    minutes, seconds = divmod(desktop.call("GET", game)["elapsed_ms"] // 1000, 60)
    expect(timer).to_have_text(f"{minutes}:{seconds:02}")


def test_a_pause_asks_first_and_stops_the_clock_until_the_next_move(desktop):
    page, timer = desktop.page, desktop.page.get_by_role("timer")
    page.clock.install()
    desktop.open()
    desktop.cell(4, 4).click()
    y, x = divmod("".join(desktop.board()).index("#"), 9)
    page.keyboard.press("p")
    page.get_by_role("alertdialog").get_by_role("button", name="Pause").click()
    expect(page.locator("#game-facts")).to_contain_text("Unranked: it was paused")
    stopped = timer.inner_text()
    page.clock.fast_forward("10:00")
    expect(timer).to_have_text(stopped)

    desktop.cell(x, y).click(button="right")
    desktop.settle()
    page.clock.fast_forward("02:00")
    expect(timer).to_have_text(re.compile(r"^2:\d\d$"))


def test_a_paused_game_is_resumed_by_its_button_even_after_a_reload(desktop):
    desktop.page.clock.install()
    game = desktop.start(CORNERS)
    desktop.cell(1, 0).click()
    desktop.button("Pause").click()
    expect(desktop.button("Resume")).to_be_visible()
    desktop.page.reload()
    desktop.button("Resume").click()
    expect(desktop.button("Pause")).to_be_visible()
    assert not desktop.call("GET", game)["paused"]
    desktop.page.clock.fast_forward("10:00")
    expect(desktop.page.get_by_role("timer")).to_have_text(re.compile(r"^1\d:\d\d$"))


def test_games_are_resumed_after_the_tab_was_closed(desktop):
    desktop.start(CORNERS)
    desktop.cell(1, 0).click()
    desktop.button("Expert").click()
    expect(desktop.grid.get_by_role("gridcell")).to_have_count(480)
    desktop.cell(5, 5).click()
    expert = desktop.board()

    desktop.reopen()
    assert desktop.board() == expert

    desktop.button("Saved games").click()
    saved = desktop.page.get_by_role("dialog").get_by_role("link")
    expect(saved).to_contain_text(["Expert", "Custom"])
    desktop.page.get_by_role("dialog").get_by_role("button", name="Give up").first.click()
    desktop.page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
    expect(saved).to_have_count(1)
    saved.click()
    expect(desktop.grid.get_by_role("gridcell")).to_have_count(9)
    assert desktop.board() == ["#1#", "###", "###"]


def test_at_the_limit_of_unfinished_games_the_oldest_can_be_given_up(desktop):
    def unfinished():
        games = desktop.call("GET", "/v1/games", params={"status": ["ready", "playing"]})
        return [f"/v1/games/{game['id']}" for game in games["items"]]

    def refuse(route):
        route.fulfill(status=409, json={"code": "too_many_games", "detail": "At the limit."})

    oldest, latest = desktop.start(CORNERS), desktop.start(CORNERS)
    desktop.cell(1, 0).click()
    desktop.settle()
    desktop.page.route("**/v1/games", refuse, times=2)
    desktop.button("New game").click()
    desktop.button("Cancel").click()
    expect(desktop.page.locator("#notice")).to_contain_text("too many unfinished games")
    assert unfinished() == [latest, oldest]

    desktop.button("New game").click()
    desktop.button("Give up and start").click()
    expect(desktop.grid.get_by_role("gridcell")).to_have_count(81)
    assert unfinished()[1:] == [latest]


def test_an_erased_player_starts_afresh(regular):
    token = regular.stored("token")
    regular.api.delete("/v1/players/me", headers=regular.headers).raise_for_status()
    regular.reopen()
    regular.cell(4, 4).click()
    assert regular.board()[4][4] == "0"
    assert regular.stored("token") != token


def test_the_game_works_where_storage_is_refused(desktop):
    desktop.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied'); } })"
    )
    desktop.open()
    desktop.cell(4, 4).click()
    assert desktop.board()[4][4] == "0"
