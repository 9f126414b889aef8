"""A throwaway Redis."""

import subprocess

import redis

from tests.support.programs import free_port, require, wait_until


class RedisServer:
    """`with RedisServer(folder) as server:` runs one at `server.url`."""

    def __init__(self, folder, *more_options):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}"
        options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", folder]
        self._command = [require("redis-server"), *options, *more_options]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        wait_until(self._answers, "Redis")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
