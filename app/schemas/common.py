"""What all request and response models share."""

from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, model_validator
from pydantic_core import CoreSchema

Item = TypeVar("Item")

_MAX_KEYS = 40  # More than any request has fields.


def _stop_at_first_wrong_item(schema: object) -> None:
    if isinstance(schema, dict):
        if schema.get("type") in ("list", "dict"):
            schema["fail_fast"] = True
        for part in schema.values():
            _stop_at_first_wrong_item(part)


class RequestModel(BaseModel):
    """Refuses unknown fields, so that a typo never passes, and `true` or `"3"` for an integer.

    Pydantic builds an error for every fault, which costs far more than the fault took to send. So
    a list or a map is checked only up to its first wrong item, and a crowded object not at all.
    """

    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _given_fields(cls, sent: Any) -> Any:
        """Generated clients send null for an optional field that they mean to leave out."""
        if not isinstance(sent, dict):
            return sent
        if len(sent) > _MAX_KEYS:
            known = ", ".join(cls.model_fields)
            raise ValueError(f"It has {len(sent):,} fields, and takes only these: {known}")
        if None not in sent.values():
            return sent
        optional = [name for name, field in cls.model_fields.items() if not field.is_required()]
        return {name: sent[name] for name in sent if sent[name] is not None or name not in optional}

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        schema = handler(source)
        _stop_at_first_wrong_item(schema)
        return schema


class ResponseModel(BaseModel):
    """Every field is always present, and can be read from the attribute of that name."""

    model_config = ConfigDict(
        from_attributes=True,
        json_schema_serialization_defaults_required=True,
        use_attribute_docstrings=True,
    )


class Cell(ResponseModel):
    """A column and a row, from 0 at the top left."""

    x: int
    y: int


class Page(ResponseModel, Generic[Item]):
    """Subclass it for each kind of item, or clients get a model named like `Page_Game_`."""

    items: list[Item]
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last."""
