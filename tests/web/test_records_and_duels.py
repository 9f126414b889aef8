"""Rules and difficulty, records, and duels."""

import re

from playwright.sync_api import expect

from tests.web.test_daily_and_leaders import nearly_won
from tests.web.visitor import sign_up


def test_a_difficulty_is_chosen_kept_and_dropped_with_no_guessing(desktop):
    page, facts = desktop.page, desktop.page.locator("#game-facts")
    desktop.open()
    page.locator("#no-guess").check()
    desktop.button("Medium").click()
    expect(facts).to_contain_text("Unranked")
    desktop.button("Intermediate").click()
    expect(page.locator("#game-title")).to_have_text("Intermediate")
    assert desktop.call("GET", f"/v1/games/{desktop.stored('game')}")["difficulty"] == "medium"

    page.locator("#no-guess").uncheck()
    expect(facts).to_contain_text(re.compile("Ranked$"))
    expect(desktop.button("Medium")).to_be_hidden()


def test_a_win_sets_records_that_the_leaderboards_and_the_profile_show(desktop):
    page, headers = desktop.page, sign_up(desktop.api)
    game, safe = nearly_won(desktop.api, headers)
    desktop.become(headers)
    desktop.open(f"game/{game['id']}")
    path = f"/v1/games/{game['id']}"
    # A win at over 15 3BV a second is unranked.
    page.wait_for_timeout(max(0, 71_000 / 15 - desktop.call("GET", path)["elapsed_ms"]))
    for cell in safe:
        desktop.cell(**cell).dispatch_event("click")
    expect(page.locator("#result-records")).to_contain_text("time with no flag, 3BV/s, efficiency")
    result = desktop.figures("#result-stats")

    desktop.go("Leaders")
    page.get_by_label("Ranked by").select_option("Wins in a row")
    expect(page.locator("#own-place")).to_contain_text("with 1 win.")
    expect(desktop.button("This week")).to_be_hidden()
    page.locator("#leaders-rules").select_option("No guessing")
    expect(page.locator("#own-place")).to_contain_text("to take a place")

    desktop.link("Profile").click()
    expect(page.locator("#chart circle")).to_have_count(1)
    desktop.settle()
    expect(page.locator("#chart")).to_contain_text(result["Time"])
    records = desktop.figures("#records")
    assert records["Best time"] == records["With no flag"] == result["Time"]

    desktop.button("Shared").click()
    expect(page.locator("#no-games")).to_be_visible()
    desktop.button("Finished").click()
    page.locator("#past-games a").first.click()
    expect(page).to_have_url(re.compile(f"#review/{game['id']}$"))
    # Other tests count the players on these leaderboards.
    desktop.api.delete("/v1/players/me", headers=headers).raise_for_status()


def test_a_duel_closes_by_itself_and_its_rematch_takes_both_along(desktop):
    page, api, rival = desktop.page, desktop.api, sign_up(desktop.api, name="Rival")
    page.goto("/#challenges")
    page.get_by_label("Duel").check()
    page.get_by_label("Difficulty", exact=True).select_option("Easy")
    desktop.button("Make a link").click()
    duel = f"/v1/challenges/{desktop.shared_link().rpartition('/')[2]}"
    expect(page.locator("#challenge-facts")).to_contain_text("No guessing (easy)")
    theirs = api.post(f"{duel}/games", headers=rival).json()
    expect(desktop.button("Invite friends")).to_be_hidden()

    desktop.button("Play", exact=True).click()
    analysis = api.post("/v1/analysis", json={"board": theirs["board"], "mines": 10}).json()
    desktop.cell(**analysis["mine_cells"][0]).click()
    expect(desktop.button("Results")).to_be_visible()
    expect(page.locator("#rivals-list li")).to_have_count(2)
    expect(page.locator("#open-review")).to_be_hidden()
    api.post(f"/v1/games/{theirs['id']}/resign", headers=rival).raise_for_status()
    expect(page.locator("#open-review")).to_be_visible()
    desktop.button("Results").click()
    expect(desktop.link("Review your game")).to_be_visible()

    rematch = api.post(f"{duel}/rematch", headers=rival).raise_for_status().json()["id"]
    expect(page).to_have_url(re.compile(f"#challenge/{rematch}$"))
    expect(page.locator("#standings li")).to_have_count(2)


def test_the_creator_closes_a_challenge_after_a_question(desktop):
    desktop.page.goto("/#challenges")
    desktop.button("Make a link").click()
    desktop.shared_link()
    desktop.button("Close…").click()
    desktop.button("Close it").click()
    expect(desktop.page.locator("#challenge-state")).to_have_text("This challenge has closed.")
    expect(desktop.button("Close…")).to_be_hidden()
