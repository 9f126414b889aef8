"""Races between moves in mid-game."""

import asyncio

import pytest
from sqlalchemy import select

from app.config import Settings
from app.db import Database
from app.db.tables import games
from app.engine import dig, flag, unflag
from tests.support.api import ok, refusal, running_app


async def in_play(player):
    """Every safe cell touches a mine, so each dig opens one cell."""
    return await player.play(await player.on_layout("." * 12, "*" * 12), dig(0, 0))


async def logged(player, game):
    await player.resign(game)
    replay = await player.read(f"/v1/games/{game['id']}/replay")
    return [(move["action"], move["x"], move["y"]) for move in replay["moves"][1:]]


async def test_simultaneous_moves_are_each_stored_once(ada):
    game, flags = await in_play(ada), [flag(x, 1) for x in range(12)]
    answers = await asyncio.gather(*(ada.play(game, move) for move in flags))
    assert sorted(answer["version"] for answer in answers) == list(range(3, 15))
    assert (await ada.read(f"/v1/games/{game['id']}"))["board"][1] == "F" * 12
    assert sorted(await logged(ada, game)) == flags


async def test_one_of_several_moves_on_the_same_version_wins(ada):
    game = await in_play(ada)
    sent = [ada.try_moves(game, flag(x, 1), expected_version=2) for x in range(6)]
    assert sorted(each.status_code for each in await asyncio.gather(*sent)) == [200] + [409] * 5


async def test_a_key_stores_its_moves_once_until_it_expires(ada, clock):
    game, moves = await in_play(ada), [flag(0, 1), unflag(0, 1)]
    sent = [ada.try_moves(game, *moves, key="k") for _ in range(8)]
    first, *others = map(ok, await asyncio.gather(*sent))
    assert [*others, ok(await ada.try_moves(game, *moves, key="k"))] == [first] * 8
    clock.advance(hours=24)
    assert ok(await ada.try_moves(game, *moves, key="k"))["game"]["version"] == 4
    assert await logged(ada, game) == moves * 2


async def test_a_refused_move_leaves_nothing_on_a_connection_that_has_stored_one(database_url):
    async with running_app(database_url, database_pool_size=1) as api:
        ada = await api.sign_up()
        game = await in_play(ada)
        game = ok(await ada.try_moves(game, flag(0, 1), key="k"))["game"]
        for move in [flag(1, 1), dig(1, 1)]:
            response = await ada.try_moves(game, move, key="k")
            assert refusal(response) == (409, "idempotency_key_reused")
        assert (await ada.stats())["modes"] == []
        assert await logged(ada, game) == [flag(0, 1)]


@pytest.mark.parametrize(
    ("action", "status", "field", "value"),
    [("hint", 200, "unranked_reason", "hint"), ("resign", 409, "status", "resigned")],
)
async def test_a_move_does_not_undo_what_was_stored_after_it_read_the_game(
    postgres, postgres_url, action, status, field, value
):
    settings = Settings(database_url=postgres_url, database_timeout=60)
    async with running_app(postgres_url) as api, Database(settings) as db:
        await api.wait_until_ready()
        ada = await api.sign_up()
        game = await ada.begin(await ada.new_game("expert"))
        y, x = divmod("".join(game["board"]).index("#"), game["width"])
        async with db.write() as blocker:
            await blocker.execute(select(games).with_for_update())
            first = asyncio.create_task(ada.post(f"/v1/games/{game['id']}/{action}"))
            await postgres.until_blocked(1)
            move = asyncio.create_task(ada.try_moves(game, flag(x, y)))
            await postgres.until_blocked(2)
        ok(await first)
        assert (await move).status_code == status
        assert (await ada.read(f"/v1/games/{game['id']}"))[field] == value
