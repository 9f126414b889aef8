"""Challenges under control: seats, closing, rematches and the host's tournaments."""

import asyncio
from datetime import timedelta

from app.services.upkeep import prune
from tests.support.api import Player, ok, refusal, running_app


def path(challenge, part):
    return f"/v1/challenges/{challenge['id']}/{part}"


async def is_revealed(player, game):
    return (await player.get(f"/v1/games/{game['id']}/replay")).is_success


async def test_a_duel_closes_when_both_have_played_and_the_last_win_is_ranked(api, ada, clock):
    bob, duel = await api.sign_up(), await ada.new_challenge(seats=2)
    lost = await ada.lose(await ada.attempt(duel))
    retry = await ada.attempt(duel)
    ok(await bob.post(path(duel, "players")))
    assert refusal(await (await api.sign_up()).post(path(duel, "games"))) == (409, "challenge_full")
    assert not await is_revealed(ada, lost)

    won = await bob.win(await bob.attempt(duel), clock)
    assert won["ranked"]
    assert [each["game_id"] for each in await api.read_all(path(duel, "leaderboard"))] == [
        won["id"]
    ]
    assert (await api.read(path(duel, "standings")))["closes_at"] == won["finished_at"]
    assert (await ada.get(f"/v1/games/{lost['id']}/review")).is_success
    assert refusal(await bob.post(path(duel, "games"))) == (409, "challenge_closed")
    assert (await ada.finish(retry))["unranked_reason"] == "archive"


async def test_players_who_act_at_the_same_moment_get_one_outcome(api, ada):
    duel, players = await ada.new_challenge(seats=3), [await api.sign_up() for _ in range(6)]
    starts = await asyncio.gather(*(each.post(path(duel, "games")) for each in players))
    assert sorted(each.status_code for each in starts) == [201] * 3 + [409] * 3
    seated = [(p, each.json()) for p, each in zip(players, starts, strict=True) if each.is_success]

    await asyncio.gather(*(player.resign(game) for player, game in seated))
    assert await is_revealed(*seated[0])

    asked = await asyncio.gather(*(player.post(path(duel, "rematch")) for player, _ in seated))
    [rematch_id] = {ok(each)["id"] for each in asked}
    assert (await api.read(f"/v1/challenges/{rematch_id}"))["players"] == 3


async def test_a_rematch_has_the_same_terms_and_only_the_same_players(api, ada):
    terms = {"mode": "custom", "width": 9, "height": 8, "mines": 12, "seats": 2}
    terms |= {"no_guess": True, "difficulty": "medium"}
    duel, bob, stranger = await ada.new_challenge(**terms), await api.sign_up(), await api.sign_up()
    first, _ = await ada.attempt(duel), await bob.attempt(duel)
    assert (first["difficulty"], first["ranked"]) == ("medium", True)
    assert refusal(await stranger.post(path(duel, "rematch"))) == (404, "not_found")

    rematch = ok(await bob.post(path(duel, "rematch"), json={"starts_at": "2026-06-15T12:00:00Z"}))
    assert terms.items() <= rematch.items()
    assert (rematch["creator"]["id"], rematch["starts_at"]) == (bob.id, "2026-06-15T12:00:00Z")
    assert (await api.read(f"/v1/challenges/{duel['id']}"))["rematch_id"] == rematch["id"]
    assert (await api.read(path(duel, "standings")))["rematch_id"] == rematch["id"]
    assert refusal(await stranger.post(path(rematch, "players"))) == (409, "challenge_full")
    assert ok(await ada.post(path(duel, "rematch"))) == {**rematch, "players": 2}
    assert (await ada.state(await ada.attempt(rematch))).layout != (await ada.state(first)).layout


async def test_a_creator_cannot_cut_off_a_first_attempt(api, ada, clock):
    challenge, bob, late = await ada.new_challenge(), await api.sign_up(), await api.sign_up()
    own, playing = await ada.resign(await ada.attempt(challenge)), await bob.attempt(challenge)
    assert refusal(await bob.post(path(challenge, "close"))) == (403, "not_the_creator")

    closing = ok(await ada.post(path(challenge, "close")))
    assert (closing["closing"], closing["closes_at"]) == (True, challenge["closes_at"])
    assert refusal(await late.post(path(challenge, "games"))) == (409, "challenge_closed")
    assert not await is_revealed(ada, own)

    won = await bob.win(playing, clock)
    assert won["ranked"]
    assert await is_revealed(ada, own)
    clock.advance(hours=1)
    closed = ok(await ada.post(path(challenge, "close")))
    assert (closed["closing"], closed["closes_at"]) == (False, won["finished_at"])


async def test_a_closing_challenge_does_not_wait_for_a_player_who_is_erased(api, ada):
    challenge, bob = await ada.new_challenge(), await api.sign_up()
    own, _ = await ada.resign(await ada.attempt(challenge)), await bob.attempt(challenge)
    ok(await ada.post(path(challenge, "close")))
    await bob.delete("/v1/players/me")
    assert await is_revealed(ada, own)


async def test_a_race_that_is_called_off_says_so_for_a_day(ada, clock):
    race = await ada.new_challenge(starts_at="2026-06-15T13:00:00Z")
    assert ok(await ada.post(path(race, "close")))["closes_at"] == "2026-06-15T12:00:00Z"
    for expected in (409, "challenge_closed"), (404, "not_found"):
        await prune(ada.services)
        assert refusal(await ada.post(path(race, "games"))) == expected
        clock.advance(days=1)


async def test_closing_opens_the_replays_on_a_replica_whose_clock_is_behind(
    database_url, ada, clock
):
    challenge = await ada.new_challenge()
    lost = await ada.lose(await ada.attempt(challenge))
    async with running_app(database_url, lambda: clock() - timedelta(seconds=5)) as replica:
        twin = Player(replica.app, {"player": {"id": ada.id}, "token": ada.token})
        assert not await is_revealed(twin, lost)
        ok(await ada.post(path(challenge, "close")))
        assert await is_revealed(twin, lost)
        assert refusal(await twin.post(path(challenge, "games"))) == (409, "challenge_closed")


async def test_the_hosts_tournament_is_ranked_in_the_feed_and_closes_at_once(host, clock):
    request = {"json": {"mode": "beginner"}, "headers": {"Idempotency-Key": "k"}}
    tournament = ok(await host.post("/v1/host/challenges", **request), 201)
    assert ok(await host.post("/v1/host/challenges", **request), 201) == tournament
    assert (tournament["official"], tournament["creator"]) == (True, None)

    ada, bob = await host.sign_up(), await host.sign_up()
    await ada.win(await ada.attempt(tournament), clock)
    playing = await bob.attempt(tournament)
    assert refusal(await ada.post(path(tournament, "close"))) == (403, "not_the_creator")
    ok(await host.post(f"/v1/host/challenges/{tournament['id']}/close"))
    assert (await bob.win(playing, clock))["unranked_reason"] == "archive"

    rematch = ok(await ada.post(path(tournament, "rematch")))
    assert (await ada.win(await ada.attempt(rematch), clock))["ranked"]
    events, _ = await host.events()
    assert [event["ranked"] for event in events] == [True, False, False]
