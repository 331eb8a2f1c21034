"""Copies live values into the trace's form."""

import dataclasses
import math
from collections import deque
from collections.abc import Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from inspect import isroutine
from itertools import chain, repeat
from operator import is_
from pathlib import PurePath
from types import MappingProxyType, ModuleType
from typing import Any
from uuid import UUID

from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable
from langgraph.types import Command, Interrupt, Overwrite, Send
from pydantic import BaseModel

from .errors import message_of
from .limits import MAX_DEPTH, TRACE_BYTES
from .values import ABSENT, Value, common_start, escape_key, is_fields

MESSAGE_FIELDS = ("content", "id", "name", "tool_calls", "tool_call_id", "status")
SHOWN_AS_TEXT = (Enum, Decimal, Fraction, complex, UUID, PurePath, time, timedelta, range)
LEAST_BYTES_PER_VALUE = 4
LARGEST_EXACT_INTEGER = 2**53 - 1


class ValueTooLarge(Exception):
    """A value that would not fit in a trace, known before all of it has been copied."""


def capture(live: object, previous: Value = ABSENT) -> Value:
    """Copies at once, since programs mutate values later.

    Parts equal to those of `previous` are shared with it, so an unchanged value is `previous`.
    """
    return _Capture().value(live, previous)


def record_fields(live: object) -> dict[str, Any] | None:
    """The fields of a pydantic model or a dataclass that may serve as a state."""
    if isinstance(live, (BaseMessage, Runnable, Command, Interrupt, Overwrite, type)):
        return None
    if isinstance(live, BaseModel):
        return {**vars(live), **(live.model_extra or {})}
    if dataclasses.is_dataclass(live):
        names = (field.name for field in dataclasses.fields(live))
        return {name: getattr(live, name) for name in names if hasattr(live, name)}
    return None


def as_state(live: object) -> object:
    """A state reads the same in the trace whether its schema is a TypedDict or a class."""
    fields = record_fields(live)
    return live if fields is None else fields


def targets_of(goto: object) -> list[Any]:
    return list(goto) if isinstance(goto, (list, tuple, set)) else [] if goto is None else [goto]


class _Capture:
    def __init__(self) -> None:
        self._ancestors: set[int] = set()
        self._bytes_left = TRACE_BYTES

    def value(self, live: object, previous: Value) -> Value:
        self._bytes_left -= len(live) + 1 if type(live) is str else LEAST_BYTES_PER_VALUE
        if self._bytes_left < 0:
            raise ValueTooLarge
        if live is None or isinstance(live, (str, int, float)):
            return _reuse(_scalar(live), previous)
        if id(live) in self._ancestors:
            return _reuse({"$": "circular"}, previous)
        if len(self._ancestors) >= MAX_DEPTH:
            return _reuse(_opaque("…"), previous)
        self._ancestors.add(id(live))
        try:
            return self._object(live, previous)
        except ValueTooLarge:
            raise
        except Exception:
            # An object may raise at any touch, and recording must not fail the program.
            return _reuse(_opaque("[unreadable]"), previous)
        finally:
            self._ancestors.discard(id(live))

    def _object(self, live: object, previous: Value) -> Value:
        if isinstance(live, (list, tuple, deque)):
            return self._list(list(live), previous)
        if isinstance(live, Interrupt):
            return self._fields({"id": live.id, "value": live.value}, previous)
        is_plain = isinstance(live, dict) and list(live) != ["__overwrite__"]
        if isinstance(live, dict) and is_plain and all(isinstance(key, str) for key in live):
            return self._fields(live, previous)
        return _reuse(self._tagged(live, previous if isinstance(previous, dict) else {}), previous)

    def _tagged(self, live: object, old: dict[str, Value]) -> Value:
        def part(name: str, item: object) -> Value:
            return self.value(item, old.get(name, ABSENT))

        def fields(parts: Mapping[str, object]) -> Value:
            return self._fields(parts, old.get("fields"))

        if isinstance(live, BaseMessage):
            role = live.type.removesuffix("MessageChunk").lower()
            return {"$": "message", "role": role, "fields": fields(_message_parts(live))}
        if isinstance(live, Command):
            return {"$": "command", "fields": fields(_command_parts(live))}
        if isinstance(live, Send):
            return {"$": "send", "node": str(live.node), "payload": part("payload", live.arg)}
        if isinstance(live, Overwrite):
            return {"$": "overwrite", "value": part("value", live.value)}
        if isinstance(live, dict) and list(live) == ["__overwrite__"]:
            return {"$": "overwrite", "value": part("value", live["__overwrite__"])}
        if isinstance(live, (dict, MappingProxyType)):
            return {"$": "map", "entries": part("entries", list(live.items()))}
        if isinstance(live, (set, frozenset)):
            return {"$": "set", "items": part("items", list(live))}
        if isinstance(live, date):
            return {"$": "date", "text": live.isoformat()}
        if isinstance(live, BaseException):
            return {"$": "error", "name": type(live).__name__, "message": message_of(live)}
        parts = _instance_parts(live)
        if parts is None:
            return _opaque(_text_of(live))
        return {"$": "instance", "name": type(live).__name__, "fields": fields(parts)}

    def _list(self, live: list[object], previous: Value) -> Value:
        old = previous if isinstance(previous, list) else []
        # Only an immutable item can be the very object that was captured.
        head = common_start(live, old)
        pairs = zip(live[head:], chain(old[head:], repeat(ABSENT)), strict=False)
        rest = [was if _is_same_record(item, was) else self.value(item, was) for item, was in pairs]
        unchanged = len(old) == len(live) == head + common_start(rest, old[head:])
        return old if unchanged and old is previous else old[:head] + rest

    def _fields(self, live: Mapping[str, object], previous: Value) -> Value:
        old = previous if isinstance(previous, dict) else {}
        parts = ((escape_key(str.__str__(key)), item) for key, item in list(live.items()))
        return _reuse({k: self.value(item, old.get(k, ABSENT)) for k, item in parts}, previous)


def _is_same_record(live: object, captured: Value) -> bool:
    """A short cut for the commonest item of a long list: an unchanged dict of scalars."""
    return (
        type(live) is dict
        and is_fields(captured)
        and [*live] == [*captured]
        and all(map(is_, live.values(), captured.values()))
    )


def _opaque(text: str) -> Value:
    return {"$": "opaque", "text": text}


def _scalar(live: str | float | None) -> Value:
    """A subclass, such as a StrEnum, is recorded as its plain value."""
    if live is None or isinstance(live, bool):
        return live
    if isinstance(live, str):
        return str.__str__(live)
    if isinstance(live, int):
        if abs(live) <= LARGEST_EXACT_INTEGER:
            return int(live)
        # Python refuses to write out a longer one.
        too_long = live.bit_length() > 14_000
        return _opaque("[int]") if too_long else {"$": "bigint", "text": str(int(live))}
    if math.isfinite(live):
        return float(live)
    text = "NaN" if math.isnan(live) else "Infinity" if live > 0 else "-Infinity"
    return {"$": "number", "text": text}


def _message_parts(message: BaseMessage) -> dict[str, object]:
    """Leaves out what a constructor filled in with nothing. The content always stays."""
    parts = ((name, getattr(message, name, None)) for name in MESSAGE_FIELDS)
    return {name: part for name, part in parts if name == "content" or part not in (None, [])}


def _command_parts(command: Command[Any]) -> dict[str, object]:
    goto = targets_of(command.goto) or None
    parts = {
        "update": command.update,
        "goto": goto,
        "resume": command.resume,
        "graph": command.graph,
    }
    return {name: part for name, part in parts.items() if part is not None}


def _instance_parts(live: object) -> dict[str, Any] | None:
    # A model or a graph kept in state has a large inside that says nothing of the run.
    if isinstance(live, (*SHOWN_AS_TEXT, Runnable, type, ModuleType)) or isroutine(live):
        return None
    fields = record_fields(live)
    if fields is not None or not hasattr(live, "__dict__"):
        return fields
    return {name: item for name, item in vars(live).items() if not name.startswith("_")}


def _text_of(live: object) -> str:
    if isinstance(live, SHOWN_AS_TEXT):
        return str(live)
    if isinstance(live, (bytes, bytearray)):
        return f"{type(live).__name__} ({len(live)} bytes)"
    if isinstance(live, type):
        return f"[class {live.__name__}]"
    return f"[Function: {live.__name__}]" if isroutine(live) else f"[{type(live).__name__}]"


def _reuse(fresh: Value, previous: Value) -> Value:
    """`previous` if it is the scalar `fresh`, or has the same parts in the same order."""
    if type(fresh) is not type(previous):
        return fresh
    if not isinstance(fresh, dict):
        return previous if fresh == previous else fresh
    same = list(fresh) == list(previous) and all(
        part is previous[key] or (isinstance(part, str) and part == previous[key])
        for key, part in fresh.items()
    )
    return previous if same else fresh
