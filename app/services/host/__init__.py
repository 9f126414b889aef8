"""What the backend of a site or app does with the host key: logins and moderation."""

from app.services.host.login import log_in
from app.services.host.moderation import edit_player, list_players, mend_date, read_replay, review
