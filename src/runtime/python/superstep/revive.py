"""Makes a live value from the trace's form, for input that comes from the page."""

import sys
from dataclasses import is_dataclass
from datetime import datetime
from typing import Any

from langchain_core.messages import RemoveMessage, convert_to_messages
from langgraph.types import Command, Overwrite, Send
from pydantic import BaseModel

from .values import Value


def revive(value: Value) -> Any:
    if isinstance(value, list):
        return [revive(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "$" in value:
        return _revive_tagged(value)
    return {key.removeprefix("$"): revive(item) for key, item in value.items()}


def _revive_tagged(value: dict[str, Value]) -> Any:
    match value["$"]:
        case "undefined":
            return None
        case "number":
            return float(value["text"])
        case "bigint":
            return int(value["text"])
        case "date":
            moment = datetime.fromisoformat(value["text"])
            return moment if "T" in value["text"] else moment.date()
        case "set":
            return {_hashable(item) for item in revive(value["items"])}
        case "map":
            return {_hashable(key): item for key, item in revive(value["entries"])}
        case "error":
            return type(value["name"], (Exception,), {})(value["message"])
        case "message" if value["role"] == "remove":
            return RemoveMessage(id=value["fields"]["id"])
        case "message":
            return convert_to_messages([{**revive(value["fields"]), "role": value["role"]}])[0]
        case "send":
            return Send(value["node"], revive(value["payload"]))
        case "command":
            return Command(**revive(value["fields"]))
        case "overwrite":
            return Overwrite(revive(value["value"]))
        case "instance":
            return _record_class(value["name"])(**revive(value["fields"]))
    raise TypeError(f"A recorded {value['$']} value cannot be turned back into a live one.")


def _record_class(name: str) -> Any:
    """Only a pydantic model or a dataclass is sure to be made from its fields."""
    found = getattr(sys.modules["__main__"], name, None)
    if isinstance(found, type) and (issubclass(found, BaseModel) or is_dataclass(found)):
        return found
    raise TypeError(f"main.py has no pydantic model or dataclass named {name}.")


def _hashable(item: Any) -> Any:
    """The trace keeps a tuple as a list."""
    return tuple(map(_hashable, item)) if isinstance(item, list) else item
