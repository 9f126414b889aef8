"""Grants coins for wins and streak days from the host's feed, exactly once each.

The cursor is stored in the same transaction as the coins. So wherever this is stopped, it neither
skips an event nor pays one twice. It needs only the standard library.

MINESWEEPER_HOST_KEY=... python3 examples/host_feed.py rewards.db
"""

import argparse
import json
import os
import sqlite3
import sys
import time
from contextlib import closing
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

TABLES = """
    CREATE TABLE IF NOT EXISTS grants (
        player_id TEXT, reason TEXT, coins INTEGER NOT NULL, PRIMARY KEY (player_id, reason));
    CREATE TABLE IF NOT EXISTS feed (id INTEGER PRIMARY KEY, cursor TEXT NOT NULL);
"""


def fetch(url: str, cursor: str | None) -> dict[str, Any]:
    query = urlencode({"limit": 100, **({"cursor": cursor} if cursor else {})})
    headers = {"Authorization": f"Bearer {os.environ['MINESWEEPER_HOST_KEY']}"}
    while True:
        try:
            with urlopen(
                Request(f"{url}/v1/host/events?{query}", headers=headers), timeout=30
            ) as page:
                return dict(json.load(page))
        except OSError as error:
            if isinstance(error, HTTPError) and error.code < 429:
                sys.exit(json.load(error)["detail"])
            print(f"{error}. Trying again.", file=sys.stderr)
            time.sleep(5)


def handle(db: sqlite3.Connection, event: dict[str, Any]) -> None:
    """Types that it does not know are passed over, since more may come."""
    grant = "INSERT OR IGNORE INTO grants VALUES (:player_id, {}, {})"
    match event:
        case {"type": "game_finished", "status": "won", "ranked": True}:
            db.execute(grant.format(":game_id", 10), event)
        case {"type": "date_counted"}:
            db.execute(grant.format(":date", 5), event)
        case {"type": "player_merged"}:
            # A date that both the guest and the user were paid for becomes one grant.
            move = "UPDATE OR REPLACE grants SET player_id = :player_id"
            db.execute(f"{move} WHERE player_id = :other_player_id", event)
        case {"type": "player_erased"}:
            db.execute("DELETE FROM grants WHERE player_id = :player_id", event)


def main() -> None:
    parser = argparse.ArgumentParser(description="Grant coins from the host's feed.")
    parser.add_argument("file", help="the SQLite file of coins")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--once", action="store_true", help="catch up, print the coins and stop")
    args = parser.parse_args()
    with closing(sqlite3.connect(args.file)) as db:
        db.executescript(TABLES)
        while True:
            (cursor,) = db.execute("SELECT max(cursor) FROM feed").fetchone()
            page = fetch(args.url, cursor)
            with db:
                for event in page["items"]:
                    handle(db, event)
                db.execute("REPLACE INTO feed VALUES (1, ?)", (page["next_cursor"],))
            if not page["items"]:
                if args.once:
                    break
                time.sleep(1)
        print(json.dumps(dict(db.execute("SELECT player_id, sum(coins) FROM grants GROUP BY 1"))))


if __name__ == "__main__":
    main()
