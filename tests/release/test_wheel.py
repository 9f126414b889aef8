"""What a user gets who installs the package and has no checkout: `make check-release`."""

import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.api import ok
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def test_the_installed_wheel_migrates_plays_analyses_and_serves_the_client(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    # With no option, build makes the wheel from the source archive, which checks that too.
    subprocess.check_call([sys.executable, "-m", "build", "--outdir=dist", ROOT])
    subprocess.check_call([sys.executable, "-m", "venv", "venv"])
    [wheel] = Path("dist").glob("*.whl")
    subprocess.check_call(["venv/bin/pip", "install", wheel, "-c", ROOT / "constraints.txt"])

    with (
        Server("sqlite:///minesweeper.db", command=["venv/bin/minesweeper"]) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        http.headers["Authorization"] = f"Bearer {ok(http.post('/v1/players', json={}))['token']}"
        game = ok(http.post("/v1/games", json={"mode": "expert", "no_guess": True}))
        moves = [{"action": "dig", "x": 3, "y": 3}]
        game = ok(http.post(f"/v1/games/{game['id']}/moves", json={"moves": moves}))["game"]
        position = {"board": game["board"], "mines": game["mines"]}
        assert ok(http.post("/v1/analysis", json=position))["safe_cells"]
        assert ok(http.get("/v1/daily?tz=Asia/Tokyo"))["mines"] == 40

        web = ROOT / "app/web"
        assert http.get("/").content == (web / "index.html").read_bytes()
        for file in filter(Path.is_file, web.rglob("*")):
            assert http.get(f"/{file.relative_to(web)}").content == file.read_bytes()
        assert http.get("/docs").is_success

    command = ["venv/bin/minesweeper", "analyze", "-", "--mines=1"]
    assert "50%" in subprocess.check_output(command, input="#1#", text=True)
