import pytest

from tests.support.api import refusal, running_app

JSON = {"Content-Type": "application/json"}


async def in_chunks(body):
    for start in range(0, len(body), 50_000):
        yield body[start : start + 50_000]


@pytest.mark.parametrize("send", [bytes, in_chunks])
@pytest.mark.parametrize(
    ("path", "body", "limit"),
    [
        ("/v1/players", b"{}", 128 * 1024),
        ("/v1/analysis", b'{"board": ["1#"], "mines": 1}', 4 * 1024 * 1024),
    ],
)
async def test_a_body_may_reach_its_limit_and_no_more(path, body, limit, send):
    async with running_app("sqlite://") as api:
        assert (await api.post(path, content=send(body.rjust(limit)), headers=JSON)).is_success
        response = await api.post(path, content=send(body.rjust(limit + 1)), headers=JSON)
    assert refusal(response) == (413, "body_too_large")
    assert response.json()["title"] == "Content Too Large"


async def test_an_endless_body_is_not_read_to_its_end():
    async def endless():
        while True:
            yield b" " * 50_000

    async with running_app("sqlite://") as api:
        response = await api.post("/v1/analysis/text", content=endless())
    assert refusal(response) == (413, "body_too_large")
