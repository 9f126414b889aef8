"""Says what a file is when it holds no board, so that no symbol in it gets the blame."""

import re

from app.errors import UnsupportedFormat

_SAVE_AS_TEXT = "Save the board as CSV or as text."
_SAVE_AS_PNG = "Save it as PNG or JPEG."
_KINDS = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": f"a workbook, a document or an archive. {_SAVE_AS_TEXT}",
    rb"\x1f\x8b|BZh[1-9]1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd": "compressed.",
    rb"%PDF-": "a PDF. Take a screenshot of the board.",
    rb"\{\\rtf": f"rich text (RTF). {_SAVE_AS_TEXT}",
    rb"....ftyp(hei|mif|avi)": f"a HEIC or AVIF picture. {_SAVE_AS_PNG}",
    rb"....ftyp|\x1a\x45\xdf\xa3": "a video. Take a screenshot of the board.",
    rb"(<\?xml[^>]*>\s*)?<svg": f"an SVG drawing. {_SAVE_AS_PNG}",
    rb"(?i)<(\?xml|!doctype|html)": f"HTML or XML. {_SAVE_AS_TEXT}",
    rb"\x93NUMPY": "a NumPy .npy file. Save the array with numpy.savetxt.",
    rb"SQLite format 3": "an SQLite database.",
    rb"\x7fELF|MZ\x90": "a program.",
}
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x19]")


def refuse_other_kinds(data: bytes) -> None:
    for signature, kind in _KINDS.items():
        if re.match(signature, data, re.DOTALL):
            raise UnsupportedFormat(f"This file is {kind}")


def is_binary(text: str) -> bool:
    return bool(_CONTROL_CHARACTER.search(text))


def refusal() -> UnsupportedFormat:
    return UnsupportedFormat(
        "This file is not in a known format. Give a board as text (best saved as UTF-8), a "
        "screenshot, an .mbf layout or a replay (.avf, .evf, .rmv, .mvf or .rawvf)."
    )
