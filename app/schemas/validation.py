"""Parses JSON bodies, and words Pydantic's findings as one `invalid_request`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from app.errors import InvalidBoard, InvalidRequest

Model = TypeVar("Model", bound=BaseModel)

# An answer stays small, however much is wrong with the request.
_MAX_FIELDS = 20
_MAX_FIELD_LENGTH = 100

# Parsing holds the GIL, and a value takes up to 30 times its length in memory. So the marks that
# stand for values are counted first. The largest batch and set of constraints stay within these.
_MAX_MARKS = {
    "values": (b",", 550_000),
    "lists and objects": (b"[{", 210_000),
    "fields": (b":", 120_000),
}
_BYTES_WORTH_COUNTING = 120_000

_MESSAGES = {
    "extra_forbidden": "Unknown field: check its spelling",
    "model_attributes_type": "Input should be a JSON object",
    "model_type": "Input should be a JSON object",
}


def parse_json(model: type[Model], body: bytes) -> Model:
    """Reads any Unicode encoding, with or without a byte-order mark, as FastAPI does."""
    try:
        body = body.decode(json.detect_encoding(body)).encode()
        if len(body) > _BYTES_WORTH_COUNTING:
            _refuse_if_crowded(body, takes_grid="grid" in model.model_fields)
        return model.model_validate(from_json(body, cache_strings=False))
    except ValidationError as error:
        raise invalid_request(error.errors(include_url=False, include_input=False)) from None
    except ValueError as error:
        raise InvalidRequest(f"The body is not valid JSON: {error}.") from None


def _refuse_if_crowded(body: bytes, *, takes_grid: bool) -> None:
    unescaped = np.frombuffer(body.replace(b"\\\\", b"").replace(b'\\"', b""), np.uint8)
    outside_strings = ~np.logical_xor.accumulate(unescaped == ord('"'))
    for name, (marks, most) in _MAX_MARKS.items():
        if sum(np.count_nonzero(outside_strings & (unescaped == mark)) for mark in marks) > most:
            # So many values in one position are an oversized grid, whose code is `invalid_board`.
            refusal = InvalidBoard if takes_grid and name == "values" else InvalidRequest
            raise refusal(f"The body has more than {most:,} {name}. Send fewer at once.")


def invalid_request(found: Sequence[Mapping[str, Any]]) -> InvalidRequest:
    first = found[0]
    if first["type"] == "json_invalid":
        where = "".join(f" at character {offset}" for offset in first["loc"])
        return InvalidRequest(f"The body is not valid JSON: {first['ctx']['error']}{where}.")
    fields = [(_field(each), _message(each)) for each in found[:_MAX_FIELDS]]
    field, message = fields[0]
    others = f" And {len(found) - 1} more: see errors." if len(found) > 1 else ""
    return InvalidRequest(f"{field}: {message.rstrip('.')}.{others}", fields=fields)


def _field(finding: Mapping[str, Any]) -> str:
    return ".".join(map(str, finding["loc"]))[:_MAX_FIELD_LENGTH] or "body"


def _message(finding: Mapping[str, Any]) -> str:
    message: str = finding["msg"]
    return _MESSAGES.get(finding["type"], message.removeprefix("Value error, "))
