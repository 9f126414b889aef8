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
    CREATE TABLE IF NOT EXISTS coins (player_id TEXT PRIMARY KEY, amount INTEGER NOT NULL);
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


def grant(db: sqlite3.Connection, player_id: str, amount: int) -> None:
    db.execute("INSERT OR IGNORE INTO coins VALUES (?, 0)", (player_id,))
    db.execute("UPDATE coins SET amount = amount + ? WHERE player_id = ?", (amount, player_id))


def take_all(db: sqlite3.Connection, player_id: str) -> int:
    taken = db.execute("DELETE FROM coins WHERE player_id = ? RETURNING amount", (player_id,))
    return sum(amount for (amount,) in taken)


def handle(db: sqlite3.Connection, event: dict[str, Any]) -> None:
    """Types that it does not know are passed over, since more may come."""
    match event:
        case {"type": "game_finished", "status": "won", "ranked": True}:
            grant(db, event["player_id"], 10)
        case {"type": "date_counted"}:
            grant(db, event["player_id"], 5)
        case {"type": "player_merged"}:
            grant(db, event["player_id"], take_all(db, event["other_player_id"]))
        case {"type": "player_erased"}:
            take_all(db, event["player_id"])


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
        print(json.dumps(dict(db.execute("SELECT * FROM coins"))))


if __name__ == "__main__":
    main()
