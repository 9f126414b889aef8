"""Lists the changes between two OpenAPI documents that could break a client of the older.

A request may come to accept more, and a response may gain fields and promise more. Nothing may go
the other way. Names count too, since generated clients turn them into methods and classes.
"""

_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")


def breaking_changes(old, new):
    return sorted(set(_Comparison(old, new).operations()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self.compared = set()

    def operations(self):
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                where = f"{method.upper()} {path}"
                new = self.new["paths"].get(path, {}).get(method)
                if new is None:
                    yield f"{where}: removed"
                    continue
                if (old["operationId"], old["tags"]) != (new["operationId"], new["tags"]):
                    yield f"{where}: operation id or tag changed"
                if _needs_token(new) and not _needs_token(old):
                    yield f"{where}: now needs a token"
                yield from self.inputs(where, _inputs(old), _inputs(new))
                yield from self.responses(where, old["responses"], new["responses"])

    def inputs(self, where, old, new):
        for name, part in new.items():
            if part.get("required") and not old.get(name, {}).get("required"):
                yield f"{where} {name}: now required"
        for name, part in old.items():
            if name not in new:
                yield f"{where} {name}: removed"
            elif "schema" in part:
                yield from self.schemas(
                    f"{where} {name}", part["schema"], new[name]["schema"], True
                )
            else:
                yield from self.content(f"{where} {name}", part, new[name], True)

    def responses(self, where, old, new):
        for status, response in old.items():
            if status not in new:
                yield f"{where} {status}: removed"
                continue
            for header in response.get("headers", {}).keys() - new[status].get("headers", {}):
                yield f"{where} {status} {header}: removed"
            yield from self.content(f"{where} {status}", response, new[status], False)

    def content(self, where, old, new, is_request):
        for media_type, body in old.get("content", {}).items():
            if media_type in new.get("content", {}):
                now = new["content"][media_type]
                yield from self.schemas(where, body["schema"], now["schema"], is_request)
            else:
                yield f"{where} {media_type}: removed"

    def schemas(self, where, old, new, is_request):
        olds, news = _alternatives(old), _alternatives(new)
        for kind in olds.keys() - news.keys():
            if is_request or kind != "null":
                yield f"{where}: can no longer be {kind}"
        if not is_request:
            yield from (f"{where}: can now be {kind}" for kind in news.keys() - olds.keys())
        for kind in olds.keys() & news.keys():
            if "$ref" not in olds[kind]:
                yield from self.same_kind(where, olds[kind], news[kind], is_request)
            elif (kind, is_request) not in self.compared:
                self.compared.add((kind, is_request))
                both = [each["components"]["schemas"][kind] for each in (self.old, self.new)]
                yield from self.schemas(kind, *both, is_request)

    def same_kind(self, where, old, new, is_request):
        sender, receiver = (old, new) if is_request else (new, old)
        yield from (f"{where}: {keyword} changed" for keyword in _stricter(receiver, sender))
        if "default" in old and old["default"] != new.get("default"):
            yield f"{where}: default changed"
        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name in fields:
                yield from self.schemas(f"{where}.{name}", field, fields[name], is_request)
            else:
                yield f"{where}.{name}: removed"
        for name in {*receiver.get("required", ())} - {*sender.get("required", ())}:
            if name in fields:
                yield f"{where}.{name}: now {'required' if is_request else 'optional'}"
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict):
                yield from self.schemas(f"{where}[]", old[inner], new.get(inner) or {}, is_request)


def _needs_token(operation):
    return {} not in (operation.get("security") or [{}])


def _inputs(operation):
    named = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", ())}
    return named | ({"body": operation["requestBody"]} if "requestBody" in operation else {})


def _alternatives(schema):
    """What a value may be, by type or by the name of its model."""
    options = schema.get("anyOf") or schema.get("oneOf") or [schema]
    return {each.get("$ref", each.get("type", "any")).rpartition("/")[2]: each for each in options}


def _stricter(receiver, sender):
    """The keywords by which the receiver could refuse a value that the sender may send."""
    for keyword in _UPPER_BOUNDS:
        if receiver.get(keyword, float("inf")) < sender.get(keyword, float("inf")):
            yield keyword
    for keyword in _LOWER_BOUNDS:
        if receiver.get(keyword, float("-inf")) > sender.get(keyword, float("-inf")):
            yield keyword
    for keyword in ("pattern", "format", "const"):
        if keyword in receiver and receiver[keyword] != sender.get(keyword):
            yield keyword
    if "enum" in receiver and not {*sender.get("enum", [object()])} <= {*receiver["enum"]}:
        yield "enum"
