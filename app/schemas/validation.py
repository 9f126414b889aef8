"""Words Pydantic's findings as one `invalid_request`."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from app.errors import InvalidRequest

Model = TypeVar("Model", bound=BaseModel)

# An answer stays small, however much is wrong with the request.
_MAX_FIELDS = 20
_MAX_FIELD_LENGTH = 100
_MAX_FINDINGS = 10_000  # Even listing more would hold the GIL for long.

_MESSAGES = {
    "extra_forbidden": "Unknown field: check its spelling",
    "model_attributes_type": "Input should be a JSON object",
    "model_type": "Input should be a JSON object",
}


def parse_json(model: type[Model], body: bytes) -> Model:
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        if error.error_count() > _MAX_FINDINGS:
            raise InvalidRequest(f"{error.error_count():,} fields are unknown or wrong.") from None
        raise invalid_request(error.errors(include_url=False, include_input=False)) from None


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
