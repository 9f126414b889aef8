"""Ranks from ranges against a sorted list, with ranges so small that they split and join often."""

import asyncio
import random
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select

from app.db.tables import score_changes, score_ranges
from app.services import accounts, leaderboards
from app.services.leaderboards import WINS, Score
from tests.support.api import running_app


class Crowd:
    def __init__(self, api, clock):
        self.api, self.now, self.rng = api, clock(), random.Random(1)
        self.players, self.wins, self.hidden = {}, {}, set()

    async def join(self, count):
        for _ in range(count):
            player = await self.api.sign_up()
            self.players[player.id] = player

    async def act(self, player_id):
        """Mostly a win, at one of so few moments that many tie in value and in time."""
        async with self.api.db.write() as connection:
            account = await accounts.lock(connection, player_id)
            if self.rng.random() < 0.15:
                await leaderboards.set_hidden(connection, account, hidden=not account.hidden)
                await accounts.store.save(connection, replace(account, hidden=not account.hidden))
                self.hidden ^= {player_id}
            else:
                at = self.now + timedelta(seconds=self.rng.randrange(3))
                await leaderboards.add_scores(connection, account, [Score(WINS, 1, at)])
                wins, latest = self.wins.get(player_id, (0, at))
                self.wins[player_id] = (wins + 1, max(at, latest))

    async def check(self):
        shown = self.wins.keys() - self.hidden
        order = sorted(shown, key=lambda each: (-self.wins[each][0], self.wins[each][1], each))
        entries = await self.api.read_all("/v1/leaderboards/wins", limit=7)
        assert [(each["rank"], each["player"]["id"]) for each in entries] == list(
            enumerate(order, 1)
        )
        for player_id in self.rng.sample(order, 3):
            place = await self.players[player_id].read("/v1/leaderboards/wins/me")
            assert (place["entry"]["rank"], place["total"]) == (
                order.index(player_id) + 1,
                len(order),
            )


@pytest.fixture
def crowd(api, clock, monkeypatch):
    monkeypatch.setattr("app.services.leaderboards.ranks.RANGE_SIZE", 4)
    monkeypatch.setattr("app.services.leaderboards.ranks._CHANGES_AT_ONCE", 15)
    return Crowd(api, clock)


async def test_ranks_hold_before_during_and_after_tidying(api, crowd):
    await crowd.join(40)
    for number in range(8):
        acts = [crowd.act(each) for each in crowd.rng.sample(sorted(crowd.players), 20)]
        tidyings = [leaderboards.tidy_ranges(api.db) for _ in range(number % 3)]
        await asyncio.gather(*acts[:10], *tidyings, *acts[10:])
        await crowd.check()
    await leaderboards.tidy_ranges(api.db)
    await crowd.check()
    sizes = [size for (size,) in await api.rows(select(score_ranges.c.size))]
    assert len(sizes) >= 3
    assert 1 <= min(sizes) <= max(sizes) <= 8

    for player in crowd.players.values():
        await player.delete("/v1/players/me")
    await leaderboards.tidy_ranges(api.db)
    assert (await api.rows(select(score_ranges)), await api.rows(select(score_changes))) == ([], [])


async def test_one_players_win_does_not_wait_for_anothers(postgres_url, clock):
    async with running_app(postgres_url, clock) as api:
        slow, quick = await api.sign_up(), await api.sign_up()
        async with api.db.write() as held:
            boards = leaderboards.Leaderboard.in_every_period("wins", clock())
            scores = [Score(board, 1, clock()) for board in boards]
            await leaderboards.add_scores(held, await accounts.lock(held, slow.id), scores)
            await quick.win(await quick.new_game(), clock)
            await leaderboards.tidy_ranges(api.db)
        assert (await quick.read("/v1/leaderboards/wins/me"))["entry"]["rank"] == 2
