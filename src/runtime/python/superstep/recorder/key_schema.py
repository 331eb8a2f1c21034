"""The top level of the JSON Schema of each state key, read from its type hint.

pydantic's own conversion would not do: it runs the program's code, and refuses many types.
"""

import dataclasses
from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, Required, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from ..events import Json, given

# In this order, since a bool is an int and a str is a sequence.
JSON_TYPES: list[tuple[Any, str]] = [
    (bool, "boolean"),
    (str, "string"),
    ((int, float), "number"),
    ((Mapping, BaseModel), "object"),
    (Sequence, "array"),
]


def key_schemas(schema: Any) -> dict[str, Json]:
    try:
        hints = get_type_hints(schema)
    except Exception:
        return {}
    is_model = isinstance(schema, type) and issubclass(schema, BaseModel)
    fields = schema.model_fields if is_model else {}
    described = {
        key: _describe(hint) | given(description=getattr(fields.get(key), "description", None))
        for key, hint in hints.items()
    }
    return {key: description for key, description in described.items() if description}


def _describe(hint: Any) -> Json:
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType, Required, NotRequired):
        options = [option for option in args if option is not NoneType]
        return _describe(options[0]) if len(options) == 1 else {}
    if origin is Literal:
        all_text = all(isinstance(option, str) for option in args)
        return {"type": "string", "enum": list(args)} if all_text else {}
    kind = origin or hint
    if not isinstance(kind, type) or kind is bytes:
        return {}
    if dataclasses.is_dataclass(kind):
        return {"type": "object"}
    return next(({"type": name} for bases, name in JSON_TYPES if issubclass(kind, bases)), {})
