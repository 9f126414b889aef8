"""Options that ask for security, against a real server with TLS."""

import pytest
from sqlalchemy import text

from app.config import Settings
from app.db import Database
from app.errors import DatabaseUnavailable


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
    "options", ["sslrootcert=system", "sslmode=require&sslrootcert=system", "sslaccept=strict"]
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
    "option", ["channel_binding=require", "gssencmode=require", "ssl=true", "sslrootcert=ca.pem"]
)
def test_security_that_is_not_given_is_named_in_a_warning(option, caplog):
    Database(Settings(database_url=f"postgres://127.0.0.1/db?{option}"))
    [warning] = caplog.messages
    assert warning.startswith(option.partition("=")[0])


@pytest.mark.parametrize("name", ["require_auth", "sslcrldir", "sslidentity"])
async def test_an_unknown_option_is_refused_by_name(postgres_url, name):
    with pytest.raises(DatabaseUnavailable, match=name):
        await is_encrypted(f"{postgres_url}?{name}=x")
