"""The reference client's files, at `/`."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter, Depends, Response

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # File names carry no hash, so browsers must ask each time.
}
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


def register_media_types() -> None:
    """Python takes them from the host, and Windows often has text/plain for scripts.

    A browser would then refuse to run the client, or the scripts of /docs.
    """
    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)


async def _add_headers(response: Response) -> None:
    response.headers.update(_HEADERS)


router = APIRouter(dependencies=[Depends(_add_headers)])
router.frontend("/", directory=Path(__file__).parents[1] / "web", fallback=None, check_dir=False)
