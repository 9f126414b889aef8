"""Reads a PostgreSQL URL as hosts hand it out, with the options of libpq, Prisma or JDBC.

An option that asks for security is either applied or refused. asyncpg passes any other option that
it does not know on to the server, which refuses it by name.
"""

import os
import re
import ssl
from configparser import ConfigParser
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode

from app.errors import DatabaseUnavailable, InvalidRequest

# These tune another driver or its pool, and none makes a connection safer.
_IGNORED = {
    "connect_timeout",
    "connection_limit",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "pgbouncer",
    "pool_timeout",
    "prepareThreshold",
    "prepared_statement_cache_size",
    "socket_timeout",
    "sslcompression",
    "statement_cache_size",
    "supa",
    "tcp_user_timeout",
    "uselibpqcompat",
}
# asyncpg lacks these. They are dropped if their value demands nothing, and refused otherwise.
_UNSUPPORTED = {
    "channel_binding": ("disable", "prefer"),
    "channelBinding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "gssEncMode": ("disable", "allow", "prefer"),
    "require_auth": (),
    "requirepeer": (),
    "requiressl": ("0",),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
    "sslidentity": (),
    "sslsni": ("1",),
}
_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"]
# The weakest `sslmode` under which each of these holds for every connection.
_MODE_NEEDED = {
    "sslcert": "allow",
    "sslkey": "allow",
    "sslrootcert": "require",
    "sslcrl": "require",
    "ssl_min_protocol_version": "require",
}
_SSL_SWITCHES = {"true": "verify-full", "1": "verify-full", "false": "disable", "0": "disable"}
# libpq also takes these from the environment, as PGSSLMODE and so on.
_FROM_ENVIRONMENT = [*_UNSUPPORTED, *_MODE_NEEDED, "sslmode", "host", "hostaddr"]

_HOST = r"(\[[^]]+\]|[^][@/#:,]*)(:\d{1,5})?"
_ADDRESS = re.compile(rf"((?P<login>[^][@/#]*)@)?(?P<hosts>{_HOST}(,{_HOST})*)(/(?P<db>[^@#]*))?")


@dataclass(frozen=True)
class Target:
    arguments: dict[str, Any]
    """For `asyncpg.connect`."""
    schemas: tuple[str, ...]
    """The search path, or nothing for the server's own."""


def read(url: str) -> Target:
    options = _options(url)
    schemas = options.pop("schema", options.pop("currentSchema", "public"))
    hosts = _hosts(options)
    if len(hosts) > 1:  # Otherwise the first host is used even after it has become a standby.
        options.setdefault("target_session_attrs", "read-write")
    _settle_tls(options)

    names = {host.address: host.name for host in hosts if host.name not in ("", host.address)}
    needs_context = options.get("sslrootcert") == "system" or (
        names and options.get("sslmode") == "verify-full"
    )
    arguments = {
        "host": [host.address for host in hosts] or None,
        "port": [host.port for host in hosts] or None,
        "ssl": _verifying_context(options, names) if needs_context else None,
        "dsn": f"postgresql://?{urlencode(options)}",
    }
    path = [] if schemas == "public" else schemas.split(",")
    return Target(arguments, tuple(name.strip().strip('"') for name in path))


def _options(url: str) -> dict[str, str]:
    """As in libpq, the query wins over the address, then a service file, then the environment."""
    address, _, query = url.partition("://")[2].partition("?")
    if not (parts := _ADDRESS.fullmatch(address)):
        raise _malformed()
    user, _, password = (parts["login"] or "").partition(":")
    in_address = {"user": user, "password": password, "host": parts["hosts"], "dbname": parts["db"]}
    given = {name: unquote(value) for name, value in in_address.items() if value}
    if any(ports := _names_and_ports(given.get("host", ""))[1]):
        given["port"] = ",".join(ports)
    for name, value in parse_qsl(query, keep_blank_values=True):
        if value or name == "ssl":  # To JDBC, `ssl` alone means true.
            given[name] = value or "true"

    options = {name: os.getenv("PG" + name.replace("_", "").upper()) for name in _FROM_ENVIRONMENT}
    if service := given.pop("service", None):
        options |= _service(service)
    options |= given
    return {name: value for name, value in options.items() if value and name not in _IGNORED}


def _service(name: str) -> dict[str, str]:
    """asyncpg would skip the options that it lacks, and take a missing service for localhost."""
    services = ConfigParser(interpolation=None)
    services.read(file := os.getenv("PGSERVICEFILE") or Path.home() / ".pg_service.conf")
    if name not in services:
        raise InvalidRequest(f"The database URL names the service {name}, which is not in {file}.")
    return dict(services[name])


@dataclass(frozen=True)
class _Host:
    name: str  # What its certificate must say.
    address: str
    port: int


def _hosts(options: dict[str, str]) -> list[_Host]:
    """Takes `host`, `hostaddr` and `port` out of the options. Each may be a list."""
    names, ports = _names_and_ports(options.pop("host", ""))
    addresses = options.pop("hostaddr", "").split(",")
    if not any(names) and not any(addresses):
        return []  # asyncpg tries this machine's sockets.
    if "port" in options:
        ports = options.pop("port").split(",")
    ports = [port or os.getenv("PGPORT") or "5432" for port in ports]
    if not all(port.isdecimal() and int(port) <= 65535 for port in ports):
        raise _malformed()

    count = max(len(names), len(addresses))
    names = names if any(names) else [""] * count
    addresses = addresses if any(addresses) else [""] * count
    ports = ports * count if len(ports) == 1 else ports
    if not len(names) == len(addresses) == len(ports):
        raise InvalidRequest("The database URL must list as many of hostaddr and port as of host.")
    return [
        _Host(name, address or name, int(port))
        for name, address, port in zip(names, addresses, ports, strict=True)
    ]


def _names_and_ports(hosts: str) -> tuple[list[str], list[str]]:
    names, ports = [], []
    for host in hosts.split(","):
        with_port = re.fullmatch(r"(\[.*\]|[^:]*):(\d+)", host)
        name, port = with_port.groups() if with_port else (host, "")
        names.append(name.strip("[]"))
        ports.append(port)
    return names, ports


def _settle_tls(options: dict[str, str]) -> None:
    """Reword the options as libpq's, and refuse any that would not be applied."""
    for name, harmless in _UNSUPPORTED.items():
        if name in options and options.pop(name) not in harmless:
            raise _not_applied(name, "the driver does not support it", "Remove it, and set")

    if (accept := options.pop("sslaccept", None)) == "strict":
        options["sslmode"] = "verify-full"
        # To Prisma, whose option this is, `sslcert` is the authority's certificate.
        authority = "system" if "sslkey" in options else options.pop("sslcert", "system")
        options.setdefault("sslrootcert", authority)
    elif accept not in (None, "accept_invalid_certs"):
        raise _not_applied("sslaccept", "it must be strict or accept_invalid_certs")

    if switch := options.pop("ssl", None):
        wanted = _SSL_SWITCHES.get(switch.lower(), switch)
        if wanted == "verify-full" and "sslmode" not in options:
            options.setdefault("sslrootcert", "system")
        mode = options.setdefault("sslmode", wanted)
        # JDBC lets `sslmode` say how much is checked, but there must be TLS.
        if _strength(mode) < min(_strength(wanted), _strength("require")):
            raise _not_applied("ssl", f"sslmode={mode} allows a connection without TLS")

    if options.get("sslrootcert") == "system":
        options["sslmode"] = "verify-full"  # Anyone can get a public certificate for some name.
    mode = options.get("sslmode", "prefer")
    for name, needed in _MODE_NEEDED.items():
        if name in options and _strength(mode) < _strength(needed):
            raise _not_applied(name, f"sslmode={mode} allows a connection without TLS")
    if "sslcrl" in options and "sslrootcert" not in options and mode == "require":
        raise _not_applied("sslcrl", "sslmode=require checks no certificate")
    for name in "sslcert", "sslkey", "sslrootcert", "sslcrl":
        if (file := options.get(name)) not in (None, "system") and not Path(options[name]).exists():
            raise _not_applied(name, f"there is no file {file}")


def _strength(mode: str) -> int:
    if mode not in _MODES:
        raise InvalidRequest(f"The database URL's sslmode must be one of {', '.join(_MODES)}.")
    return _MODES.index(mode)


class _Context(ssl.SSLContext):
    """Checks a certificate against the host's name, even if `hostaddr` gave the address."""

    names: dict[str, str]

    def wrap_bio(self, *args: Any, server_hostname: Any = None, **options: Any) -> ssl.SSLObject:
        options["server_hostname"] = self.names.get(server_hostname, server_hostname)
        return super().wrap_bio(*args, **options)


def _verifying_context(options: dict[str, str], names: dict[str, str]) -> ssl.SSLContext:
    """`verify-full`, where asyncpg cannot do it: with the system's authorities, or `hostaddr`."""
    context = _Context(ssl.PROTOCOL_TLS_CLIENT)
    context.names = names
    context.set_alpn_protocols(["postgresql"])
    try:
        if (authority := options.get("sslrootcert")) == "system":
            context.load_default_certs()
        else:
            context.load_verify_locations(authority or Path.home() / ".postgresql/root.crt")
        if revoked := options.get("sslcrl"):
            context.load_verify_locations(revoked)
            context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
        if certificate := options.get("sslcert"):
            password = options.get("sslpassword", "")
            context.load_cert_chain(certificate, options.get("sslkey"), password)
        if oldest := options.get("ssl_min_protocol_version"):
            context.minimum_version = ssl.TLSVersion[oldest.replace(".", "_")]
        if newest := options.get("ssl_max_protocol_version"):
            context.maximum_version = ssl.TLSVersion[newest.replace(".", "_")]
    except (OSError, KeyError) as error:
        raise InvalidRequest(f"A TLS file or version in the database URL is bad: {error}") from None
    return context


def _not_applied(option: str, reason: str, remedy: str = "Set") -> DatabaseUnavailable:
    return DatabaseUnavailable(
        f"The database option {option} cannot be applied: {reason}. {remedy} "
        "sslmode=verify-full with sslrootcert=system or sslrootcert=FILE, to be sure of the server."
    )


def _malformed() -> InvalidRequest:
    """asyncpg's own complaint would quote a piece of the password."""
    return InvalidRequest(
        "The database URL must look like postgresql://user:password@host:port/name. "
        "In the password, percent-encode any / ? # or @."
    )
