"""What the migrations work out from a first release's rows, at the edges of their SQL."""

from datetime import datetime, timedelta

import pytest
from sqlalchemy.exc import IntegrityError

from app.db.tables import mode_totals
from tests.support.api import running_app
from tests.support.filling import Filler, client, player_id

# When a game ended, and its ISO week.
ENDS = {
    "2026-01-04 23:59:59.999999": "2026-W01",
    "2026-01-05 00:00:00.000999": "2026-W02",
    "2027-01-03 12:00:00.500000": "2026-W53",
    "2029-12-31 00:00:00.000000": "2030-W01",
}


@pytest.fixture
async def filler(request, blank_database_url):
    is_sqlite = blank_database_url.startswith("sqlite")
    filler = Filler(blank_database_url, None if is_sqlite else request.getfixturevalue("postgres"))
    await filler.create_first_tables()
    return filler


async def test_old_wins_are_in_their_iso_weeks_with_their_exact_times(filler):
    filler.add_players(len(ENDS))
    filler.add_won_games(len(ENDS), player="n")
    zone = "" if filler.url.startswith("sqlite") else "Z"
    for number, end in enumerate(ENDS):
        start = datetime.fromisoformat(end) - timedelta(microseconds=12_345_999)
        filler.run(f"""
            UPDATE games SET started_at = '{start:%F %T.%f}{zone}', finished_at = '{end}{zone}'
            WHERE player_id = '{player_id(number)}'
        """)
    await filler.migrate()
    async with running_app(filler.url) as api:
        for number, week in enumerate(ENDS.values()):
            for name, value in [("beginner", 12_345), ("wins", 1)]:
                [entry] = await api.read_all(f"/v1/leaderboards/{name}", period=week)
                assert (entry["player"]["id"], entry["value"]) == (player_id(number), value)

        as_release_1_0_does = mode_totals.insert().values(
            player_id=player_id(0), mode="expert", played=1, won=1
        )
        with pytest.raises(IntegrityError):
            async with api.db.write() as connection:
                await connection.execute(as_release_1_0_does)


async def test_a_long_old_leaderboard_gives_exact_ranks(filler):
    filler.add_players(2500)
    filler.add_scores(2500, "expert", "n")
    filler.run(f"UPDATE scores SET hidden = true WHERE player_id = '{player_id(7)}'")
    tokens = {number: filler.add_token(number) for number in (999, 1000, 1001, 1002, 2499)}
    await filler.migrate()
    async with running_app(filler.url) as api:
        for number, token in tokens.items():
            place = await client(api, number, token).read("/v1/leaderboards/expert/me")
            assert (place["entry"]["rank"], place["total"]) == (number, 2499)


async def test_old_ranked_wins_set_speed_and_flagless_but_no_efficiency(filler):
    filler.add_players(1200)
    filler.add_won_games(2400, player="n % 1200")  # Of 3BV 11, in `10 + n % 50` seconds.
    filler.run(f"UPDATE players SET hidden = true WHERE id = '{player_id(0)}'")
    filler.run(f"UPDATE games SET unranked_reason = 'hint' WHERE player_id = '{player_id(1)}'")
    token = filler.add_token(1199)
    await filler.migrate()
    async with running_app(filler.url) as api:
        slowest = client(api, 1199, token)
        for by, value in ("speed", 186), ("flagless", 59_000):
            place = await slowest.read("/v1/leaderboards/beginner/me", by=by, period="2026-01")
            entry = place["entry"]
            assert (entry["value"], entry["rank"], place["total"]) == (value, 1198, 1198)
        [record] = (await slowest.read("/v1/players/me/records"))["items"]
        assert (record["started"], record["best_speed"]) == (0, 0.186)
        assert record["best_efficiency"] is None


async def test_an_old_unfinished_game_stays_unranked_and_is_no_fair_game(filler):
    filler.add_players(1)
    filler.add_won_games(2, player="0")
    filler.run("UPDATE games SET status = 'playing', finished_at = NULL")
    filler.run(f"UPDATE games SET no_guess = true WHERE id = '{player_id(0)}'")
    token = filler.add_token(0)
    await filler.migrate()
    async with running_app(filler.url) as api:
        player = client(api, 0, token)
        for rules, reason in ("no_guess", "no_guess"), ("standard", None):
            [game] = await player.read_all("/v1/games", rules=rules)
            assert (game["unranked_reason"], game["fair"]) == (reason, None)
