"""What the backend of a site or app does with the host key: logins, moderation and the feed."""

from app.services.host import feed, store
from app.services.host.login import log_in
from app.services.host.moderation import edit_player, list_players, mend_date, read_replay

__all__ = ["edit_player", "feed", "list_players", "log_in", "mend_date", "read_replay", "store"]
