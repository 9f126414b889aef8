import asyncio

from sqlalchemy import select

from app.db.tables import host_events, installation
from app.engine import dig
from app.services.games import GameFinished
from app.services.upkeep import prune
from tests.support.api import HOST_KEY, Host, refusal, running_app


async def quick_win(player):
    return (await player.play(await player.on_layout("*."), dig(1, 0)))["id"]


async def test_the_feed_tells_what_happened_in_order(host, clock):
    assert (await host.events())[0] == []
    user, guest = await host.log_in("user-1"), await host.sign_up()
    won = await guest.win(await guest.daily(), clock)
    await guest.resign(await guest.new_game())
    for _ in range(2):
        await host.log_in("user-1", guest)
        await host.mend(user, "2026-06-14")
    await user.delete("/v1/players/me")

    events, cursor = await host.events(limit=2)
    assert len({event.pop("id") for event in events}) == 6
    assert {event.pop("at") for event in events} == {won["finished_at"]}
    of_guest, of_user = {"player_id": guest.id}, {"player_id": user.id, "external_id": "user-1"}
    daily = {"game_id": won["id"], "mode": "daily", "date": "2026-06-15"}
    resigned = {"game_id": events[2]["game_id"], "mode": "beginner", "status": "resigned"}
    assert [
        {name: value for name, value in each.items() if value is not None} for each in events
    ] == [
        {
            "type": "game_finished",
            **of_guest,
            **daily,
            "status": "won",
            "ranked": True,
            "rules": "standard",
            "elapsed_ms": 60_000,
        },
        {"type": "date_counted", **of_guest, **daily},
        {"type": "game_finished", **of_guest, **resigned, "ranked": True, "rules": "standard"},
        {"type": "player_merged", **of_user, "other_player_id": guest.id},
        {"type": "date_counted", **of_user, "date": "2026-06-14"},
        {"type": "player_erased", **of_user},
    ]
    assert await host.events(cursor) == ([], cursor)
    assert refusal(await host.get("/v1/host/events?cursor=7")) == (422, "invalid_request")


async def test_a_cursor_misses_no_event_after_a_backup_is_restored(host, clock):
    ada = await host.sign_up()
    await quick_win(ada)
    _, cursor = await host.events()
    async with host.db.write() as connection:
        for table in host_events, installation:
            await connection.execute(table.delete())
    clock.advance(seconds=1)
    game_id = await quick_win(ada)
    assert [event["game_id"] for event in (await host.events(cursor))[0]] == [game_id]


async def test_readers_on_two_replicas_get_every_event_once_in_one_order(host, database_url, clock):
    async with running_app(database_url, clock, host_key=HOST_KEY) as replica:
        players = [await each.sign_up() for each in [host, replica] * 2]

        async def play(player):
            return [await quick_win(player) for _ in range(8)]

        async def follow(reader):
            seen, cursor = [], None
            while len(seen) < 32:
                events, cursor = await reader.events(cursor, limit=3)
                seen += [event["game_id"] for event in events]
                await asyncio.sleep(0.02)
            return seen

        async with asyncio.timeout(120):
            *played, one, other = await asyncio.gather(
                *map(play, players), follow(host), follow(Host(replica.app))
            )
    assert one == other == [event["game_id"] for event in (await host.events())[0]]
    for games in played:
        assert [game for game in one if game in games] == games


async def test_a_transaction_held_open_is_not_skipped_and_holds_up_no_other(postgres_url):
    async with running_app(postgres_url, host_key=HOST_KEY) as api:
        host, slow, quick = Host(api.app), await api.sign_up(), await api.sign_up()
        inserted, release = asyncio.Event(), asyncio.Event()

        async def hold(_, finished):
            if finished.account.id == slow.id:
                inserted.set()
                await release.wait()

        api.services.events.listen(GameFinished, hold)
        held = asyncio.create_task(quick_win(slow))
        await inserted.wait()
        await quick_win(quick)
        first, cursor = await host.events()
        release.set()
        await held
        second, _ = await host.events(cursor)
        assert [[each["player_id"] for each in page] for page in (first, second)] == [
            [quick.id],
            [slow.id],
        ]


async def test_a_cursor_outlives_the_events_that_it_has_read(host, clock):
    player = await host.sign_up()
    await quick_win(player)
    [old], cursor = await host.events()
    clock.advance(days=30, seconds=1)
    await prune(host.services)
    game_id = await quick_win(player)
    [new], _ = await host.events(cursor)
    assert (new["game_id"], [new]) == (game_id, (await host.events())[0])
    assert new["id"] != old["id"]


async def test_no_events_are_kept_without_a_host_key(ada):
    await quick_win(ada)
    assert await ada.rows(select(host_events)) == []


async def test_a_win_on_a_players_own_challenge_is_not_ranked_for_the_host(host, clock):
    ada = await host.sign_up()
    challenge = await ada.new_challenge("intermediate", no_guess=True)
    assert (await ada.win(await ada.attempt(challenge), clock))["ranked"]
    await ada.win(await ada.new_game(), clock)
    events, _ = await host.events()
    assert [(each["ranked"], each["challenge_id"], each["rules"]) for each in events] == [
        (False, challenge["id"], "no_guess"),
        (True, None, "standard"),
    ]
