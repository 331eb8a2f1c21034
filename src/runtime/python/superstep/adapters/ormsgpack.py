"""The part of `ormsgpack` that LangGraph's checkpoint serialiser calls, over `msgpack`.

It always behaves as if given the options below, which are the ones that LangGraph passes.
"""

from collections.abc import Callable
from datetime import date, time
from enum import Enum
from typing import Any
from uuid import UUID

import msgpack

OPT_NON_STR_KEYS = OPT_REPLACE_SURROGATES = 0
OPT_PASSTHROUGH_DATACLASS = OPT_PASSTHROUGH_DATETIME = 0
OPT_PASSTHROUGH_ENUM = OPT_PASSTHROUGH_UUID = 0

MAX_DEPTH = 255
SCALARS = {type(None), bool, int, float, str, bytes, bytearray, memoryview}

Ext = msgpack.ExtType


class MsgpackEncodeError(TypeError):
    pass


def packb(value: object, /, default: Callable[[Any], Any], option: int = 0) -> bytes:
    try:
        return bytes(msgpack.packb(_plain(value, default, 0), unicode_errors="replace"))
    except OverflowError:
        raise MsgpackEncodeError("Integer exceeds 64-bit range") from None


def _plain(item: Any, default: Callable[[Any], Any], depth: int) -> Any:
    """`item` in the types that msgpack holds, with `default` asked about the rest."""
    if depth > MAX_DEPTH:
        raise MsgpackEncodeError("Recursion limit reached")
    if type(item) in SCALARS or (isinstance(item, str | int) and not isinstance(item, Enum)):
        return item
    if type(item) is tuple or isinstance(item, list):
        return [_plain(part, default, depth + 1) for part in item]
    if isinstance(item, dict):
        return {_plain_key(key): _plain(part, default, depth + 1) for key, part in item.items()}
    try:
        return default(item)
    except Exception:
        name = type(item).__name__
        raise MsgpackEncodeError(f"Type is not msgpack serializable: {name}") from None


def _plain_key(key: Any) -> Any:
    """`default` is never asked about a key, so a key does not keep its type."""
    if isinstance(key, Enum):
        return _plain_key(key.value)
    if isinstance(key, date | time):
        return key.isoformat()
    if isinstance(key, UUID):
        return str(key)
    if type(key) is tuple:
        return tuple(map(_plain_key, key))
    if type(key) in SCALARS or isinstance(key, str | int):
        return key
    raise MsgpackEncodeError("Dict key must a type serializable with OPT_NON_STR_KEYS")


def unpackb(data: bytes, /, *, ext_hook: Callable[[int, bytes], Any], option: int = 0) -> Any:
    return msgpack.unpackb(data, ext_hook=ext_hook, strict_map_key=False, object_pairs_hook=_dict)


def _dict(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    return {_key(key): value for key, value in pairs}


def _key(key: Any) -> Any:
    """A tuple is stored as an array, and as a key it must come back hashable."""
    return tuple(map(_key, key)) if isinstance(key, list) else key
