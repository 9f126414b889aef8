"""A bystander's moves while another player's many games are merged, exported or erased."""

import argparse
import asyncio
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from benchmarks.bystander import Bystander
from benchmarks.databases import fillers
from benchmarks.wrk import resident_megabytes
from tests.support.api import HOST_KEY
from tests.support.server import Server


def report(name, job, bystander, server):
    idle = bystander.measure(1).result()
    before, start, samples, peak = (
        resident_megabytes(server.process.pid),
        time.perf_counter(),
        [],
        0,
    )
    with ThreadPoolExecutor(1) as thread:
        done = thread.submit(lambda: job().raise_for_status() and time.perf_counter())
        while not done.done():
            samples.append(bystander.measure(0.3).result())
            peak = max(peak, resident_megabytes(server.process.pid))
    p50 = statistics.median(each.p50_ms for each in samples)
    print(
        f"{name:<24}{done.result() - start:>8.1f}{idle.p50_ms:>7.1f}"
        f"{p50:>7.1f}{p50 / idle.p50_ms:>7.1f}"
        f"{max(each.p99_ms for each in samples):>9.0f}{sum(each.failures for each in samples):>8}"
        f"{peak - before:>+8.0f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="sqlite")
    args = parser.parse_args()
    with fillers(args.database) as new_filler:
        filler = new_filler()
        asyncio.run(filler.create_first_tables())
        filler.add_players(2)
        filler.add_won_games(30_000, player="CASE WHEN n < 10000 THEN 0 ELSE 1 END")
        guest, user = filler.add_token(0), filler.add_token(1)
        asyncio.run(filler.migrate())
        with (
            Server(filler.url, host_key=HOST_KEY) as server,
            Bystander(server.url) as bystander,
            httpx.Client(base_url=server.url, timeout=600, verify=False) as http,
        ):

            def link(token):
                body = {"external_id": "user", "guest_token": token}
                return http.post(
                    "/v1/host/tokens", json=body, headers={"Authorization": f"Bearer {HOST_KEY}"}
                )

            link(user).raise_for_status()
            http.headers["Authorization"] = f"Bearer {user}"
            print(f"{'':<24}  took s   idle    p50  ratio  slowest  failed      MB")
            report("merge 10,000 games", lambda: link(guest), bystander, server)
            report(
                "export 30,000 games", lambda: http.get("/v1/players/me/export"), bystander, server
            )
            report("erase 30,000 games", lambda: http.delete("/v1/players/me"), bystander, server)


if __name__ == "__main__":
    main()
