"""The profile: statistics, recovery, export and erasing."""

import json

from playwright.sync_api import expect

from tests.web.visitor import digs, sign_up

CORNERS = ["*..", "...", "..*"]


def code_of(api, headers):
    return api.post("/v1/players/me/recovery-code", headers=headers).json()["code"]


def enter_code(visitor, code):
    visitor.page.get_by_label("recovery code from").fill(code)
    visitor.button("Recover").click()


def test_a_recovery_code_brings_the_player_to_another_device(desktop, phone):
    game = desktop.start(CORNERS)
    desktop.call("POST", f"{game}/moves", json={"moves": digs(CORNERS)})
    desktop.link("Profile").click()
    desktop.button("Make a new code").click()
    desktop.button("Make it").click()
    expect(desktop.page.locator("#code")).to_be_visible()
    code = desktop.page.locator("#code").inner_text()

    phone.page.goto("/#profile")
    phone.page.get_by_label("recovery code from").fill("AAAA-AAAA-AAAA-AAAA")
    phone.button("Recover").tap()
    expect(phone.page.locator("#recover-error")).to_contain_text("No player has that code")
    phone.page.get_by_label("recovery code from").fill(code.lower())
    phone.button("Recover").tap()
    expect(phone.page.locator("#record td")).to_have_text(["Custom", "1", "1", "–", "–"])
    assert phone.call("GET", "/v1/players/me") == desktop.call("GET", "/v1/players/me")


def test_a_player_downloads_their_data_and_erases_it(desktop):
    page = desktop.page
    desktop.start(CORNERS)
    player = desktop.call("GET", "/v1/players/me")
    desktop.link("Profile").click()
    with page.expect_download() as download:
        desktop.button("Download").click()
    lines = download.value.path().read_text().splitlines()
    assert {json.loads(line)["type"] for line in lines} >= {"player", "game"}

    desktop.button("Erase my player").click()
    with page.expect_event("load"):
        desktop.button("Erase everything").click()
    assert desktop.api.get(f"/v1/players/{player['id']}").status_code == 404


def test_recovering_asks_before_it_drops_a_player_with_only_unfinished_games(desktop):
    code = code_of(desktop.api, sign_up(desktop.api, name="Elsewhere"))
    desktop.start(CORNERS)
    desktop.cell(1, 0).click()
    desktop.settle()
    token = desktop.stored("token")
    desktop.link("Profile").click()
    enter_code(desktop, code)
    expect(desktop.page.get_by_role("alertdialog")).to_contain_text("who has 1 unfinished game.")
    desktop.button("Cancel").click()
    desktop.settle()
    assert desktop.stored("token") == token

    enter_code(desktop, code)
    desktop.button("Switch player").click()
    expect(desktop.page.locator("#player-name")).to_have_text("Elsewhere")


def test_a_new_code_asks_before_it_cancels_the_old_one(regular):
    code = code_of(regular.api, regular.headers)
    regular.link("Profile").click()
    regular.button("Make a new code").click()
    expect(regular.page.get_by_role("alertdialog")).to_contain_text("will stop working")
    regular.button("Cancel").click()
    regular.settle()
    assert regular.api.post("/v1/players/recover", json={"code": code}).is_success


def test_a_second_tab_follows_a_player_who_is_recovered_renamed_and_erased(desktop):
    desktop.page.goto("/#profile")
    other = desktop.in_new_tab()
    other.page.goto("/#profile")
    expect(other.button("Recover")).to_be_visible()
    name, heading = other.page.locator("#name"), other.page.locator("#player-name")

    enter_code(desktop, code_of(desktop.api, sign_up(desktop.api, name="Before")))
    expect(name).to_have_value("Before")
    expect(heading).to_have_text("Before")

    expect(desktop.page.locator("#name")).to_have_value("Before")
    desktop.page.locator("#name").fill("After")
    desktop.button("Save").click()
    expect(name).to_have_value("After")
    expect(heading).to_have_text("After")

    desktop.button("Erase my player").click()
    desktop.button("Erase everything").click()
    expect(heading).to_have_text("")
    expect(name).to_be_hidden()


def test_a_second_tab_leaves_the_game_of_a_player_who_was_replaced(desktop):
    game = desktop.start(CORNERS)
    other = desktop.in_new_tab()
    other.page.goto("/#profile")
    enter_code(other, code_of(desktop.api, sign_up(desktop.api, name="Elsewhere")))
    other.button("Switch player").click()
    expect(desktop.page.locator("#player-name")).to_have_text("Elsewhere")
    expect(desktop.grid.get_by_role("gridcell")).to_have_count(81)
    assert game.rpartition("/")[2] not in desktop.page.url


def test_a_change_on_another_device_shows_when_the_visitor_comes_back(desktop):
    page = desktop.page
    desktop.start(CORNERS)
    desktop.link("Profile").click()
    desktop.button("Make a new code").click()
    desktop.button("Make it").click()
    expect(page.locator("#code")).to_be_visible()
    desktop.call("PATCH", "/v1/players/me", json={"name": "Renamed"})
    desktop.come_back()
    expect(page.locator("#name")).to_have_value("Renamed")
    expect(page.locator("#code")).to_be_visible()  # They left to write it down.

    desktop.api.delete("/v1/players/me", headers=desktop.headers).raise_for_status()
    desktop.come_back()
    expect(page.locator("#name")).to_be_hidden()
    expect(page.locator("#notice")).to_contain_text("signed out")
    assert desktop.stored("token") is None


def test_every_win_is_counted_and_the_leaderboards_count_is_explained(desktop):
    game = desktop.start(CORNERS)
    desktop.call("POST", f"{game}/moves", json={"moves": digs(CORNERS)})
    desktop.link("Profile").click()
    expect(desktop.page.locator("#counted-wins")).to_contain_text("counts 0 of them")
    assert desktop.figures("#totals")["Wins"] == "1"
