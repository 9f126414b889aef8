import os
from pathlib import Path

import pytest
import yaml

from app.cli import main
from app.config import Settings


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in list(os.environ):
        if name.startswith("MINESWEEPER_") or name == "DATABASE_URL":
            monkeypatch.delenv(name)


def test_our_own_database_url_wins_over_the_hosts(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://host/theirs")
    assert Settings().database_url == "postgres://host/theirs"
    monkeypatch.setenv("MINESWEEPER_DATABASE_URL", "postgres://host/ours")
    assert Settings().database_url == "postgres://host/ours"


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("rate_limits", "off", False),
        ("host_key", "", None),
        (
            "cors_origins",
            "https://A.test/, http://b.test:81",
            ["https://a.test", "http://b.test:81"],
        ),
        ("cors_origins", "off", []),
        ("trusted_proxies", "10.1.2.3/8,::1", ["10.0.0.0/8", "::1/128"]),
        ("redis_url", "unix://:a%2Fb@/run/redis.sock?db=1", "unix://:a%2Fb@/run/redis.sock?db=1"),
        (
            "redis_url",
            "rediss://:a@b@[::1]?ssl_cert_reqs=none",
            "rediss://:a@b@[::1]?ssl_cert_reqs=none",
        ),
        ("log_level", "WARNING", "warning"),
    ],
)
def test_settings_are_read_as_operators_write_them(monkeypatch, name, text, value):
    monkeypatch.setenv(f"MINESWEEPER_{name.upper()}", text)
    assert getattr(Settings(), name) == value


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("MINESWEEPER_RATE_LIMITS", "maybe"),
        ("MINESWEEPER_CORS_ORIGINS", "example.com"),
        ("MINESWEEPER_TRUSTED_PROXIES", "nginx"),
        ("MINESWEEPER_REDIS_URL", "user:hunter2@localhost"),
        ("MINESWEEPER_REDIS_URL", "redis://:hunter2/x@localhost"),
        ("MINESWEEPER_REDIS_URL", "redis://:123#hunter2@localhost"),
        ("MINESWEEPER_REDIS_URL", "redis://:1?hunter2@localhost"),
        ("MINESWEEPER_REDIS_URL", "redis://user:hunter2"),
        ("MINESWEEPER_REDIS_URL", "redis://:hunter2@localhost?no_such_option=1"),
        ("MINESWEEPER_SOLVER_THREADS", "0"),
    ],
)
def test_a_bad_setting_stops_the_server_and_is_named(monkeypatch, capsys, name, text):
    monkeypatch.setenv(name, text)
    assert main(["serve"]) == 1
    message = capsys.readouterr().err
    assert message.startswith(f"minesweeper: {name}: ")
    assert "hunter2" not in message


def test_every_setting_is_documented():
    page = (Path(__file__).parents[1] / "docs/operations.md").read_text(encoding="utf-8")
    assert [name for name in Settings.model_fields if f"_{name.upper()}`" not in page] == []


def test_compose_passes_on_every_setting_and_keeps_its_database_off_the_network():
    """A setting that it does not list would be ignored in silence."""
    services = yaml.safe_load((Path(__file__).parents[1] / "compose.yaml").read_bytes())["services"]
    names = {f"MINESWEEPER_{name.upper()}" for name in Settings.model_fields}
    assert names - services["api"]["environment"].keys() == set()
    assert services["postgres"]["network_mode"] == "none"
