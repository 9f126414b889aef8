"""Devices' times, wasted clicks, and the server's clock."""

import asyncio

import pytest

from app.engine import chord, dig, flag, unflag
from tests.support.api import ok, refusal, running_app

LAYOUT = "*..", "...", "..*"


async def send(player, game, *timed_moves, **headers):
    moves = [{**move._asdict(), "at_ms": at_ms} for move, at_ms in timed_moves]
    path = f"/v1/games/{game['id']}/moves"
    return ok(await player.post(path, json={"moves": moves}, headers=headers))


async def replay_of(player, game):
    await player.resign(game)
    return await player.read(f"/v1/games/{game['id']}/replay")


def times(clicks):
    return [click["at_ms"] for click in clicks]


async def test_a_devices_time_is_kept_between_the_click_before_it_and_its_arrival(ada, clock):
    game = await ada.on_layout("." * 9, "*" * 9)
    await send(ada, game, (flag(0, 1), 700), (dig(0, 0), 800))
    clock.advance(seconds=2)
    await send(ada, game, (dig(1, 0), 1200), (dig(2, 0), 900), (dig(3, 0), 99_000))
    clock.advance(seconds=1)
    await send(ada, game, (dig(4, 0), -5), (dig(5, 0), None))
    replay = await replay_of(ada, game)
    assert times(replay["moves"]) == [0, 0, 1200, 1200, 2000, 2000, 3000]
    assert replay["game"]["elapsed_ms"] == 3000


async def test_an_offline_game_takes_the_devices_times_as_they_come(ada):
    game = await ada.daily(offline=True)
    covered = [
        (x, y)
        for y, row in enumerate(game["layout"])
        for x, cell in enumerate(row)
        if cell == "." and game["board"][y][x] == "#"
    ]
    first, (x, y) = covered[0], divmod("".join(game["layout"]).index("*"), 16)[::-1]
    marks = (flag(x, y), 50), (dig(*first), 0), (unflag(x, y), 60_000), (flag(x, y), 10)
    await send(ada, game, *marks, (unflag(x, y), None))
    assert times((await replay_of(ada, game))["moves"]) == [0, 0, 60_000, 60_000, None]


async def test_a_wasted_click_is_kept_and_counted_and_changes_nothing(ada, clock):
    game = await ada.on_layout(*LAYOUT)
    ready = await ada.play(game, chord(1, 1))
    assert ready == game
    playing = await ada.play(game, dig(2, 0))
    paused = ok(await ada.post(f"/v1/games/{game['id']}/pause"))
    clock.advance(seconds=5)
    assert await ada.play(game, dig(2, 0), unflag(0, 0)) == paused
    won = await ada.play(game, chord(1, 0), dig(0, 2), dig(0, 0))
    assert (playing["version"], won["version"], won["status"]) == (2, 4, "won")
    assert (won["stats"]["clicks"], won["stats"]["total_clicks"]) == (2, 6)
    assert won["stats"]["efficiency"] == 2 / 6
    replay = await ada.read(f"/v1/games/{game['id']}/replay")
    assert [move["action"] for move in replay["moves"]] == ["dig", "dig"]
    wasted = [(each["action"], each["before_move"]) for each in replay["wasted"]]
    assert wasted == [("chord", 0), ("dig", 1), ("unflag", 1), ("chord", 1)]


async def test_wasted_clicks_use_up_no_moves_and_past_the_limit_are_only_counted(ada):
    game = await ada.on_layout(*LAYOUT)
    for _ in range(5):
        await ada.play(game, *[unflag(0, 0)] * 1000)
        await ada.play(game, *[flag(0, 0), unflag(0, 0)] * 500)
    first = ok(await ada.try_moves(game, unflag(0, 0), key="k"))
    assert ok(await ada.try_moves(game, unflag(0, 0), key="k")) == first
    assert refusal(await ada.try_moves(game, flag(0, 0))) == (409, "move_limit_reached")
    replay = await replay_of(ada, game)
    assert (len(replay["wasted"]), replay["game"]["stats"]["total_clicks"]) == (5000, 10_001)


async def test_resuming_starts_the_clock_again(ada, clock):
    game = await ada.begin(await ada.new_game())
    path = f"/v1/games/{game['id']}"
    assert ok(await ada.post(f"{path}/resume")) == game
    for action in "pause", "resume":
        clock.advance(seconds=5)
        ok(await ada.post(f"{path}/{action}"))
    clock.advance(seconds=2)
    game = await ada.read(path)
    assert (game["paused"], game["elapsed_ms"], game["unranked_reason"]) == (False, 7000, "paused")


@pytest.mark.parametrize(("back", "reason"), [(1, None), (1.1, "clock_changed")])
async def test_a_step_back_of_the_clock_between_two_clicks_unranks_the_game(
    ada, clock, back, reason
):
    game, not_started = await ada.begin(await ada.new_game()), await ada.new_game()
    clock.advance(seconds=60)
    await asyncio.sleep(0.3)  # The server reads its clock by itself.
    clock.advance(seconds=-back)
    assert (await ada.finish(game))["unranked_reason"] == reason
    assert (await ada.win(not_started, clock))["ranked"]


async def test_a_step_back_while_the_server_was_down_unranks_the_game(database_url, ada, clock):
    game = await ada.begin(await ada.new_game())
    clock.advance(seconds=-10)
    async with running_app(database_url, clock) as restarted:
        restarted.headers = ada.headers
        path = f"/v1/games/{game['id']}/resign"
        assert ok(await restarted.post(path))["unranked_reason"] == "clock_changed"


async def test_only_a_first_attempt_runs_from_the_start_of_a_race(ada, clock):
    race = await ada.new_challenge(starts_at="2026-06-15T12:01:00Z")
    clock.advance(minutes=2)
    assert (await ada.resign(await ada.attempt(race)))["elapsed_ms"] == 60_000
    clock.advance(hours=3)
    second = await ada.win(await ada.attempt(race), clock, seconds=20)
    assert second["elapsed_ms"] == 20_000
    assert "10 mines), attempt 2\nCleared in 20.0 s" in (await ada.share(second))["text"]
