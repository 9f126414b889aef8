import pytest
from fastapi import Request

from app.routers.negotiation import prefers


@pytest.mark.parametrize(
    ("accept", "as_text"),
    [
        ("", False),
        ("*/*", False),
        ("application/json", False),
        ("text/plain", True),
        ("Text/Plain; charset=utf-8", True),
        ("text/*", True),
        ("application/json, text/plain, */*", True),
        ("text/plain, image/svg+xml", False),
        ("text/plain;q=0.9, image/*;q=0.8", True),
        ("text/plain; Q=0.5, */*", False),
        ("image/svg+xml;q=0, */*;q=0.1", True),
        ("text/plain;q=0", False),
        ("text/*, text/plain;q=0.000", False),
        ("text/plain;q=high", True),
    ],
)
def test_accept_is_matched_by_weight_and_then_by_how_specific_it_is(accept, as_text):
    request = Request({"type": "http", "headers": [(b"accept", accept.encode())]})
    assert prefers(request, "text/plain", over="image/svg+xml") is as_text
