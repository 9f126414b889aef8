"""Files: how to read one, and what was read."""

from pydantic import ConfigDict, NonNegativeInt

from app.schemas.common import RequestModel, ResponseModel
from app.schemas.examples import examples


class TextBoard(ResponseModel):
    """A file's board in our characters."""

    model_config = examples({"board": ["1###", "1F##"], "mines": 2})

    board: list[str]
    mines: int | None
    """Null when the file states no total."""


class TextOptions(RequestModel):
    model_config = ConfigDict(strict=False)  # A query holds only strings.

    symbols: str = ""
    """Your characters, mapped to ours: `x:H,.:0`. Write `H` for covered, as `#` ends a URL."""


class TextPositionOptions(TextOptions):
    mines: NonNegativeInt | None = None
    """The total, flags included. A `.mine` file states its own."""
    trust_flags: bool = False
    """Count flags as mines."""
