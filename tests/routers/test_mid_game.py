"""Changes that arrive at the same time, and the groups in which they are committed."""

import asyncio
from contextlib import contextmanager

from sqlalchemy import Engine, event, select

from app.config import Settings
from app.db import Database
from app.db.tables import games, players
from app.engine import dig, flag, unflag
from app.services.games import steps
from tests.support.api import ok, refusal, running_app


async def in_play(player):
    """Every safe cell touches a mine, so each dig opens one cell."""
    return await player.play(await player.on_layout("." * 12, "*" * 12), dig(0, 0))


@contextmanager
def commits():
    committed = []

    def count(connection):
        committed.append(connection)

    event.listen(Engine, "commit", count)
    try:
        yield committed
    finally:
        event.remove(Engine, "commit", count)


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


async def test_changes_that_wait_together_are_committed_together(api, ada):
    played = [await in_play(ada) for _ in range(20)]
    with commits() as committed:
        answers = await asyncio.gather(*(ada.play(game, flag(0, 1)) for game in played))
    assert [(each["id"], each["version"]) for each in answers] == [(g["id"], 3) for g in played]
    assert 0 < len(committed) < 10


async def test_each_change_of_a_group_gets_its_own_answer(api, ada, monkeypatch):
    bob, gone = await api.sign_up(), await api.sign_up()
    good, off, won, repeated, faulty, hers = [await in_play(ada) for _ in range(6)]
    first = ok(await ada.try_moves(repeated, flag(0, 1), key="k"))
    theirs = await in_play(gone)
    [token] = await gone.read_all("/v1/players/me/tokens")
    await gone.delete(f"/v1/players/me/tokens/{token['id']}")

    async def send(*extra):
        responses = await asyncio.gather(
            ada.try_moves(good, flag(0, 1)),
            ada.try_moves(off, flag(0, 2)),
            ada.try_moves(repeated, flag(0, 1), key="k"),
            bob.try_moves(hers, flag(0, 1)),
            gone.try_moves(theirs, flag(0, 1)),
            *extra,
        )
        assert responses[2].json() == first
        return [each.status_code for each in responses]

    winning = ada.try_moves(won, *(dig(x, 0) for x in range(12)))
    assert await send(winning) == [200, 422, 200, 404, 401, 200]
    step = steps.step
    monkeypatch.setattr(
        steps, "step", lambda game, *rest: 1 / 0 if game.id == faulty["id"] else step(game, *rest)
    )
    assert await send(ada.try_moves(faulty, flag(0, 1))) == [200, 422, 200, 404, 401, 500]
    assert (await ada.read(f"/v1/games/{hers['id']}"))["version"] == 2


async def test_a_held_lock_stalls_only_the_changes_that_need_it(postgres, postgres_url):
    settings = Settings(database_url=postgres_url, database_timeout=60)
    async with running_app(postgres_url) as api, Database(settings) as db:
        ada = await api.sign_up()
        held, free = await in_play(ada), await in_play(ada)
        nearly_won = await ada.on_layout("*.")
        async with db.write() as blocker:
            await blocker.execute(select(games).filter_by(id=held["id"]).with_for_update())
            await blocker.execute(select(players).with_for_update(key_share=True))
            moves = [asyncio.create_task(ada.play(held, flag(x, 1))) for x in range(12)]
            win = asyncio.create_task(ada.play(nearly_won, dig(1, 0)))
            await postgres.until_blocked(1)
            assert (await ada.play(free, flag(0, 1)))["version"] == 3
            assert not any(each.done() for each in [*moves, win])
        assert (await win)["status"] == "won"
        assert sorted(each["version"] for each in await asyncio.gather(*moves)) == [*range(3, 15)]
