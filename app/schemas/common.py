"""What all request and response models share."""

from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

Item = TypeVar("Item")


class RequestModel(BaseModel):
    """Refuses unknown fields, so that a typo never passes, and `true` or `"3"` for an integer."""

    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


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
    items: list[Item]
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last."""
