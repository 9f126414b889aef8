"""Settings, read from `MINESWEEPER_*` environment variables. docs/operations.md lists them."""

import re
from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated, Literal

from pydantic import AliasChoices, BeforeValidator, Field, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

# An @ after the host shows that the password has an unescaped / ? or #. A parser would then take a
# piece of it for the host or the port, and quote that in its errors.
_REDIS_URL = re.compile(r"(rediss?|unix)://[^/?#]*([/?][^@#]*)?")


def _split_commas(value: object) -> object:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


CommaSeparated = Annotated[list[str], NoDecode, BeforeValidator(_split_commas)]
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)]


class Settings(BaseSettings):
    # Empty means unset, which is how Compose and most hosts pass on a variable that is missing.
    model_config = SettingsConfigDict(
        env_prefix="MINESWEEPER_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    database_url: str = Field(
        default="sqlite:///minesweeper.db",
        validation_alias=AliasChoices("MINESWEEPER_DATABASE_URL", "database_url"),
        repr=False,
    )
    database_pool_size: PositiveInt = 8
    database_timeout: float = Field(default=4, gt=0, le=3600)

    daily_secret: SecretStr | None = None
    offline_daily: bool = False
    daily_no_guess: bool = False

    host_key: SecretStr | None = None
    host_key_previous: SecretStr | None = None
    guests: bool = True

    max_unfinished_games: PositiveInt = 1000
    max_streams: PositiveInt = 4000
    max_sockets: PositiveInt = 10_000

    cors_origins: CommaSeparated = ["*"]
    trusted_proxies: CommaSeparated = []

    rate_limits: bool = True
    signups_per_hour: PositiveInt = 600
    requests_per_minute: PositiveInt = 30_000
    redis_url: str | None = Field(default=None, repr=False)

    solver_threads: PositiveInt = 2
    solver_queue: PositiveInt = 128

    log_level: LogLevel = "info"

    @field_validator("cors_origins")
    @classmethod
    def _as_browsers_send_them(cls, origins: list[str]) -> list[str]:
        if origins == ["off"]:
            return []
        for origin in origins:
            if origin != "*" and "://" not in origin:
                raise ValueError(f"{origin!r} needs its scheme, as in https://example.com")
        return [origin.rstrip("/").lower() for origin in origins]

    @field_validator("trusted_proxies")
    @classmethod
    def _as_networks(cls, proxies: list[str]) -> list[str]:
        return [str(ip_network(proxy, strict=False)) for proxy in proxies]

    @field_validator("redis_url")
    @classmethod
    def _as_redis_reads_it(cls, url: str | None) -> str | None:
        if url is None:
            return None
        from redis.asyncio import BlockingConnectionPool

        if _REDIS_URL.fullmatch(url := url.strip()):
            with suppress(Exception):  # Its message could quote the password.
                pool = BlockingConnectionPool.from_url(url)
                pool.connection_class(**pool.connection_kwargs)  # This does not connect yet.
                return url
        raise ValueError(
            "it must look like redis://user:password@host:port/0, or start with rediss:// or "
            "unix://, with only options that redis-py knows. In the password, percent-encode any "
            "/ ? # [ or ]."
        )
