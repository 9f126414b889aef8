"""Every screen passes axe-core's rules, on a desktop in light and on a phone in dark."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.conftest import DESKTOP, PHONE, visiting

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
    ({ id, nodes }) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`))"""
# Text that is still fading in would be reported for its contrast.
FINISH_ANIMATIONS = """() => document.getAnimations()
    .filter(each => each.effect.getComputedTiming().endTime < Infinity)
    .forEach(each => each.finish())"""
WALL = [".*.*.", ".....", "....."]


@pytest.fixture(
    scope="module", params=[(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def _open_tab(request, browser, site):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Run `make check-web` for axe-core")
    device, scheme = request.param
    with visiting(browser, site, device, color_scheme=scheme) as visitor:
        visitor.page.add_init_script(path=AXE)
        visitor.open()
        yield visitor


@pytest.fixture
def visitor(regular):
    yield regular
    regular.page.keyboard.press("Escape")


def check(visitor, selector):
    """Waits for `selector`, then checks the whole page."""
    expect(visitor.page.locator(selector)).to_be_visible()
    expect(visitor.page.locator("[aria-busy=true]:not(button):visible")).to_have_count(0)
    visitor.page.evaluate(FINISH_ANIMATIONS)
    assert visitor.page.evaluate(VIOLATIONS) == [], selector


def test_a_game_from_its_hint_to_its_review(visitor):
    visitor.start(WALL)
    visitor.cell(0, 2).click()
    expect(visitor.page.locator("#streak-card")).to_be_visible()
    visitor.button("Hint").click()
    check(visitor, "#hint")
    for button, dialog in [("Saved games", "#saved"), ("Custom", "#custom"), ("How to", "#help")]:
        visitor.button(button).click()
        check(visitor, dialog)
        visitor.page.keyboard.press("Escape")
    visitor.cell(1, 0).click()
    check(visitor, "#result")
    visitor.link("Review").click()
    check(visitor, "#review")
    visitor.page.go_back()
    visitor.button("Share").click()
    check(visitor, "#share")
    visitor.page.goto(visitor.shared_link())
    check(visitor, "#playback")
    visitor.link("Profile").click()
    visitor.button("Make a new code").click()
    visitor.button("Make it").click()
    check(visitor, "#code")
    visitor.button("Erase my player").click()
    check(visitor, "#question")


def test_a_challenge(visitor):
    visitor.page.goto("/#challenges")
    check(visitor, "#new-challenge")
    visitor.button("Make a link").click()
    visitor.shared_link()
    check(visitor, "#standings li")
    visitor.button("Play", exact=True).click()
    check(visitor, "#rivals-list li")
    path = f"/v1/games/{visitor.page.url.rpartition('/')[2]}"
    visitor.call("POST", f"{path}/resign")
    visitor.page.goto(f"/#share/{visitor.call('POST', f'{path}/share')['id']}")
    check(visitor, "#secret-replay")


def test_a_race(visitor):
    visitor.go("Friends")
    visitor.button("Race in 5 min").click()
    visitor.button("Make a link").click()
    visitor.shared_link()
    check(visitor, "#countdown")


def test_a_leaderboard(visitor):
    entry = {"rank": 1, "player": visitor.call("GET", "/v1/players/me"), "value": 9000}
    page = {"items": [entry | {"achieved_at": "2026-01-01T00:00:00Z"}], "total": 30}
    visitor.page.route(
        "**/v1/leaderboards/*", lambda route: route.fulfill(json=page | {"next_cursor": "more"})
    )
    visitor.go("Leaders")
    check(visitor, "#leaders tr")


def test_a_doubtful_picture_of_an_impossible_position(visitor):
    reading = {"board": ["8#"], "mines": 1, "cropped": [], "uncertain_cells": [{"x": 1, "y": 0}]}
    reading |= {"board_box": [0, 0, 1, 1], "warnings": ["!"]}
    visitor.page.route("**/import", lambda route: route.fulfill(json=reading))
    visitor.drop("shot.png", visitor.link("Solver").screenshot())
    check(visitor, "#piece")
    visitor.page.locator("#close-cell").click()
    for card in "#picture-card", "#doubts", "#warnings":
        expect(visitor.page.locator(card)).to_be_visible()
    check(visitor, "#refusal")


def test_the_other_pages(visitor):
    for route, selector in [
        ("replay", "#no-replay"),
        ("puzzles", "#puzzle-board"),
        ("insights", "#insight-modes"),
        ("game/missing", "#failure"),
        ("solver/board=1HHHHHH2-1HHHHHHH&density=0.2", "#candidates"),
    ]:
        visitor.page.goto(f"/#{route}")
        check(visitor, selector)
    visitor.cell(0, 0).click()
    check(visitor, "#corrections")
    visitor.button("Paste or open").click()
    check(visitor, "#import")
