"""Challenges, races and shares."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.web.link import Link, answer
from tests.web.visitor import sign_up

CORNERS = ["*..", "...", "..*"]
HOSTILE = "<img src=x onerror=alert(1)>"


def test_a_friend_follows_the_link_and_joins_the_lobby(desktop, phone):
    desktop.become(sign_up(desktop.api, name=HOSTILE))
    desktop.page.goto("/#challenges")
    expect(desktop.page.locator("#no-challenges")).to_be_visible()
    desktop.button("Race in 5 min").click()
    desktop.button("Make a link").click()

    # The countdown is by the server's clock, whatever the device's says.
    phone.page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=3))
    phone.page.goto(desktop.shared_link())
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^[345]:\d\d$"))
    assert phone.stored("token") is None
    phone.page.locator("#challenge-name").fill("x" * 200)
    phone.button("Join the race").tap()
    expect(phone.page.locator("#entering .error")).to_contain_text("name")
    phone.page.locator("#challenge-name").fill(friend := "Friend")
    phone.button("Join the race").tap()
    expect(phone.page.locator("#challenge-state")).to_contain_text("You are in")
    names = desktop.page.locator("#standings bdi")
    expect(names).to_have_count(2)
    assert set(names.all_inner_texts()) == {HOSTILE, friend}

    phone.go("Friends")
    expect(phone.page.locator("#challenges a")).to_contain_text(f"2 playersBy {HOSTILE}")


def test_a_challenges_maker_chooses_a_name_and_may_change_it_before_playing(desktop):
    page = desktop.page
    page.goto("/#challenges")
    page.locator("#creator-name").fill("Maker")
    desktop.button("Make a link").click()
    desktop.shared_link()
    expect(page.locator("#challenge-facts")).to_contain_text("By Maker")
    expect(page.locator("#challenge-name")).to_have_value("Maker")
    page.locator("#challenge-name").fill("Player")
    page.keyboard.press("Enter")
    expect(page.locator("#rivals-list bdi")).to_have_text(["Player"])


def race_about_to_start(api, headers):
    # On a busy machine a near start may be past by the time that the server reads it.
    for seconds in 2, 10, 60:
        start = (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()
        settings = {"mode": "intermediate", "no_guess": True, "starts_at": start}
        response = api.post("/v1/challenges", json=settings, headers=headers)
        if response.is_success:
            break
    return response.json()["id"]


def test_a_race_starts_by_itself_shows_the_rival_and_ends_in_a_rematch(desktop):
    page, api = desktop.page, desktop.api
    own, rival = sign_up(api), sign_up(api, name="Rival")
    desktop.become(own)
    page.goto("/#challenges")
    race = race_about_to_start(api, rival)
    api.post(f"/v1/challenges/{race}/players", headers=own).raise_for_status()
    desktop.open(f"challenge/{race}")

    theirs = api.post(f"/v1/challenges/{race}/games", headers=rival).json()
    assert desktop.board() == theirs["board"]
    analysis = api.post("/v1/analysis", json={"board": theirs["board"], "mines": 40}).json()
    moves = {"moves": [{"action": "dig", **cell} for cell in analysis["safe_cells"]]}
    api.post(f"/v1/games/{theirs['id']}/moves", json=moves, headers=rival).raise_for_status()
    progress = api.get(f"/v1/challenges/{race}/standings").json()["items"][0]["progress"]
    leader = page.locator("#rivals-list li").first
    expect(leader).to_contain_text(f"Rival {int(progress * 100)}%")

    api.post(f"/v1/games/{theirs['id']}/resign", headers=rival).raise_for_status()
    desktop.cell(**analysis["safe_cells"][0]).click()
    desktop.button("Give up").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
    desktop.button("Results").click()
    expect(page.locator("#standings .state")).to_contain_text(["Gave up at"] * 2)

    desktop.button("Rematch").click()
    expect(page).not_to_have_url(re.compile(race))
    expect(page.get_by_role("heading", name="Intermediate race")).to_be_visible()
    expect(page.get_by_role("timer")).to_be_visible()


@pytest.fixture
def link(site):
    """It refuses the first two streams of standings."""
    with Link(site.base_url) as link:
        link.faulty = "/events"
        link.faults.extend([answer(429), answer(503)])
        yield link


def new_challenge(api, **settings):
    """Its id, and a function that brings in another player."""
    body = {"mode": "beginner"} | settings
    id = api.post("/v1/challenges", json=body, headers=sign_up(api)).json()["id"]

    def join(name):
        headers = sign_up(api, name=name)
        api.post(f"/v1/challenges/{id}/players", headers=headers).raise_for_status()
        return headers

    return id, join


@pytest.mark.firefox
def test_live_standings_outlast_refusals_and_a_broken_link(link, new_visitor, site):
    id, join = new_challenge(site)
    page = new_visitor(base_url=link.url).page
    page.goto(f"#challenge/{id}")
    wait_until(lambda: not link.faults, "both refusals")
    join("First")
    expect(page.locator("#standings bdi")).to_have_text(["First"])

    link.faults.append(answer(503))
    link.cut()
    join("Second")
    expect(page.locator("#standings bdi")).to_have_count(2)


def test_the_docs_example_of_live_standings_outlasts_refusals(link, new_visitor, site):
    text = (Path(__file__).parents[2] / "docs/challenges.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```js\n(.*?)```", text, re.DOTALL)
    id, join = new_challenge(site)
    join("First")
    page = new_visitor(base_url=link.url).page
    page.goto("#profile")
    watch = "watch(id, items => { document.title = items[0].player.name; })"
    page.evaluate(f"id => {{ {example}; {watch}; }}", id)
    expect(page).to_have_title("First")
    assert not link.faults


def test_an_unranked_win_is_marked_in_the_standings(desktop):
    api = desktop.api
    id, join = new_challenge(api, no_guess=True)
    headers = join("Helped")
    game = api.post(f"/v1/challenges/{id}/games", headers=headers).json()
    path = f"/v1/games/{game['id']}"
    api.post(f"{path}/hint", headers=headers).raise_for_status()
    while game["status"] != "won":
        analysis = api.post("/v1/analysis", json={"board": game["board"], "mines": 10}).json()
        moves = [{"action": "dig", **cell} for cell in analysis["safe_cells"]]
        api.post(f"{path}/moves", json={"moves": moves}, headers=headers).raise_for_status()
        game = api.get(path, headers=headers).json()
    desktop.page.goto(f"/#challenge/{id}")
    expect(desktop.page.locator("#standings .state")).to_have_text(re.compile(r"\d.* · unranked"))


def test_a_share_plays_its_replay_until_it_is_withdrawn(desktop, phone):
    desktop.start(CORNERS)
    desktop.call("PATCH", "/v1/players/me", json={"name": HOSTILE})
    desktop.cell(2, 0).click()
    desktop.cell(0, 0).click(button="right")
    desktop.cell(0, 2).click()
    desktop.button("Share").click()
    phone.page.goto(desktop.shared_link())
    expect(phone.page.locator("#replay-title")).to_have_text(f"{HOSTILE} · Custom")
    assert phone.board() == ["###"] * 3
    phone.button("Play", exact=True).tap()
    expect(phone.cell(0, 2)).to_have_attribute("data-value", "0")
    assert phone.board() == ["F10", "121", "01#"]
    phone.button("Review").tap()
    expect(phone.page.locator("#review-text")).to_contain_text("Opening")

    desktop.button("Share").click()
    desktop.button("Withdraw").click()
    expect(desktop.page.locator("#notice")).to_contain_text("no longer works")
    phone.page.reload()
    expect(phone.page.locator("#failure")).to_contain_text("withdrawn")


def test_a_shared_daily_keeps_its_replay_secret(desktop):
    api, headers = desktop.api, sign_up(desktop.api)
    game = api.post(
        f"/v1/daily/{api.get('/v1/daily').json()['date']}/games", headers=headers
    ).json()
    api.post(f"/v1/games/{game['id']}/resign", headers=headers).raise_for_status()
    share = api.post(f"/v1/games/{game['id']}/share", headers=headers).json()
    desktop.page.goto(f"/#share/{share['id']}")
    expect(desktop.page.locator("#secret-replay")).to_contain_text(share["text"])
    expect(desktop.grid).to_have_count(0)
    expect(desktop.link("Play Minesweeper")).to_have_attribute("href", "#daily")
