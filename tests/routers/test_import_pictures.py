import pytest
from PIL import Image

from tests.formats.test_pictures import AS_READ, CELL, LEFT, TOP, saved, screenshot
from tests.support.api import ok, refusal, running_app


@pytest.fixture
async def api():
    async with running_app("sqlite://") as api:
        await api.wait_until_ready()
        yield api


async def test_a_whole_board_goes_to_analysis_with_its_total(api):
    rows = [*AS_READ, "#" * 9]
    reading = ok(await api.post("/v1/analysis/import", content=saved(screenshot(rows, 14))))
    assert (reading["board"], reading["mines"], reading["cropped"]) == (rows, 20, [])
    position = {"board": reading["board"], "mines": reading["mines"]}
    assert ok(await api.post("/v1/analysis", json=position))["probabilities"][0][3] == 1


async def test_a_crop_goes_to_analysis_with_a_density(api):
    crop = screenshot().crop((LEFT + 12, 0, LEFT + CELL * 10, TOP + CELL * 7 + 11))
    reading = ok(await api.post("/v1/analysis/import", content=saved(crop, "JPEG")))
    assert (reading["cropped"], reading["mines"]) == (["bottom", "left"], None)
    position = {"board": reading["board"], "cropped": reading["cropped"], "density": 0.2}
    assert ok(await api.post("/v1/analysis", json=position))["probabilities"][0][2] == 1


BAD_PICTURES = {
    "No grid": lambda: saved(Image.new("RGB", (300, 200), "white")),
    "damaged": lambda: saved(screenshot())[:900],
    "40 megapixels": lambda: saved(Image.new("1", (8000, 5001))),
}


@pytest.mark.parametrize("cause", BAD_PICTURES)
async def test_a_bad_picture_is_refused_with_the_cause(api, cause):
    response = await api.post("/v1/analysis/import", content=BAD_PICTURES[cause]())
    assert refusal(response) == (422, "unreadable_picture")
    assert cause in response.json()["detail"]
