import asyncio
import gc

import pytest
from sqlalchemy import literal, select, text

from app.config import Settings
from app.db import Database
from app.db.tables import games
from app.engine import dig, flag, unflag
from app.errors import DatabaseUnavailable, InvalidRequest
from tests.support.api import ok, refusal, running_app

POSITION = {"board": ["1#", "##"], "mines": 1}


async def test_postgresql_urls_work_as_hosts_spell_them(postgres_url):
    address = postgres_url.removeprefix("postgresql://postgres@")
    host = address.partition("/")[0]
    for url in [
        f"postgres://postgres:p%40ss%2Fw%25rd@{address}",
        f"postgresql+asyncpg://postgres@{address}?ssl=disable",
        f"postgresql+psycopg2://postgres@{address}?sslmode=prefer&channel_binding=prefer",
        f"postgresql://postgres@{address}?schema=public&connection_limit=1&pgbouncer=true",
        f"postgresql://postgres@{address}?application_name=a%20b&options=-c%20work_mem%3D8MB",
        f"jdbc:postgresql://{address}?user=postgres&password=secret&ssl=false\n",
        f"postgresql://postgres@{address}?sslaccept=accept_invalid_certs&tcp_user_timeout=9",
        f"postgresql://postgres@{host},{address}?target_session_attrs=read-write",
    ]:
        async with Database(Settings(database_url=url)) as db:
            await db.migrate()


@pytest.mark.parametrize(
    "option", ["sslmode=require", "ssl=true", "sslrootcert=system", "sslaccept=strict"]
)
async def test_a_url_that_requires_tls_never_goes_without(postgres_url, option):
    async with Database(Settings(database_url=f"{postgres_url}?{option}")) as db:
        with pytest.raises(DatabaseUnavailable, match="SSL"):
            await db.migrate()


@pytest.mark.parametrize("password", ["hunter2/x", "hunter2?x", "hunter2#x", "x@hunter2", "1/x"])
def test_a_malformed_url_is_refused_without_quoting_its_password(password):
    with pytest.raises(InvalidRequest, match="percent-encode") as refused:
        Database(Settings(database_url=f"postgres://ada:{password}@127.0.0.1/db"))
    assert "hunter2" not in refused.value.detail


async def test_sqlite_can_be_in_memory_or_in_a_file_of_any_name(tmp_path, clock):
    for url in ["sqlite://", "sqlite+aiosqlite:///:memory:", f"sqlite:///{tmp_path}/100% é.db"]:
        async with running_app(url, clock) as api:
            ada = await api.sign_up()
            await ada.win(await ada.daily(), clock)
            assert (await ada.stats())["games_won"] == 1


async def test_pgbouncers_transaction_pooling_needs_no_setting(postgres, clock):
    async def live(api):
        player = await api.sign_up()
        game = await player.on_layout("*..", "..*")
        for move in [dig(1, 0), flag(0, 0)]:
            ok(await player.try_moves(game, move, key=move.action))
        await player.finish(await player.daily())
        return (await player.read("/v1/leaderboards/streak/me"))["entry"]["value"]

    with postgres.pgbouncer(postgres.create_database()) as url:
        async with running_app(url, clock) as api:
            assert await asyncio.gather(*(live(api) for _ in range(8))) == [1] * 8
        # Other clients share those sessions, so they must be left as they were.
        assert postgres.sql("SHOW statement_timeout;" * 3, url).split() == ["0"] * 3


async def test_a_session_of_our_own_has_limits(postgres_url):
    async with Database(Settings(database_url=postgres_url)) as db, db.write() as connection:
        assert await connection.scalar(text("SHOW statement_timeout")) == "4s"
        assert await connection.scalar(text("SHOW idle_in_transaction_session_timeout")) == "8s"


async def assert_only_the_database_is_away(ada, game):
    for response in await asyncio.gather(
        ada.get("/readyz"), ada.get("/v1/players/me"), ada.try_moves(game, flag(0, 0))
    ):
        assert refusal(response) == (503, "database_unavailable")
        assert int(response.headers["retry-after"]) > 0
    ok(await ada.get("/healthz"))
    ok(await ada.get("/v1/daily"))
    ok(await ada.post("/v1/analysis", json=POSITION))


async def test_a_database_that_is_down_gives_503_until_it_is_back(postgres, postgres_url, clock):
    async with running_app(postgres_url, clock) as api:
        ada = await api.sign_up()
        game = await ada.daily()
        postgres.crash()
        try:
            await assert_only_the_database_is_away(ada, game)
        finally:
            postgres.start()
        assert (await ada.play(game, flag(0, 0)))["version"] == 2
        await api.wait_until_ready()


async def test_a_worker_that_starts_without_its_database_serves_analysis_and_recovers(postgres):
    url = postgres.create_database()
    postgres.crash()
    async with running_app(url) as api:
        try:
            ok(await api.post("/v1/analysis", json=POSITION))
            assert refusal(await api.get("/readyz")) == (503, "database_unavailable")
        finally:
            postgres.start()
        # The server is back but has no tables yet, which must not show as a 500.
        assert (await api.post("/v1/players")).status_code in (201, 503)
        await api.wait_until_ready()
        await api.sign_up()


async def test_connections_that_have_become_read_only_are_all_replaced(postgres):
    url = postgres.create_database()
    name = url.rpartition("/")[2]
    async with Database(Settings(database_url=url)) as db:
        await db.migrate()
    # Sessions keep the setting that they began with, as if they were on the demoted server.
    postgres.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    async with running_app(url) as api:
        for response in await asyncio.gather(*(api.post("/v1/players") for _ in range(3))):
            assert refusal(response) == (503, "database_unavailable")
        await api.read("/v1/leaderboards/wins")
        postgres.sql(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        await asyncio.gather(*(api.sign_up() for _ in range(3)))
        assert await api.rows(text("SHOW transaction_read_only")) == [("off",)]


async def test_a_restart_between_requests_goes_unnoticed(postgres, postgres_url, clock):
    async with running_app(postgres_url, clock) as api:
        ada = await api.sign_up()
        game = await ada.new_game()
        await asyncio.to_thread(postgres.crash)
        await asyncio.to_thread(postgres.start)
        assert (await ada.play(game, flag(0, 0)))["version"] == 2


async def test_a_frozen_database_gives_503_until_it_thaws(postgres, postgres_url, clock):
    async with running_app(postgres_url, clock, database_timeout=2) as api:
        ada = await api.sign_up()
        game = await ada.daily()
        with postgres.frozen():
            async with asyncio.timeout(30):
                await assert_only_the_database_is_away(ada, game)
        assert (await ada.play(game, flag(0, 0)))["version"] == 2


@pytest.mark.parametrize("moves", [[], [dig(1, 0)]], ids=["ready", "playing"])
async def test_a_stuck_lock_gives_503_and_holds_up_no_read(database_url, clock, moves):
    async with (
        running_app(database_url, clock, database_timeout=2) as api,
        Database(Settings(database_url=database_url, database_timeout=60)) as stuck,
    ):
        ada = await api.sign_up()
        game = await ada.play(await ada.on_layout("*..", "..*"), unflag(0, 0), *moves)
        async with stuck.write() as connection:
            await connection.execute(select(games).with_for_update())
            assert refusal(await ada.try_moves(game, flag(0, 0))) == (503, "database_unavailable")
            assert await ada.read(f"/v1/games/{game['id']}") == game
        assert (await ada.play(game, flag(0, 0)))["version"] == game["version"] + 1


async def test_busy_writers_take_turns(sqlite_url):
    async def write(db, name):
        for _ in range(5):
            async with db.write() as connection:
                order.append(await connection.scalar(select(literal(name))))

    order = []
    async with Database(Settings(database_url=sqlite_url)) as db:
        await db.migrate()
        await asyncio.gather(*(write(db, name) for name in "abc"))
    assert "".join(order) == "abc" * 5


# Cancelled while it opens a file, aiosqlite leaves the closing to Python, which warns since 3.13.
@pytest.mark.filterwarnings("ignore:unclosed database:ResourceWarning")
async def test_requests_that_are_cancelled_give_their_connections_back(database_url, clock):
    async with running_app(database_url, clock, database_pool_size=1) as api:
        ada = await api.sign_up()
        game = await ada.new_game()
        for step in range(40):
            request = asyncio.create_task(ada.try_moves(game, flag(0, 0)))
            await asyncio.sleep(step / 10_000)
            request.cancel()
            await asyncio.wait([request])
        assert (await ada.play(game, flag(0, 0)))["version"] == 2
    del request
    gc.collect()  # Or those warnings would fall on a later test.


async def test_sessions_that_the_server_ends_give_503_and_never_500(postgres, postgres_url, clock):
    """As in a fast shutdown or a failover, at whatever point each request has reached."""
    end_sessions = """
        SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid();
        SELECT pg_sleep(0.05);
    """
    async with running_app(postgres_url, clock) as api:
        ada = await api.sign_up()
        games = [await ada.on_layout("*..", "..*") for _ in range(4)]
        for game in games[:2]:
            await ada.play(game, dig(1, 0))
        ending = asyncio.create_task(
            asyncio.to_thread(postgres.sql, end_sessions * 50, postgres_url)
        )
        statuses = set()

        async def play(game):
            while not ending.done():
                statuses.add((await ada.try_moves(game, flag(0, 0), unflag(0, 0))).status_code)
                statuses.add((await ada.get("/v1/players/me")).status_code)

        await asyncio.gather(ending, *map(play, games))
        assert statuses <= {200, 503}
        ok(await ada.try_moves(games[0], flag(0, 0)))
