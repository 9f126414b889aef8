"""What one player can make the database hold."""

import asyncio

from sqlalchemy import func, select

from app.db.tables import click_log
from app.engine import dig, flag, unflag
from tests.support.api import ok, refusal, running_app


async def test_a_stored_answer_is_small_on_any_board_and_replays_whole(ada, clock):
    game = await ada.new_game("custom", width=200, height=200, mines=6000, seed="a")
    state = await ada.state(game)
    y, x = divmod(state.layout.numbers.index(b"*"), 200)
    zero = next(
        i for i, number in enumerate(state.layout.numbers) if number == 48 != state.cells[i]
    )
    requests = [
        [unflag(x, y)],
        [dig(zero % 200, zero // 200), flag(x, y)],
        [flag(x, y)],
        [unflag(x, y), dig(x, y)],
    ]

    async def send_all():
        clock.advance(seconds=1)
        return [ok(await ada.try_moves(game, *each, key=str(n))) for n, each in enumerate(requests)]

    first = await send_all()
    assert [bool(answer["changes"]) for answer in first] == [False, True, False, True]
    assert await send_all() == first
    [(largest,)] = await ada.rows(select(func.max(func.length(click_log.c.receipt))))
    assert largest < 400


async def test_moves_sent_at_once_to_a_large_board_are_all_kept(ada):
    game = await ada.new_game("custom", width=100, height=100, mines=100)
    await asyncio.gather(*(ada.play(game, flag(x, 0)) for x in range(5)))
    assert (await ada.read(f"/v1/games/{game['id']}"))["board"][0].startswith("FFFFF#")


async def test_unfinished_games_and_open_challenges_are_limited(database_url, clock):
    async with running_app(database_url, clock, max_unfinished_games=3) as api:
        ada = await api.sign_up()
        challenge, *_ = [await ada.new_challenge() for _ in range(3)]
        daily, key = await ada.daily(), {"Idempotency-Key": "k"}
        first = ok(await ada.post("/v1/games", json={"mode": "expert"}, headers=key))
        made = await asyncio.gather(
            *(ada.post("/v1/games", json={"mode": "expert"}) for _ in "abc")
        )
        assert sorted(each.status_code for each in made) == [201, 409, 409]
        for path, body in [
            ("games", {"mode": "beginner"}),
            ("daily/2026-06-16/games", None),
            ("daily/spares", {"days": 1}),
            (f"challenges/{challenge['id']}/games", None),
            ("challenges", {"mode": "beginner"}),
        ]:
            assert refusal(await ada.post(f"/v1/{path}", json=body)) == (409, "too_many_games")
        assert ok(await ada.post("/v1/games", json={"mode": "expert"}, headers=key)) == first
        assert await ada.daily() == daily

        await ada.resign(first)
        await ada.new_game()
        clock.advance(days=7)
        await ada.new_challenge()
