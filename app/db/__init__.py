"""Tables, connections and migrations."""

from app.db.database import Database

__all__ = ["Database"]
