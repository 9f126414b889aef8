"""Takes the client's address from `X-Forwarded-For`, where a trusted proxy wrote it."""

from collections.abc import Sequence
from ipaddress import IPv4Network, ip_network
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

_IPV4_MAPPED_BITS = 96


class Proxies(ProxyHeadersMiddleware):
    def __init__(self, app: Any, *, trusted: Sequence[str]) -> None:
        super().__init__(app, [*trusted, *map(_other_spelling, trusted)])


def _other_spelling(text: str) -> str:
    """A socket that takes both IP versions reports the peer 10.0.0.1 as ::ffff:10.0.0.1."""
    network = ip_network(text)
    if isinstance(network, IPv4Network):
        return f"::ffff:{network.network_address}/{network.prefixlen + _IPV4_MAPPED_BITS}"
    if ipv4 := network.network_address.ipv4_mapped:
        return f"{ipv4}/{network.prefixlen - _IPV4_MAPPED_BITS}"
    return text
