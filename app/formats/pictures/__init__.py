"""Reads a board from a screenshot. docs/pictures.md describes the method."""

import re
from importlib.util import find_spec

from app.errors import UnsupportedFormat
from app.formats.reading import Reading

_SIGNATURES = re.compile(
    rb"(?P<png>\x89PNG\r\n\x1a\n)|(?P<jpeg>\xff\xd8\xff)|(?P<gif>GIF8[79]a)|(?P<webp>RIFF.{4}WEBP)"
    rb"|(?P<tiff>II\*\0|MM\0\*)"
    # Text can start with BM too, so the size of a BMP's header must follow.
    rb"|(?P<bmp>BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0)",
    re.DOTALL,
)


def recognises(data: bytes) -> bool:
    return _SIGNATURES.match(data) is not None


def read(data: bytes) -> Reading:
    """Raises UnreadablePicture if the file is damaged or too large, or shows no board."""
    signature = _SIGNATURES.match(data)
    if signature is None or signature.lastgroup is None:
        raise UnsupportedFormat("A picture must be a PNG, JPEG, WebP, GIF, BMP or TIFF file.")
    if find_spec("PIL") is None:
        raise UnsupportedFormat(
            "Reading a picture needs the `pictures` extra: pip install '.[pictures]'."
        )
    # Imported late, because Pillow is optional.
    from app.formats.pictures.decoding import decode
    from app.formats.pictures.screenshot import read_screenshot

    return read_screenshot(decode(data, signature.lastgroup), signature.lastgroup)
