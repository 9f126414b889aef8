"""Reads the headers `Accept` and `Accept-Encoding` by the rules of RFC 9110."""

import re

from starlette.requests import Request

_WEIGHT = re.compile(r";\s*q=([01]?\.\d+|[01])")


def prefers(request: Request, media_type: str, *, over: str) -> bool:
    """Whether the client would rather have `media_type` than `over`, the route's default.

    The default wins a tie, unless it is accepted only through a wildcard and the other is named.
    """
    weights = _weights(",".join(request.headers.getlist("accept")))
    wanted, default = (
        _match(weights, each, each.partition("/")[0] + "/*", "*/*") for each in (media_type, over)
    )
    return wanted[0] > 0 and wanted > default


def accepts_gzip(accept_encoding: str) -> bool:
    return _match(_weights(accept_encoding), "gzip", "*")[0] > 0


def _weights(header: str) -> dict[str, float]:
    weights = {}
    for item in header.lower().split(","):
        given = _WEIGHT.search(item)
        weights[item.partition(";")[0].strip()] = float(given[1]) if given else 1.0
    return weights


def _match(weights: dict[str, float], *ranges: str) -> tuple[float, int]:
    """The weight of the first of `ranges` that is listed, and a rank that is higher if sooner."""
    listed = ((weights[each], -place) for place, each in enumerate(ranges) if each in weights)
    return next(listed, (0, -len(ranges)))
