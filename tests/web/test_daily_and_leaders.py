"""The daily board, the leaderboards and the player's name."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.web.visitor import digs, sign_up


def offline_attempt(api, headers, day):
    response = api.post(f"/v1/daily/{day}/games", json={"offline": True}, headers=headers)
    return response.raise_for_status().json()


def clear_daily(api, **player):
    """The headers of a new player who has cleared today's board."""
    headers = sign_up(api, **player)
    game = offline_attempt(api, headers, api.get("/v1/daily").json()["date"])
    moves = {"moves": digs(game["layout"])}
    api.post(f"/v1/games/{game['id']}/moves", json=moves, headers=headers).raise_for_status()
    return headers


# These two zones are 25 hours apart, so they never share a date.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_is_that_of_the_visitors_time_zone(new_visitor, zone):
    visitor = new_visitor(timezone_id=zone)
    with visitor.page.expect_response("**/v1/daily?*") as answer:
        visitor.open("daily")
    assert answer.value.url.endswith(zone.replace("/", "%2F"))
    daily = answer.value.json()
    day = date.fromisoformat(daily["date"])
    expect(visitor.page.locator("#game-title")).to_have_text(f"Daily board, {day.day} {day:%B}")
    assert visitor.board() == daily["board"]


def test_a_daily_lost_then_cleared_starts_a_streak(desktop):
    page = desktop.page
    desktop.open("daily")
    expect(page.locator("#streak")).to_contain_text("0 days")
    [first] = desktop.call("GET", "/v1/games")["items"]
    layout = offline_attempt(desktop.api, sign_up(desktop.api), first["date"])["layout"]
    y, x = divmod("".join(layout).index("*"), 16)
    desktop.cell(x, y).click()
    expect(page.get_by_role("heading", name="You hit a mine")).to_be_visible()
    expect(desktop.link("Review")).to_be_hidden()

    desktop.button("Try again").click()
    expect(page.locator("#game-facts")).to_contain_text("Attempt 2")
    [second] = desktop.call("GET", "/v1/games", params={"status": "ready"})["items"]
    # Another device does all but the last dig, whose cell a flag keeps from any flood fill.
    *rest, last = [move for move in digs(layout) if first["board"][move["y"]][move["x"]] == "#"]
    moves = [{**last, "action": "flag"}, *rest, {**last, "action": "unflag"}]
    desktop.call("POST", f"/v1/games/{second['id']}/moves", json={"moves": moves})
    desktop.cell(last["x"], last["y"]).click()
    expect(page.get_by_role("heading", name="Cleared!")).to_be_visible()
    expect(page.locator("#streak dd")).to_have_text(["1 day", "1 day"])
    expect(page.locator("#week .counted")).to_have_count(1)

    page.reload()
    expect(page.get_by_role("heading", name="Cleared!")).to_be_visible()
    desktop.button("Play again").click()
    expect(page.locator("#game-title")).to_have_text("Intermediate")


def test_only_a_daily_that_is_still_open_promises_a_streak(desktop):
    desktop.open()
    today = date.fromisoformat(desktop.api.get("/v1/daily").json()["date"])
    for day, note in [(today, "counts for your streak"), (today - timedelta(3), "does not count")]:
        game = desktop.call("POST", f"/v1/daily/{day}/games", json={})["id"]
        desktop.call("POST", f"/v1/games/{game}/resign")
        desktop.open(f"game/{game}")
        expect(desktop.page.locator("#result-note")).to_contain_text(note)


def test_at_midnight_the_new_daily_is_offered_and_the_old_one_kept(desktop):
    page = desktop.page
    today = desktop.api.get("/v1/daily").json()
    day = date.fromisoformat(today["date"]) - timedelta(days=1)
    yesterday = desktop.api.get(f"/v1/daily/{day}").json()
    midnight = datetime.now(UTC) + timedelta(hours=1)
    page.clock.install()
    page.route("**/v1/daily?*", lambda r: r.fulfill(json=yesterday | {"next_at": f"{midnight}"}))
    desktop.open("daily")
    y, x = divmod("".join(yesterday["board"]).index("#"), 16)
    desktop.cell(x, y).click(button="right")
    board = desktop.board()
    expect(page.locator("#week")).to_be_visible()
    expect(desktop.link("Play it")).to_be_hidden()

    page.unroute_all()
    page.clock.fast_forward("01:01:00")
    expect(desktop.link("Play it")).to_be_visible()
    assert desktop.board() == board
    desktop.link("Play it").click()
    expect(desktop.link("Play it")).to_be_hidden()
    assert desktop.board() == today["board"]
    assert desktop.call("GET", "/v1/games")["items"][1]["board"] == board


def test_a_leaderboard_is_fresh_whenever_it_is_shown(desktop):
    page, names = desktop.page, desktop.page.locator("#ranking bdi")
    bot = clear_daily(desktop.api, name="First name", kind="bot")
    page.goto("/#leaderboards")
    desktop.button("Bots").click()
    desktop.button("Longest streak").click()
    expect(names.last).to_have_text("First name")
    for name, show in [("Returned", desktop.come_back), ("Clicked", lambda: desktop.go("Leaders"))]:
        desktop.api.patch("/v1/players/me", json={"name": name}, headers=bot)
        show()
        expect(names.last).to_have_text(name)

    held = []
    desktop.go("Solver")
    page.route("**/v1/leaderboards/*", lambda route: held.append(route), times=1)
    desktop.api.delete("/v1/players/me", headers=bot)
    desktop.go("Leaders")
    expect(page).to_have_title(re.compile("Leaderboards"))
    expect(names.last).to_be_hidden()
    desktop.release(held)
    desktop.settle()
    expect(page.get_by_text("Clicked")).to_have_count(0)


def test_a_leaderboard_shows_the_visitors_place_below_the_first_page(desktop):
    page = desktop.page
    for _ in range(32):
        clear_daily(desktop.api)
    clear_daily(desktop.api, name="Deep Dig", kind="bot")
    desktop.become(clear_daily(desktop.api, name="Latecomer"))
    page.goto("/#leaderboards")
    expect(page.locator("#own-place")).to_contain_text("Win a ranked game")

    desktop.button("Most wins").click()
    rank = desktop.call("GET", "/v1/leaderboards/wins/me")["entry"]["rank"]
    expect(page.locator("#own-place")).to_contain_text(
        re.compile(rf"You are {rank}\w\w of {rank},")
    )
    expect(page.locator("#ranking [aria-current]")).to_contain_text("Latecomer")
    ranks = page.locator("#ranking .rank")
    expect(ranks).to_have_text([str(n) for n in [*range(1, 26), *range(rank - 5, rank + 1)]])

    desktop.button("Show more").click()
    expect(ranks).to_have_text([str(n) for n in range(1, rank + 1)])

    desktop.button("Bots").click()
    expect(page.locator("#ranking bdi")).to_have_text(["Deep Dig"])
    desktop.button("Today\N{RIGHT SINGLE QUOTATION MARK}s daily").click()
    expect(page.locator("#own-place")).to_contain_text("Nobody is here yet")


def nearly_won(api, headers):
    """A ranked game whose every mine is proven, and the safe cells that are left in it."""
    game = {"status": "none"}
    while True:
        if game["status"] not in ("ready", "playing"):
            if game["status"] == "won":  # By luck, too soon: its time must not be the best.
                headers.update(sign_up(api))
            game = api.post("/v1/games", json={"mode": "beginner"}, headers=headers).json()
        position = {"board": game["board"], "mines": game["mines"]}
        analysis = api.post("/v1/analysis", json=position).json()
        if len(analysis["mine_cells"]) == game["mines"]:
            return game, analysis["safe_cells"]
        cell = (analysis["safe_cells"] or analysis["safest"]["cells"])[0]
        moves = {"moves": [{"action": "dig", **cell}]}
        game = api.post(f"/v1/games/{game['id']}/moves", json=moves, headers=headers).json()["game"]


def test_a_win_shows_a_personal_best_and_takes_a_place_this_week(desktop):
    page, headers = desktop.page, sign_up(desktop.api)
    game, safe = nearly_won(desktop.api, headers)
    desktop.become(headers)
    desktop.open(f"game/{game['id']}")
    # A win at over 15 3BV a second is unranked, and 71 safe cells have a 3BV of at most 71.
    elapsed_ms = desktop.call("GET", f"/v1/games/{game['id']}")["elapsed_ms"]
    page.wait_for_timeout(max(0, 71_000 / 15 - elapsed_ms))
    for cell in safe:
        desktop.cell(**cell).dispatch_event("click")
    expect(page.get_by_text("Personal best", exact=True)).to_be_visible()

    desktop.go("Leaders")
    with page.expect_request("**/v1/leaderboards/beginner?*period=week*"):
        desktop.button("This week").click()
    expect(page.locator("#own-place")).to_contain_text("You are 1st of 1,")
    desktop.button("Longest streak").click()
    expect(page.locator("#own-place")).to_contain_text("Clear a daily board")
    expect(desktop.button("This week")).to_be_hidden()


def test_a_new_name_is_shown_as_text(desktop):
    page, name = desktop.page, "<img src=x onerror=alert(1)>مين"
    desktop.become(clear_daily(desktop.api))
    page.goto("/#profile")

    page.get_by_label("Your name, as other players").fill("n" * 33)
    desktop.button("Save").click()
    expect(page.locator("#rename-error")).to_have_text(
        "The name should have at most 32 characters."
    )

    page.get_by_label("Your name, as other players").fill(name)
    desktop.button("Save").click()
    expect(page.locator("#player-name")).to_have_text(name)
    desktop.go("Leaders")
    desktop.button("Longest streak").click()
    expect(page.locator("#ranking [aria-current] bdi")).to_have_text(name)
    assert desktop.call("GET", "/v1/players/me")["name"] == name
