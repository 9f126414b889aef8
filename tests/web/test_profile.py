"""The profile: statistics, recovery, export and erasing."""

import json

from playwright.sync_api import expect

from tests.web.visitor import digs

CORNERS = ["*..", "...", "..*"]


def test_a_recovery_code_brings_the_player_to_another_device(desktop, phone):
    game = desktop.start(CORNERS)
    desktop.call("POST", f"{game}/moves", json={"moves": digs(CORNERS)})
    desktop.link("Profile").click()
    desktop.button("Make a new code").click()
    expect(desktop.page.locator("#code")).to_be_visible()
    code = desktop.page.locator("#code").inner_text()

    phone.page.goto("/#profile")
    phone.page.get_by_label("recovery code from").fill("AAAA-AAAA-AAAA-AAAA")
    phone.button("Recover").tap()
    expect(phone.page.locator("#recover-error")).to_contain_text("No player has that code")
    phone.page.get_by_label("recovery code from").fill(code.lower())
    phone.button("Recover").tap()
    expect(phone.page.locator("#record td")).to_have_text(["Custom", "1", "1 (100%)", "–", "–"])
    assert phone.call("GET", "/v1/players/me") == desktop.call("GET", "/v1/players/me")


def test_a_player_downloads_their_data_and_erases_it(desktop):
    page = desktop.page
    desktop.start(CORNERS)
    player = desktop.call("GET", "/v1/players/me")
    desktop.link("Profile").click()
    with page.expect_download() as download:
        desktop.button("Download").click()
    lines = download.value.path().read_text().splitlines()
    assert [json.loads(line)["type"] for line in lines] == ["player", "game"]

    desktop.button("Erase my player").click()
    with page.expect_event("load"):
        desktop.button("Erase everything").click()
    assert desktop.api.get(f"/v1/players/{player['id']}").status_code == 404
