"""Moves over a link that delays, drops and refuses requests."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until

# Every safe cell touches a mine, so each dig opens exactly one cell.
STRIP = ["......", "******", "......"]


def recorded(visitor, game):
    visitor.settle()
    visitor.call("POST", f"{game}/resign")
    return [(m["action"], m["x"], m["y"]) for m in visitor.call("GET", f"{game}/replay")["moves"]]


def test_fast_clicks_on_a_slow_link_go_in_order_in_one_batch(regular):
    game = regular.start(STRIP)
    held, batches = [], []

    def hold_the_first(route):
        batches.append(route.request.post_data_json["moves"])
        if held:
            route.continue_()
        else:
            held.append(route)

    regular.page.route("**/moves", hold_the_first)
    regular.cell(0, 0).click()
    regular.cell(1, 0).click(button="right")
    regular.cell(1, 0).click(button="right")
    regular.cell(1, 0).click()
    regular.cell(0, 1).click(button="right")
    regular.cell(5, 2).click()
    assert regular.drawn() == ["######", "F#####", "######"]
    assert regular.marked("pending") == {(0, 0), (1, 0), (5, 2)}
    expect(regular.page.locator("#mines-left")).to_have_text("5")

    regular.release(held)
    assert regular.board() == ["23####", "F#####", "#####2"]
    assert [len(batch) for batch in batches] == [1, 5]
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
    assert regular.board() == ["#" * 9] * 9
    wait_until(lambda: regular.call("GET", game)["status"] != "ready", "the old game to end")
    assert regular.call("GET", game)["status"] == "resigned"  # Not lost, and not left unfinished.


def lose_the_request(route):
    route.abort()


def lose_the_answer(route):
    route.fetch()
    route.abort()


def answer_as_a_proxy(route):
    route.fulfill(status=502, content_type="text/html", body="<h1>Bad Gateway</h1>")


def crash(route):
    route.fulfill(status=500, json={"code": "internal_error", "detail": "Request 1 failed."})


def test_a_failed_batch_is_retried_with_its_key_and_applied_once(regular):
    game = regular.start(STRIP)
    held, keys = [], []
    failures = [lose_the_request, answer_as_a_proxy, crash, lose_the_answer]

    def fail_the_second_batch(route):
        keys.append(route.request.headers["idempotency-key"])
        if not held:
            held.append(route)
        elif failures:
            failures.pop(0)(route)
        else:
            route.continue_()

    regular.page.route("**/moves", fail_the_second_batch)
    regular.cell(0, 0).click()
    # Applied twice, this pair would be recorded twice.
    regular.cell(0, 1).click(button="right")
    regular.cell(0, 1).click(button="right")
    regular.release(held)
    assert recorded(regular, game) == [("dig", 0, 0), ("flag", 0, 1), ("unflag", 0, 1)]
    assert keys[0] != keys[1] == keys[2] == keys[3] == keys[4] == keys[5]


def test_unsent_moves_outlast_the_tab(regular):
    game = regular.start(STRIP)
    regular.page.route("**/moves", lose_the_request)
    regular.cell(0, 0).click()
    regular.cell(0, 1).click(button="right")
    expect(regular.page.get_by_role("status")).to_contain_text("Reconnecting")

    regular.reopen()
    assert recorded(regular, game) == [("dig", 0, 0), ("flag", 0, 1)]


def test_moves_that_the_first_release_left_unsent_are_sent(regular):
    game = regular.start(STRIP)
    unsent = {
        "batch": {"key": "old", "moves": [{"action": "dig", "x": 0, "y": 0}]},
        "waiting": [{"action": "flag", "x": 0, "y": 1}],
    }
    name = f"minesweeper:moves:{game.rpartition('/')[2]}"
    regular.page.evaluate("([k, v]) => localStorage.setItem(k, JSON.stringify(v))", [name, unsent])
    regular.reopen()
    assert recorded(regular, game) == [("dig", 0, 0), ("flag", 0, 1)]


def test_two_tabs_keep_each_others_unsent_moves(regular):
    game = regular.start(STRIP)
    other = regular.in_new_tab()
    other.open()
    for tab in (regular, other):
        tab.page.route("**/moves", lose_the_request)
    for x, tab in enumerate([regular, other, regular, other]):
        tab.cell(x, 0).click()

    other.page.close()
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
    page.route("**/v1/leaderboards/*", answer_as_a_proxy)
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


def test_a_refused_move_is_taken_back_with_the_reason(regular):
    regular.start(STRIP)
    problem = {"code": "move_limit_reached", "detail": "This game has had all its moves."}
    regular.page.route("**/moves", lambda route: route.fulfill(status=409, json=problem), times=1)
    regular.cell(0, 1).click(button="right")
    expect(regular.page.locator("#notice")).to_contain_text("You can still give it up")
    regular.cell(0, 0).click()
    assert regular.board() == ["2#####", "######", "######"]
