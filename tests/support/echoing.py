"""`minesweeper serve`, with a socket at /echo. A Server takes this as its `command`."""

import sys

from fastapi import WebSocket

from app import cli
from app.cli import serve


async def echo(websocket: WebSocket):
    await websocket.accept()
    async for text in websocket.iter_text():
        await websocket.send_text(text)


def main():
    app = serve.create_worker()
    app.add_api_websocket_route("/echo", echo)
    serve.create_worker = lambda: app
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
