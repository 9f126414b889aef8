"""The host's feed: what players have done, for a site or app that grants rewards."""

from app.services.feed import store
from app.services.feed.events import BELONGINGS, KEPT, listen, read
