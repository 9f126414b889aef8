import pytest

from tests.support.api import ok, running_app


@pytest.mark.parametrize(
    ("side", "accepted", "encoding"),
    [
        (100, "br, gzip;q=0.5", "gzip"),
        (100, "gzip;q=0, *", None),
        (100, "identity", None),
        (9, "gzip", None),
    ],
)
async def test_a_large_answer_is_compressed_if_the_client_accepts_that(side, accepted, encoding):
    position, headers = {"board": ["#" * side] * side, "mines": 10}, {"Accept-Encoding": accepted}
    async with running_app("sqlite://") as api:
        response = await api.post("/v1/analysis", json=position, headers=headers)
    assert ok(response)["width"] == side
    assert response.headers.get("content-encoding") == encoding
    if encoding:
        assert response.num_bytes_downloaded < len(response.content) / 5
        assert "Accept-Encoding" in response.headers["vary"]
