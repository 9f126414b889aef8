import asyncio

import pytest

from app import engine, solver
from app.services.upkeep import prune
from tests.support.api import ok, refusal, running_app


def summary(standings):
    return [(each["player"]["name"], each["status"], each["elapsed_ms"]) for each in standings]


async def test_everyone_gets_the_same_board_with_the_clock_running(api, ada, clock):
    challenge, bob = await ada.new_challenge("expert"), await api.sign_up()
    path = f"/v1/challenges/{challenge['id']}"
    assert await api.read(path) == challenge
    responses = await asyncio.gather(*(ada.post(f"{path}/games") for _ in range(3)))
    assert sorted(each.status_code for each in responses) == [200, 200, 201]
    clock.advance(seconds=5)
    mine, theirs = await ada.attempt(challenge), await bob.attempt(challenge)
    assert mine["board"] == theirs["board"]
    assert "0" in "".join(mine["board"])
    assert (mine["mode"], mine["challenge_id"], mine["attempt"]) == (
        "challenge",
        challenge["id"],
        1,
    )
    assert (mine["elapsed_ms"], theirs["elapsed_ms"]) == (5000, 0)
    assert (await api.read(path))["players"] == 2
    assert (await bob.attempt(await ada.new_challenge("expert")))["board"] != mine["board"]


async def test_a_race_has_a_lobby_and_one_start_for_all(api, ada, clock):
    race = await ada.new_challenge("intermediate", starts_at="2026-06-15T14:01:00+02:00")
    assert (race["starts_at"], race["closes_at"]) == (
        "2026-06-15T12:01:00Z",
        "2026-06-22T12:01:00Z",
    )
    path = f"/v1/challenges/{race['id']}"
    players = {name: await api.sign_up(name) for name in ["Waits", "Loses", "Hints", "Wins"]}
    for player in [*players.values(), players["Waits"]]:
        joined = ok(await player.post(f"{path}/players"))
    assert joined["players"] == 4
    assert refusal(await ada.post(f"{path}/games")) == (409, "challenge_not_started")
    assert {(each["status"], each["progress"]) for each in await api.standings(race)} == {(None, 0)}

    clock.advance(seconds=70)
    await players["Loses"].lose(await players["Loses"].attempt(race))
    hinted = await players["Hints"].attempt(race)
    await players["Hints"].post(f"/v1/games/{hinted['id']}/hint")
    await players["Hints"].win(hinted, clock, seconds=20)
    won = await players["Wins"].win(await players["Wins"].attempt(race), clock, seconds=20)
    retry = await players["Loses"].win(await players["Loses"].attempt(race), clock)
    assert (retry["attempt"], retry["unranked_reason"]) == (2, "retry")

    standings = await api.standings(race)
    assert summary(standings) == [
        ("Wins", "won", 50_000),
        ("Hints", "won", 30_000),
        ("Loses", "lost", 10_000),
        ("Waits", None, None),
    ]
    assert standings[0]["progress"] == 1 > standings[2]["progress"] > 0
    [entry] = await api.read_all(f"{path}/leaderboard")
    assert (entry["game_id"], entry["value"]) == (won["id"], 50_000)
    assert (await players["Wins"].read(f"{path}/leaderboard/me"))["entry"] == entry
    for name in ["wins", "intermediate"]:
        assert await api.read_all(f"/v1/leaderboards/{name}") == []


async def test_a_closed_challenge_takes_nobody_and_ranks_no_late_win(api, ada, clock):
    challenge = await ada.new_challenge(closes_at="2026-06-15T13:00:00Z")
    path, key = f"/v1/challenges/{challenge['id']}", {"Idempotency-Key": "k"}
    game = ok(await ada.post(f"{path}/games", headers=key), 201)
    clock.advance(hours=1)
    assert ok(await ada.post(f"{path}/games", headers=key), 201) == game
    for ending in ["games", "players"]:
        assert refusal(await ada.post(f"{path}/{ending}")) == (409, "challenge_closed")
    clock.advance(days=60)
    await prune(api.services)
    assert (await ada.win(game, clock))["unranked_reason"] == "archive"
    assert await api.read_all(f"{path}/leaderboard") == []


async def test_a_challenge_fills_up_exactly(api, ada, monkeypatch):
    monkeypatch.setattr("app.services.challenges.lobby.MAX_PLAYERS", 3)
    path = f"/v1/challenges/{(await ada.new_challenge())['id']}"
    players = [await api.sign_up() for _ in range(6)]
    responses = await asyncio.gather(*(each.post(f"{path}/games") for each in players))
    assert (
        sorted(each.json().get("code", "") for each in responses)
        == [""] * 3 + ["challenge_full"] * 3
    )
    for player, response in zip(players, responses, strict=True):
        assert (await player.post(f"{path}/players")).is_success == response.is_success


async def test_a_player_lists_what_they_made_or_joined(api, ada, clock):
    bob, ids = await api.sign_up(), []
    for maker, joins in [(ada, False), (bob, True), (bob, False), (ada, True)]:
        clock.advance(seconds=1)
        ids.append((await maker.new_challenge())["id"])
        if joins:
            await ada.post(f"/v1/challenges/{ids[-1]}/players")
    listed = await ada.read_all("/v1/challenges", limit=1)
    assert [each["id"] for each in listed] == [ids[3], ids[1], ids[0]]


async def test_a_challenge_follows_its_players_through_merging_hiding_and_erasing(host, clock):
    user, guest = await host.log_in("user-1"), await host.sign_up()
    challenge, only_guests = await guest.new_challenge("expert"), await guest.new_challenge()
    path = f"/v1/challenges/{challenge['id']}"
    await guest.attempt(only_guests)
    await guest.lose(await guest.attempt(challenge))
    clock.advance(seconds=1)
    await user.win(await user.attempt(challenge), clock)

    await host.log_in("user-1", guest)
    merged = await host.read(path)
    assert (merged["creator"]["id"], merged["players"]) == (user.id, 1)
    assert [each["status"] for each in await host.standings(challenge)] == ["lost"]
    assert [each["player"]["id"] for each in await host.standings(only_guests)] == [user.id]
    assert await host.read_all(f"{path}/leaderboard") == []

    await host.change(user, hidden=True)
    assert (await host.standings(challenge), (await host.read(path))["creator"]) == ([], None)
    await user.delete("/v1/players/me")
    assert await host.read(path) == {**merged, "creator": None, "players": 0}
    await (await host.sign_up()).attempt(challenge)


def needs_no_guess(state):
    while not state.is_over:
        safe = solver.analyze(state.board, state.mines).safe_cells
        if not safe:
            return False
        state = engine.apply(state, *(engine.dig(*cell) for cell in safe))
    return True


async def test_a_no_guess_challenge_is_ranked_and_needs_no_guess(sqlite_api):
    ada = await sqlite_api.sign_up()
    game = await ada.attempt(await ada.new_challenge("expert", no_guess=True))
    assert (game["no_guess"], game["ranked"]) == (True, True)
    assert needs_no_guess(await ada.state(game))


async def test_the_no_guess_setting_changes_only_boards_that_are_not_stored(sqlite_url, clock):
    async with running_app(sqlite_url, clock) as api:
        stored = await api.read("/v1/daily/2026-06-01")
    async with running_app(sqlite_url, clock, daily_no_guess=True) as api:
        assert await api.read("/v1/daily/2026-06-01") == {**stored, "no_guess": False}
        ada, today = await api.sign_up(), await api.read("/v1/daily")
        games = [await ada.daily(f"2026-06-{day}") for day in range(10, 16)]
        games += ok(await ada.post("/v1/daily/spares", json={"days": 3}))["items"]
        assert all([needs_no_guess(await ada.state(game)) for game in games])
        assert (today["no_guess"], games[5]["ranked"]) == (True, True)
    async with running_app(sqlite_url, clock) as api:
        assert await api.read("/v1/daily") == today


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"mode": "daily"}, "mode"),
        ({"width": 9}, "width"),
        ({"mode": "custom", "width": 9, "height": 9}, "mines"),
        ({"mode": "custom", "width": 3, "height": 3, "mines": 1}, "mines"),
        ({"seed": "a"}, "seed"),
        ({"starts_at": "2026-06-15T11:59:59Z"}, "starts_at"),
        ({"starts_at": "2026-06-15T13:00:00"}, "starts_at"),
        ({"starts_at": 1781528400}, "starts_at"),
        ({"starts_at": "9999-12-31T23:59:59-23:00"}, "starts_at"),
        ({"closes_at": "0001-01-01T00:00:00+23:00"}, "closes_at"),
        ({"closes_at": "2026-07-15T12:00:01Z"}, "closes_at"),
        ({"starts_at": "2026-06-16T00:00:00Z", "closes_at": "2026-06-16T00:00:00Z"}, "closes_at"),
    ],
)
async def test_a_bad_challenge_is_refused_by_its_field(clock, fields, field):
    async with running_app("sqlite://", clock) as api:
        ada = await api.sign_up()
        response = await ada.post("/v1/challenges", json={"mode": "beginner", **fields})
        assert refusal(response) == (422, "invalid_request")
        assert response.json()["errors"][0]["field"] == field
        assert await ada.read_all("/v1/challenges") == []
