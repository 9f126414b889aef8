import signal
from contextlib import asynccontextmanager

import httpx
import pytest

from tests.support.api import refusal, running_app
from tests.support.programs import free_port
from tests.support.redis import RedisServer

PATH = "/v1/daily"


def limited_app(clock, database_url="sqlite://", **settings):
    return running_app(database_url, clock, rate_limits=True, requests_per_minute=3, **settings)


def client_at(api, address, **options):
    transport = httpx.ASGITransport(api.app, client=(address, 1))
    return httpx.AsyncClient(transport=transport, base_url="http://test", **options)


async def allowed(client, tries=5, **options):
    """How many of these requests get through."""
    statuses = [(await client.get(PATH, **options)).status_code for _ in range(tries)]
    assert set(statuses) <= {200, 429}
    return statuses.count(200)


async def test_requests_past_the_limit_wait_for_the_next_window(clock):
    async with limited_app(clock) as api:
        assert await allowed(api) == 3
        clock.advance(seconds=20)
        response = await api.get(PATH, headers={"Origin": "https://game.test"})
        assert refusal(response) == (429, "rate_limited")
        assert response.headers["retry-after"] == "40"
        assert "Retry-After" in response.headers["access-control-expose-headers"]
        assert (await api.get("/healthz")).is_success
        clock.advance(seconds=40)
        assert await allowed(api) == 3


async def test_limits_can_be_turned_off(clock):
    async with running_app("sqlite://", clock, rate_limits=False, requests_per_minute=3) as api:
        assert await allowed(api) == 5


async def test_sign_ups_are_limited_by_address_whatever_the_token(clock):
    async with limited_app(clock, signups_per_hour=2) as api:
        await api.sign_up()
        player = await api.sign_up()
        response = await player.post("/v1/players", json={})
        assert refusal(response) == (429, "rate_limited")
        assert response.headers["retry-after"] == "3600"
        assert await allowed(api) == 3
        assert (await client_at(api, "192.0.2.1").post("/v1/players", json={})).is_success


async def test_a_player_has_one_allowance_of_their_own_for_all_their_tokens(clock):
    async with limited_app(clock) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        assert await allowed(api) == 3
        second = (await ada.post("/v1/players/me/tokens")).json()["token"]
        assert await allowed(api, headers={"Authorization": f"Bearer {second}"}) == 2
        assert await allowed(ada) == 0
        assert await allowed(bo) == 3


async def test_made_up_tokens_count_against_their_address(clock):
    async with limited_app(clock) as api:
        tokens = [b"a", b"b", b"\xff", b"", b"c" * 5000]
        passed = [await allowed(api, 1, headers={"Authorization": b"Bearer " + t}) for t in tokens]
    assert passed == [1, 1, 1, 0, 0]


async def test_analysis_with_a_token_does_not_need_the_database(clock, postgres, postgres_url):
    async with limited_app(clock, postgres_url) as api:
        player = await api.sign_up()
        await api.wait_until_ready()
        with postgres.frozen():
            response = await player.post("/v1/analysis", json={"board": ["1#"], "mines": 1})
    assert response.status_code == 200


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
    ],
)
async def test_an_allowance_belongs_to_a_subscriber(clock, first, second, shared):
    async with limited_app(clock) as api:
        await allowed(client_at(api, first))
        assert await allowed(client_at(api, second)) == (0 if shared else 3)


@pytest.mark.parametrize(
    ("peer", "forwarded", "believed"),
    [
        ("10.0.0.1", "192.0.2.{}", True),
        ("10.0.0.1", "192.0.2.{}, 10.0.0.2", True),
        ("::ffff:10.0.0.1", "192.0.2.{}, ::ffff:10.0.0.2", True),
        ("172.16.0.1", "192.0.2.{}", True),
        ("::ffff:198.51.100.1", "192.0.2.{}", False),
        ("10.0.0.1", "192.0.2.{}, 198.51.100.1", False),  # The client wrote the first itself.
        ("10.0.0.1", "made-up-{}", False),
        ("198.51.100.1", "192.0.2.{}", False),
        ("127.0.0.1", "192.0.2.{}", False),
    ],
)
async def test_forwarded_addresses_are_believed_only_from_trusted_proxies(
    clock, peer, forwarded, believed
):
    async with limited_app(clock, trusted_proxies="10.0.0.0/8,::ffff:172.16.0.1") as api:
        client = client_at(api, peer)
        await allowed(client, headers={"X-Forwarded-For": forwarded.format(1)})
        passed = await allowed(client, headers={"X-Forwarded-For": forwarded.format(2)})
    assert passed == (3 if believed else 0)


@pytest.fixture
def redis_server(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@asynccontextmanager
async def two_replicas(clock, redis_server):
    async with (
        limited_app(clock, redis_url=redis_server.url) as one,
        limited_app(clock, redis_url=redis_server.url) as other,
    ):
        yield one, other


async def test_replicas_share_their_limits_through_redis(clock, redis_server):
    async with two_replicas(clock, redis_server) as (one, other):
        assert (await allowed(one, 2), await allowed(other)) == (2, 1)
        assert 0 < int((await one.get(PATH)).headers["retry-after"]) <= 60


async def test_without_redis_each_replica_limits_by_itself_until_it_is_back(clock, redis_server):
    async with two_replicas(clock, redis_server) as (one, other):
        assert await allowed(one, 2) == 2
        redis_server.kill()
        assert (await allowed(one), await allowed(other)) == (1, 3)
        redis_server.start()
        clock.advance(minutes=1)
        assert (await allowed(one, 2), await allowed(other)) == (2, 1)


async def test_a_frozen_redis_does_not_freeze_requests(clock, redis_server):
    async with limited_app(clock, redis_url=redis_server.url) as api:
        assert await allowed(api, 1) == 1
        redis_server.process.send_signal(signal.SIGSTOP)
        assert await allowed(api) == 2


@pytest.mark.parametrize(
    ("options", "password", "warning"),
    [
        ([], "", None),
        (["--cluster-enabled", "yes", "--cluster-port", str(free_port())], "", "Redis Cluster"),
        ([], ":hunter2@", "Redis failed (AuthenticationError)"),
        # This server's error quotes the command, password and all.
        (["--rename-command", "AUTH", ""], ":hunter2@", "Redis failed"),
    ],
)
async def test_the_start_says_what_is_wrong_with_redis_but_never_its_password(
    clock, tmp_path, caplog, options, password, warning
):
    with RedisServer(tmp_path, *options) as server:
        async with limited_app(clock, redis_url=server.url.replace("//", f"//{password}")) as api:
            assert warning in caplog.text if warning else not caplog.text
            assert await allowed(api) == 3
    assert "hunter2" not in caplog.text
