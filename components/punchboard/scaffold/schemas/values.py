"""The sorts of value, as an editor sees them: its YAML parser makes numbers and booleans of some text."""

from collections.abc import Iterable, Mapping

Schema = dict[str, object]

TEXT: Schema = {"type": ["string", "number", "boolean"]}
NUMBER: Schema = {"type": ["number", "string"]}
LENGTH: Schema = {"anyOf": [{"type": "string"}, {"const": 0}]}
JINJA: Schema = {"type": "string", "pattern": r"\{[{%]"}
FLAG: Schema = {
    "anyOf": [
        {"type": "boolean"},
        {
            "type": "string",
            "pattern": "^([Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn][Oo]|[Oo][Nn]|[Oo]ff|OFF)$",
        },
    ]
}
_EMPTY: Schema = {"type": "null"}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def choice(choices: Iterable[str]) -> Schema:
    return {"enum": list(choices)}


def listed(entry: Schema) -> Schema:
    return {"type": "array", "items": entry}


def named(entry: Schema) -> Schema:
    """Entries under names that the game chooses."""
    return {"type": "object", "additionalProperties": entry}


def ref(definition: str) -> Schema:
    return {"$ref": f"#/definitions/{definition}"}


TEXTS = either(TEXT, listed(TEXT))


def needed(description: str, value: Schema = TEXT) -> Schema:
    """A key that must have a value. Draft 7 ignores whatever stands beside a `$ref`."""
    return {"description": description, **({"allOf": [value]} if "$ref" in value else value)}


def key(description: str, value: Schema = TEXT) -> Schema:
    """A key that may be left empty, which is the same as leaving it out."""
    return needed(description, either(value, _EMPTY))


def only(keys: Iterable[str], described: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    """These keys and no others. One that is not described takes any value."""
    properties = {name: described.get(name, {}) for name in keys}
    schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return {**schema, "required": names} if (names := list(required)) else schema


def by(tag: str, description: str, variants: Mapping[str, Schema]) -> Schema:
    """Keys that depend on the value of `tag`."""
    return {
        "type": "object",
        "required": [tag],
        "properties": {tag: needed(description, choice(variants))},
        "allOf": [
            {"if": {"properties": {tag: {"const": name}}, "required": [tag]}, "then": variant}
            for name, variant in variants.items()
        ],
    }
