"""What the trace keeps of the config that a run was given."""

from ..capture import LARGEST_EXACT_INTEGER
from ..events import Json, given
from .internals import Call

# The engine fills these in for every run, so they say nothing of the caller.
ALWAYS_PRESENT = {"callbacks", "configurable", "metadata", "recursion_limit", "run_id", "tags"}


def describe_config(call: Call, saved: bool) -> Json:
    thread = call.configurable.get("thread_id")
    limit = call.recursion_limit if isinstance(call.recursion_limit, (int, float)) else 0
    settings = given(
        thread=str(thread) if saved and thread is not None else None,
        recursionLimit=int(max(0, min(limit, LARGEST_EXACT_INTEGER))),
    )
    if call.is_nested:
        parts = str(call.configurable.get("checkpoint_ns", "")).split("|")
        namespace = [part.partition(":")[0] for part in parts]
        return {"namespace": namespace, **settings, "configKeys": []}
    modes = call.stream_mode if isinstance(call.stream_mode, (list, tuple)) else [call.stream_mode]
    return {
        "namespace": [],
        **settings,
        "streamModes": [str(mode) for mode in modes],
        "configKeys": _config_keys(call),
    }


def _config_keys(call: Call) -> list[str]:
    keys = [*(call.graph.config or {}), *call.given_config]
    outer = [str(key) for key in dict.fromkeys(keys) if key not in ALWAYS_PRESENT]
    # The engine moves the keys that it does not know under `configurable`.
    inner = [f"configurable.{key}" for key in call.configurable if key not in outer]
    if "checkpoint_id" in outer:
        inner.append("configurable.checkpoint_id")
    if call.context is not None:
        outer.append("context")
    return [*outer, *call.stray_keywords, *inner]
