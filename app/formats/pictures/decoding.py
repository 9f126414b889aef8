"""Turns a picture file into RGB pixels, within limits on time and memory."""

import contextlib
import io
import math
from collections.abc import Callable

import numpy as np
from PIL import (
    BmpImagePlugin,
    GifImagePlugin,
    Image,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from app.errors import UnreadablePicture

MAX_BYTES = 16 * 2**20
MAX_PIXELS = 40_000_000
MAX_SIDE = 32_768  # Each row costs memory of its own, however few pixels it has.
# A larger picture is shrunk to these before it is read. A 4K screen is not.
_WORKING_PIXELS = 10_000_000
_WORKING_SIDE = 8192
# A file can be built of countless tiny parts, each of which costs the decoder time.
_MAX_READS = 500_000
_MAX_JPEG_SCANS = 500

_DECODERS: dict[str, Callable[[io.BytesIO], Image.Image]] = {
    "png": PngImagePlugin.PngImageFile,
    "jpeg": JpegImagePlugin.JpegImageFile,
    "webp": WebPImagePlugin.WebPImageFile,
    "gif": GifImagePlugin.GifImageFile,
    "bmp": BmpImagePlugin.BmpImageFile,
    "tiff": TiffImagePlugin.TiffImageFile,
}
_TOO_MANY_PARTS = "The picture is stored in too many small parts. Save it again as a PNG."


class _MeteredFile(io.BytesIO):
    reads = 0

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads += 1
        if self.reads > _MAX_READS:
            raise UnreadablePicture(_TOO_MANY_PARTS)
        return super().read(size)


def decode(data: bytes, format: str) -> Image.Image:
    """The first frame, upright, and on white where it is transparent."""
    if len(data) > MAX_BYTES:
        raise UnreadablePicture(f"The picture is over {MAX_BYTES >> 20} MiB. Crop it to the board.")
    if format == "jpeg" and data.count(b"\xff\xda") > _MAX_JPEG_SCANS:
        raise UnreadablePicture(_TOO_MANY_PARTS)
    try:
        return _pixels(_DECODERS[format](_MeteredFile(data)))
    except UnreadablePicture:
        raise
    except Exception as error:  # Pillow raises many unrelated types for a damaged file.
        raise UnreadablePicture(f"The {format.upper()} file is damaged or incomplete.") from error


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise UnreadablePicture(
            f"The picture is {width}×{height} pixels, and the most is {MAX_PIXELS // 10**6} "
            f"megapixels, and {MAX_SIDE:,} pixels a side. Crop it to the board."
        )


def _pixels(picture: Image.Image) -> Image.Image:
    width, height = picture.size
    _check_size(width, height)
    if isinstance(picture, TiffImagePlugin.TiffImageFile):
        # Each tile is decoded whole, even if it is larger than the picture.
        tags = TiffImagePlugin.TILEWIDTH, TiffImagePlugin.TILELENGTH
        _check_size(*(picture.tag_v2.get(tag, 0) for tag in tags))
    picture.load()
    with contextlib.suppress(Exception):  # Damaged EXIF data leaves the pixels whole.
        ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I;16"):  # Pillow would clip these levels to 8 bits, not scale them.
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode:
        picture = picture.convert(mode)
    excess = max(math.sqrt(width * height / _WORKING_PIXELS), max(width, height) / _WORKING_SIDE)
    picture = picture.reduce(math.ceil(excess))
    if mode == "RGB":
        return picture
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture)
    return page
