"""Moves through a proxy that delays, drops and refuses them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.web.conftest import visiting
from tests.web.link import LOSE_ANSWER, LOSE_REQUEST, Link, answer

# Every safe cell touches a mine, so each dig opens exactly one cell.
STRIP = ["......", "******", "......"]
JSON = "application/json"
DOWN = [LOSE_REQUEST] * 1000


@pytest.fixture(scope="module")
def _proxy(site):
    with Link(site.base_url, sockets=False) as link:
        yield link


@pytest.fixture
def link(_proxy):
    """It allows no socket, so moves go over HTTP."""
    yield _proxy
    _proxy.faults.clear()
    _proxy.keys.clear()


@pytest.fixture(scope="module")
def _open_tab(browser, site, _proxy):
    with visiting(browser, site, base_url=_proxy.url) as visitor:
        visitor.open()
        yield visitor


def recorded(visitor, game):
    visitor.settle()
    visitor.call("POST", f"{game}/resign")
    return [(m["action"], m["x"], m["y"]) for m in visitor.call("GET", f"{game}/replay")["moves"]]


def test_fast_clicks_on_a_slow_link_go_in_order_in_one_batch(regular, link):
    game = regular.start(STRIP)
    with link.holding("down"):
        regular.cell(0, 0).click()
        regular.cell(1, 0).click(button="right")
        regular.cell(1, 0).click(button="right")
        regular.cell(1, 0).click()
        regular.cell(0, 1).click(button="right")
        regular.cell(5, 2).click()
        assert regular.drawn() == ["######", "F#####", "######"]
        assert regular.marked("pending") == {(0, 0), (1, 0), (5, 2)}
        expect(regular.page.locator("#mines-left")).to_have_text("5")

    assert regular.board() == ["23####", "F#####", "#####2"]
    assert len(link.keys) == 2
    assert recorded(regular, game) == [
        ("dig", 0, 0),
        ("flag", 1, 0),
        ("unflag", 1, 0),
        ("dig", 1, 0),
        ("flag", 0, 1),
        ("dig", 5, 2),
    ]


def test_a_click_meant_for_a_new_game_spares_the_old_one(regular):
    game = regular.start(STRIP)
    held = []
    regular.page.route("**/v1/games", lambda route: held.append(route), times=1)
    regular.button("New game").click()
    expect(regular.page.locator(".stage[aria-busy=true]")).to_be_visible()
    regular.cell(0, 1).click()
    regular.release(held)
    assert regular.board() == ["#" * 6] * 3
    wait_until(lambda: regular.call("GET", game)["status"] != "ready", "the old game to end")
    assert regular.call("GET", game)["status"] == "resigned"  # Not lost, and not left unfinished.


@pytest.mark.parametrize(
    "faults",
    [
        [LOSE_REQUEST, LOSE_ANSWER, answer(502)],
        [answer(522), answer(524), answer(403)],
        [answer(404), answer(401), answer(200)],
        [answer(403, '{"code": "blocked"}', JSON), answer(404, '{"message": "No route"}', JSON)],
        [answer(500, '{"code": "internal_error"}', JSON), answer(429, '{"code": "rate_limited"}')],
    ],
    ids=["lost", "cloudflare", "wrong site", "gateway", "ours"],
)
def test_a_failed_batch_is_retried_with_its_key_and_applied_once(regular, link, faults):
    game = regular.start(STRIP)
    with link.holding("down"):
        regular.cell(0, 0).click()
        wait_until(lambda: link.keys, "the first request")
        link.faults.extend(faults)
        # Applied twice, this pair would be recorded twice.
        regular.cell(0, 1).click(button="right")
        regular.cell(0, 1).click(button="right")
    assert recorded(regular, game) == [("dig", 0, 0), ("flag", 0, 1), ("unflag", 0, 1)]
    assert link.keys[1:] == [link.keys[1]] * (len(faults) + 1)


def test_the_wait_for_an_answer_stays_short_however_many_tries_have_failed(new_visitor, link):
    visitor = new_visitor(base_url=link.url)
    visitor.page.clock.install()
    visitor.start(STRIP)
    visitor.page.evaluate(
        """() => {
            window.timeouts = [];
            AbortSignal.timeout = ms => timeouts.push(ms) && new AbortController().signal;
        }"""
    )
    link.faults.extend([answer(524)] * 15)
    visitor.cell(0, 0).click()
    wait_until(lambda: visitor.page.clock.fast_forward(5000) or not link.faults, "the retries")
    assert visitor.board()[0] == "2#####"
    assert max(visitor.page.evaluate("timeouts")) <= 20_000


def test_the_clock_does_not_jump_back_after_a_lost_answer(new_visitor, link):
    visitor = new_visitor(base_url=link.url)
    visitor.page.clock.install()
    game = visitor.start(STRIP)
    visitor.cell(0, 0).click()
    visitor.settle()
    with link.holding("down"):
        visitor.cell(1, 0).click()
        wait_until(lambda: visitor.call("GET", game)["board"][0][1] == "3", "the dig")
        visitor.page.clock.fast_forward("10:00")
        link.cut()
    assert visitor.board()[0] == "23####"
    assert re.fullmatch(r"1\d:\d\d", visitor.page.get_by_role("timer").inner_text())


def test_unsent_moves_outlast_the_tab(regular, link):
    game = regular.start(STRIP)
    link.faults.extend(DOWN)
    regular.cell(0, 0).click()
    regular.cell(0, 1).click(button="right")
    expect(regular.page.get_by_role("status")).to_contain_text("Reconnecting")

    regular.page.goto("about:blank")
    link.faults.clear()
    regular.reopen()
    assert recorded(regular, game) == [("dig", 0, 0), ("flag", 0, 1)]


def test_what_release_1_1_left_unsent_is_sent_even_for_a_game_that_is_not_opened(regular):
    game = regular.start(STRIP)
    regular.start(STRIP)
    batches = [
        {"key": "9-9", "order": 1, "moves": [{"action": "dig", "x": 0, "y": 0}], "sealed": True},
        {"key": "1-1", "order": 2, "moves": [{"action": "flag", "x": 0, "y": 1}], "sealed": False},
    ]
    for batch in batches:
        name = f"minesweeper:moves:{game.rpartition('/')[2]}:{batch['key']}"
        regular.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [name, json.dumps(batch)])
    regular.reopen()
    wait_until(lambda: regular.call("GET", game)["mines_left"] == 5, "the flag")
    assert recorded(regular, game) == [("dig", 0, 0), ("flag", 0, 1)]


def test_two_tabs_keep_each_others_unsent_moves(regular, link):
    game = regular.start(STRIP)
    other = regular.in_new_tab()
    other.open()
    link.faults.extend(DOWN)
    for x, tab in enumerate([regular, other, regular, other]):
        tab.cell(x, 0).click()

    other.page.close()
    link.faults.clear()
    regular.reopen()
    assert recorded(regular, game) == [("dig", x, 0) for x in range(4)]


def test_a_tab_catches_up_with_another_tab_and_with_another_device(regular):
    game = regular.start(STRIP)
    other = regular.in_new_tab()
    other.open()
    other.cell(0, 0).click()
    expect(regular.cell(0, 0)).to_have_text("2")

    regular.call("POST", f"{game}/moves", json={"moves": [{"action": "dig", "x": 1, "y": 0}]})
    regular.come_back()
    expect(regular.cell(1, 0)).to_have_text("3")


@pytest.mark.parametrize("retry", ["button", "network"])
def test_a_page_that_fails_to_load_says_so_and_is_tried_again(regular, retry):
    page = regular.page
    page.route("**/v1/leaderboards/*", lambda route: route.fulfill(status=522, body="Timed out"))
    regular.go("Leaders")
    expect(page.locator("#failure:visible")).to_contain_text("The server cannot be reached")
    page.unroute_all()
    if retry == "button":
        regular.button("Try again").click()
    else:
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#own-place")).to_be_visible()


def test_a_page_whose_script_never_arrives_is_not_blank(desktop):
    desktop.page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    desktop.page.goto("/")
    expect(desktop.page.get_by_text("check your connection and reload")).to_be_visible()


def test_a_game_finished_on_another_device_is_shown_finished(regular):
    game = regular.start(STRIP)
    regular.call("POST", f"{game}/moves", json={"moves": [{"action": "dig", "x": 0, "y": 1}]})
    regular.cell(0, 0).click()
    assert regular.board() == ["######", "X*****", "######"]
    expect(regular.page.get_by_role("heading", name="You hit a mine")).to_be_visible()


def test_a_refused_move_is_taken_back_with_the_reason(regular, link):
    regular.start(STRIP)
    problem = {"code": "move_limit_reached", "detail": "This game has had all its moves."}
    link.faults.append(answer(409, json.dumps(problem), JSON))
    regular.cell(0, 1).click(button="right")
    expect(regular.page.locator("#notice")).to_contain_text("You can still give it up")
    regular.cell(0, 0).click()
    assert regular.board() == ["2#####", "######", "######"]
