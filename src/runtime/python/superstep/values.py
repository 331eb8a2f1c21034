"""Values and patches as src/trace/value.ts and patch.ts define them."""

import operator
from collections.abc import Callable, Iterable
from itertools import compress, count
from typing import Any

# JSON, in which a `$` key tags what JSON cannot hold.
Value = Any
Patch = dict[str, Any] | None

# Where there is no value at all. None is a value.
ABSENT: Any = object()

# Below this length a string is cheaper to repeat than to describe.
LONG_STRING = 64


def escape_key(key: str) -> str:
    return f"${key}" if key.startswith("$") or key == "__proto__" else key


def is_fields(value: Value) -> bool:
    return isinstance(value, dict) and "$" not in value


def field_of(value: Value, key: str) -> Value:
    return value.get(escape_key(key), ABSENT) if is_fields(value) else ABSENT


def fields_from(entries: Iterable[tuple[str, Value]]) -> Value:
    return {escape_key(key): item for key, item in entries}


def common_start(a: Any, b: Any, differ: Callable[[Any, Any], bool] = operator.is_not) -> int:
    """How many items two sequences share at their start, found without a loop in Python."""
    return next(compress(count(), map(differ, a, b)), min(len(a), len(b)))


def diff(old: Value, new: Value) -> Patch:
    if old is new:
        return None
    if isinstance(old, list) and isinstance(new, list):
        return _diff_lists(old, new)
    if is_fields(old) and is_fields(new):
        return _diff_fields(old, new)
    if not _differ(old, new):
        return None
    if isinstance(old, str) and isinstance(new, str) and len(new) > LONG_STRING:
        return _diff_texts(old, new)
    return {"set": new}


def _differ(a: Value, b: Value) -> bool:
    """Unlike `!=` this tells True from 1, and minds the order of keys."""
    if a is b:
        return False
    if type(a) is not type(b):
        return True
    if isinstance(a, dict):
        return list(a) != list(b) or any(map(_differ, a.values(), b.values()))
    if isinstance(a, list):
        return len(a) != len(b) or any(map(_differ, a, b))
    return bool(a != b)


def _diff_lists(old: list[Value], new: list[Value]) -> Patch:
    head = common_start(old, new)
    head += common_start(old[head:], new[head:], _differ)
    if head == len(old) == len(new):
        return None
    tail = common_start(old[head:][::-1], new[head:][::-1], _differ)
    if head + tail == 0:
        return {"set": new}
    return {"head": head, "insert": new[head : len(new) - tail], "tail": tail}


def _diff_texts(old: str, new: str) -> Patch:
    head = common_start(old, new, operator.ne)
    tail = common_start(old[head:][::-1], new[head:][::-1], operator.ne)
    if head + tail == 0:
        return {"set": new}
    end = len(new) - tail
    return {"head": _js_length(new[:head]), "insert": new[head:end], "tail": _js_length(new[end:])}


def _js_length(text: str) -> int:
    """The page applies a patch in UTF-16 units, of which an emoji takes two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _diff_fields(old: dict[str, Value], new: dict[str, Value]) -> Patch:
    keys = {key: patch for key, item in new.items() if (patch := diff(old.get(key, ABSENT), item))}
    in_place = list(old) == list(new)[: len(old)]
    if in_place and not keys:
        return None
    if sum("set" in patch for patch in keys.values()) == len(new):
        return {"set": new}
    return {"keys": keys} if in_place else {"keys": keys, "order": list(new)}
