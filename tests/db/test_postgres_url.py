"""The options of a PostgreSQL URL, against a real server with TLS."""

import asyncio
import subprocess

import pytest
from sqlalchemy import text

from app.config import Settings
from app.db import Database
from app.errors import DatabaseUnavailable, InvalidRequest
from tests.support.api import running_app
from tests.support.programs import require, wait_until


@pytest.fixture(scope="module")
def certificate(postgres):
    with postgres.with_tls() as certificate:
        yield certificate


async def is_encrypted(url):
    async with Database(Settings(database_url=url)) as db:
        await db.migrate()
        async with db.read() as connection:
            ours = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
            return await connection.scalar(text(ours))


@pytest.mark.parametrize(
    "options",
    [
        "sslrootcert=system",
        "sslmode=require&sslrootcert=system",
        "sslaccept=strict",
        "ssl=true",
        "ssl",
    ],
)
async def test_the_systems_authorities_must_vouch_for_the_hosts_name(
    postgres_url, certificate, monkeypatch, options
):
    url = f"{postgres_url}?{options}"
    with pytest.raises(DatabaseUnavailable, match="certificate verify failed"):
        await is_encrypted(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert await is_encrypted(url)
    with pytest.raises(DatabaseUnavailable, match="mismatch"):
        await is_encrypted(url.replace("127.0.0.1", "localhost"))


@pytest.mark.parametrize("options", ["sslmode=verify-full&sslrootcert", "sslaccept=strict&sslcert"])
async def test_an_authority_can_be_named_by_its_file(postgres_url, certificate, caplog, options):
    assert await is_encrypted(f"{postgres_url}?{options}={certificate}")
    assert not caplog.text


@pytest.mark.parametrize(
    "options",
    [
        "channel_binding=require",
        "channelBinding=require&sslmode=require",
        "gssencmode=require",
        "gssEncMode=require",
        "require_auth=scram-sha-256",
        "requirepeer=postgres",
        "requiressl=1",
        "sslcertmode=require",
        "sslcrldir=revoked",
        "sslidentity=client.p12",
        "sslsni=0",
        "sslaccept=Strict",
        "ssl=true&sslmode=prefer",
        "ssl=require&sslmode=disable",
        "sslrootcert=ca.pem",
        "sslrootcert=absent.pem&sslmode=verify-full",
        "sslrootcert=ca.pem&sslmode=disable",
        "sslcert=client.pem&sslmode=disable",
        "sslcrl=revoked.pem",
        "sslcrl=revoked.pem&sslmode=require",
        "ssl_min_protocol_version=TLSv1.3",
    ],
)
def test_security_that_cannot_be_applied_stops_the_start(
    postgres_url, minesweeper, options, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for name in "ca.pem", "client.pem", "revoked.pem":
        (tmp_path / name).touch()
    status, printed = minesweeper(f"{postgres_url}?{options}", "migrate")
    assert (status, printed.count("\n")) == (1, 1)
    assert f"option {options.partition('=')[0]} " in printed
    assert "sslmode=verify-full" in printed


def test_so_does_security_that_the_environment_or_a_service_file_asks_for(
    postgres, postgres_url, minesweeper, monkeypatch, tmp_path
):
    place = f"host=127.0.0.1\nport={postgres.port}\nuser=postgres\ndbname=absent"
    (tmp_path / "services").write_text(f"[plain]\n{place}\n[bound]\nchannel_binding=require")
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    name = postgres_url.rpartition("/")[2]
    assert minesweeper(f"postgres:///{name}?service=plain", "migrate")[0] == 0
    assert "channel_binding" in minesweeper(f"{postgres_url}?service=bound", "migrate")[1]
    assert "service typo" in minesweeper(f"{postgres_url}?service=typo", "migrate")[1]
    monkeypatch.setenv("PGGSSENCMODE", "require")
    assert "gssencmode" in minesweeper(postgres_url, "migrate")[1]


async def test_an_unknown_option_is_refused_by_name(postgres_url):
    with pytest.raises(DatabaseUnavailable, match="sslfactory"):
        await is_encrypted(f"{postgres_url}?sslfactory=x")


async def test_the_systems_authorities_go_with_a_revocation_list_and_a_tls_version(
    postgres, postgres_url, certificate, monkeypatch, tmp_path
):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    url = f"{postgres_url}?sslrootcert=system"
    (tmp_path / "index").touch()
    (tmp_path / "ca.cnf").write_text("[ca]\ndefault_ca=x\n[x]\ndatabase=index\ndefault_md=sha256")
    authority = [require("openssl"), "ca", "-config", "ca.cnf", "-cert", certificate]
    authority += ["-keyfile", certificate.with_suffix(".key")]
    for step in ["-revoke", certificate], ["-gencrl", "-crldays", "1", "-out", "crl"]:
        await asyncio.to_thread(subprocess.check_call, authority + step, cwd=tmp_path)
    with pytest.raises(DatabaseUnavailable, match="revoked"):
        await is_encrypted(f"{url}&sslcrl={tmp_path / 'crl'}")

    def serve_up_to(version):
        postgres.sql(f"ALTER SYSTEM SET ssl_max_protocol_version = '{version}'")
        postgres.sql("SELECT pg_reload_conf()")
        wait_until(lambda: postgres.sql("SHOW ssl_max_protocol_version").strip() == version, "it")

    serve_up_to("TLSv1.2")
    try:
        assert await is_encrypted(f"{url}&ssl_min_protocol_version=TLSv1.2")
        with pytest.raises(DatabaseUnavailable):
            await is_encrypted(f"{url}&ssl_min_protocol_version=TLSv1.3")
    finally:
        serve_up_to("")


async def test_hostaddr_is_where_to_connect_and_host_is_whom_to_expect(
    postgres, postgres_url, certificate
):
    name = postgres_url.rpartition("/")[2]
    misnamed = f"{postgres_url.replace('127.0.0.1', 'db.invalid')}?hostaddr=127.0.0.1"
    assert await is_encrypted(misnamed)
    assert await is_encrypted(
        f"postgres://postgres@/{name}?hostaddr=127.0.0.1&port={postgres.port}"
    )
    verified = f"sslmode=verify-full&sslrootcert={certificate}"
    with pytest.raises(DatabaseUnavailable, match=r"not valid for 'db\.invalid'"):
        await is_encrypted(f"{misnamed}&{verified}")
    # Another spelling of the same address, which the certificate does not have.
    assert await is_encrypted(f"{postgres_url}?hostaddr=127.1&{verified}")
    with pytest.raises(InvalidRequest, match="as many"):
        await is_encrypted(f"{postgres_url}?hostaddr=127.0.0.1,127.0.0.1")


async def test_the_query_wins_over_the_address(postgres):
    query = f"host=127.0.0.1&port={postgres.port}&user=postgres&dbname=template1"
    settings = Settings(database_url=f"postgres://ada@localhost/other?{query}")
    async with Database(settings) as db, db.read() as connection:
        assert await connection.scalar(text("SELECT current_database()")) == "template1"


SCHEMAS_IN_USE = "SELECT schemaname FROM pg_tables WHERE tablename IN ('games', 'alembic_version')"


@pytest.mark.parametrize("option", ["schema", "currentSchema"])
async def test_a_schema_keeps_its_capitals(postgres, option):
    url = postgres.create_database()
    postgres.sql('CREATE SCHEMA "Mines"; CREATE SCHEMA mines', url)
    for _ in range(2):
        async with running_app(f"{url}?{option}=Mines") as api:
            await (await api.sign_up()).new_game()
    assert postgres.sql(SCHEMAS_IN_USE, url).split() == ["Mines"] * 2


def test_tables_that_were_put_in_the_lower_case_schema_are_not_left_behind(postgres, minesweeper):
    url = postgres.create_database()
    assert minesweeper(f"{url}?schema=mines", "migrate")[0] == 0
    status, printed = minesweeper(f"{url}?schema=Mines", "migrate")
    assert status == 1
    assert "Write schema=mines" in printed


async def test_a_schema_holds_behind_pgbouncer_and_reaches_no_other_client(postgres, clock):
    async def play(api):
        player = await api.sign_up()
        await player.finish(await player.daily())
        return (await player.stats())["games_won"]

    direct = postgres.create_database()
    with postgres.pgbouncer(direct) as url:
        async with (
            running_app(f"{url}?schema=My%20Mines", clock) as ours,
            running_app(url, clock) as theirs,
        ):
            assert await asyncio.gather(*map(play, [ours] * 3 + [theirs] * 2)) == [1] * 5
        assert postgres.sql("SHOW search_path;" * 3, url).splitlines() == ['"$user", public'] * 3
    counts = 'SELECT count(*) FROM "My Mines".players; SELECT count(*) FROM public.players'
    assert postgres.sql(counts, direct).split() == ["3", "2"]
