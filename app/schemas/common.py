"""What all request and response models share, and how an answer is written from its model."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Generic, TypeVar, get_args, get_origin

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


def content(model: type[BaseModel], value: Any = None, **given: Any) -> dict[str, Any]:
    """For `to_json`: the model's fields, read from `given` or else from the value's attributes.

    Making the model itself would hold the GIL from start to end, and an answer can have 100,000
    items. Lists become generators here, so that other threads can run between their items.
    """
    if hasattr(value, "as_dict"):  # The solver's results write themselves.
        fields = value.as_dict() | given
        return {name: _in_pieces(field) for name, field in fields.items()}
    fields = {}
    for name, convert in _converters(model):
        field = given[name] if name in given else getattr(value, name)
        fields[name] = field if convert is None or field is None else convert(field)
    return fields


def _in_pieces(field: object) -> object:
    return (item for item in field) if type(field) is list and len(field) > 100 else field


@cache
def _converters(model: type[BaseModel]) -> list[tuple[str, Callable[[Any], Any] | None]]:
    return [(name, _converter(field.annotation)) for name, field in model.model_fields.items()]


def _converter(annotation: Any) -> Callable[[Any], Any] | None:
    """None for a type that holds no model, since `to_json` takes such a value as it is."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return partial(content, annotation)
    inner = next(filter(None, map(_converter, get_args(annotation))), None)
    if inner and get_origin(annotation) is list:
        return lambda items: (inner(item) for item in items)
    return inner
