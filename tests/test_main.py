import mimetypes
import re
import threading
from pathlib import Path

import pytest

from app import solver
from tests.support.api import refusal, running_app

PREFLIGHT = {
    "Origin": "https://game.test",
    "Access-Control-Request-Method": "PATCH",
    "Access-Control-Request-Headers": "authorization, content-type, idempotency-key",
}


async def test_browsers_may_call_from_any_origin_and_read_the_headers_they_need():
    async with running_app("sqlite://") as api:
        preflight = await api.options("/v1/players/me", headers=PREFLIGHT)
        response = await api.get("/v1/daily", headers={"Origin": "https://game.test"})
    assert preflight.is_success
    assert "idempotency-key" in preflight.headers["access-control-allow-headers"]
    assert response.headers["access-control-allow-origin"] == "*"
    assert response.headers["access-control-expose-headers"] == "ETag, Retry-After, X-Request-ID"


@pytest.mark.parametrize(
    ("origins", "allowed"),
    [("https://game.test", True), ("https://other.test", False), ("off", False)],
)
async def test_an_operator_can_narrow_the_origins(origins, allowed):
    async with running_app("sqlite://", cors_origins=origins) as api:
        preflight = await api.options("/v1/players/me", headers=PREFLIGHT)
    assert ("access-control-allow-origin" in preflight.headers) is allowed
    assert allowed or refusal(preflight) == (422, "invalid_request")


async def test_the_service_is_alive_at_once_and_ready_when_the_solver_is(monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(solver, "warm_up", compiled.wait)
    async with running_app("sqlite://") as api:
        try:
            assert (await api.get("/healthz")).is_success
            assert refusal(await api.get("/readyz")) == (503, "overloaded")
        finally:
            compiled.set()
        await api.wait_until_ready()


@pytest.mark.parametrize("page", ["/", "/docs"])
async def test_pages_load_nothing_from_another_host(page):
    async with running_app("sqlite://") as api:
        html = (await api.get(page)).text
        links = re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^"]+)"', html)
        assert links
        for link in links:
            assert "//" not in link
            assert (await api.get(link)).is_success


async def test_the_web_client_is_served_under_a_strict_policy():
    async with running_app("sqlite://") as api:
        response = await api.get("/")
        outside = await api.get("/%2e%2e/main.py")
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert response.headers["cache-control"] == "no-cache"
    assert refusal(outside) == (404, "not_found")


async def test_files_have_their_media_types_whatever_the_host_says():
    web = Path(solver.__file__).parents[1] / "web"
    files = [file for file in web.rglob("*.*") if file.suffix != ".ts"]  # No browser loads types.
    examples = {file.suffix: f"/{file.relative_to(web)}" for file in files}
    for extension in examples:
        mimetypes.add_type("text/plain", extension)
    async with running_app("sqlite://") as api:
        for path in [*examples.values(), "/docs/static/swagger-ui-bundle.js"]:
            assert "text/plain" not in (await api.head(path)).headers["content-type"], path
