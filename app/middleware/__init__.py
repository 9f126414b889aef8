"""What every request passes through. Plain ASGI: BaseHTTPMiddleware costs more than a route."""

from app.middleware.body_limit import BodyLimit
from app.middleware.compress import Compress
from app.middleware.cors import Cors
from app.middleware.head import HeadAsGet
from app.middleware.misplaced import MisplacedFields
from app.middleware.observe import Observe
from app.middleware.proxies import Proxies
from app.middleware.rate_limit import RateLimit

__all__ = [
    "BodyLimit",
    "Compress",
    "Cors",
    "HeadAsGet",
    "MisplacedFields",
    "Observe",
    "Proxies",
    "RateLimit",
]
