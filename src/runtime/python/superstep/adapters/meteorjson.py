"""`langgraph_sdk` imports this native JSON library, and uses it only to talk to a server.

LangSmith asks for more names than these, and so takes its own pure-Python fallback.
"""

import json
from collections.abc import Callable
from json import JSONDecodeError, loads
from typing import Any

__all__ = ["OPT_NON_STR_KEYS", "OPT_SERIALIZE_NUMPY", "JSONDecodeError", "dumps", "loads"]

OPT_NON_STR_KEYS = OPT_SERIALIZE_NUMPY = 0


def dumps(value: object, /, default: Callable[[Any], Any] | None = None, option: int = 0) -> bytes:
    return json.dumps(value, default=default, ensure_ascii=False, separators=(",", ":")).encode()
