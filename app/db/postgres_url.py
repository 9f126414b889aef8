"""Reads a PostgreSQL URL as hosts hand it out, with the options of libpq, Prisma or JDBC.

asyncpg passes an option that it does not know on to the server, which refuses it by name. So only
those are handled here that are harmless to ignore, or that asyncpg has another way to honour.
"""

import logging
import os
import re
import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

from app.errors import InvalidRequest

logger = logging.getLogger(__name__)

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
    "sslsni",
    "statement_cache_size",
    "supa",
    "tcp_user_timeout",
    "uselibpqcompat",
}
# asyncpg lacks these. Some hosts put them in every URL, so they get a warning and not a refusal.
_UNSUPPORTED = ("channel_binding", "channelBinding", "gssencmode", "gssEncMode")
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}

_HOST = r"(\[[^]]+\]|[^][@/#:,]*)(:\d{1,5})?"
_ADDRESS = re.compile(rf"([^][@/#]*@)?{_HOST}(?P<more_hosts>,{_HOST})*(/[^@#]*)?")


def connect_arguments(url: str) -> dict[str, Any]:
    """For `asyncpg.connect`. Warns of each option that asks for more security than it gets."""
    address, _, query = url.partition("://")[2].partition("?")
    parts = _ADDRESS.fullmatch(address)
    ports = re.findall(r":(\d+)(?=[,/]|$)", address.rpartition("@")[2])
    if not parts or any(int(port) > 65535 for port in ports):
        # asyncpg's own complaint would quote a piece of the password.
        raise InvalidRequest(
            "The database URL must look like postgresql://user:password@host:port/name. "
            "In the password, percent-encode any / ? # or @."
        )
    options = {name: value for name, value in parse_qsl(query) if name not in _IGNORED}
    if (schema := options.pop("schema", options.pop("currentSchema", "public"))) != "public":
        options["search_path"] = schema
    if parts["more_hosts"]:  # Otherwise the first host is used even after it has become a standby.
        options.setdefault("target_session_attrs", "read-write")
    for name in _UNSUPPORTED:
        if options.pop(name, None) == "require":
            _warn(f"{name}=require", "the driver does not support it")
    context = _settle_tls(options)
    return {"dsn": f"postgresql://{address}?{urlencode(options)}".rstrip("?"), "ssl": context}


def _settle_tls(options: dict[str, str]) -> ssl.SSLContext | None:
    """Reword the options as libpq's. Returns a context if asyncpg cannot make it from them."""
    if options.pop("sslaccept", None) == "strict":
        options["sslmode"] = "verify-full"
        # To Prisma, whose option this is, `sslcert` is the authority's certificate.
        authority = "system" if "sslkey" in options else options.pop("sslcert", "system")
        options.setdefault("sslrootcert", authority)
    if switch := options.pop("ssl", None):
        options.setdefault("sslmode", _SSL_MODES.get(switch, switch))

    mode = options.get("sslmode", os.environ.get("PGSSLMODE", "prefer"))
    authority = options.get("sslrootcert", os.environ.get("PGSSLROOTCERT", ""))
    if authority == "system":
        return _trusting_the_system(options)
    if authority and mode in ("allow", "prefer"):
        _warn("sslrootcert", f"sslmode={mode} checks no certificate")
    if switch == "true" and mode == "require" and not authority:
        _warn("ssl=true", "the connection is encrypted, but the certificate is not checked")
    return None


def _trusting_the_system(options: dict[str, str]) -> ssl.SSLContext:
    """Anyone can get a public certificate, so the host's name is checked whatever the mode."""
    for name in "sslcrl", "ssl_min_protocol_version":
        if name in options:
            _warn(name, "the system's own TLS settings apply")
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if certificate := options.get("sslcert"):
        try:
            password = options.get("sslpassword", "")
            context.load_cert_chain(certificate, options.get("sslkey"), password)
        except OSError as error:
            raise InvalidRequest(f"The database URL's sslcert or sslkey: {error}") from None
    return context


def _warn(option: str, reason: str) -> None:
    logger.warning(
        "%s in the database URL is not honoured: %s. To be sure of the server, set "
        "sslmode=verify-full and sslrootcert=system, or sslrootcert=FILE.",
        option,
        reason,
    )
