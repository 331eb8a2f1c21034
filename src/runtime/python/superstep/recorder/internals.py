"""LangGraph's insides, as of the exactly pinned version.

Only this module imports a private module of LangGraph's, or names a private member.
"""

import copy
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from langchain_core.runnables.config import var_child_runnable_config
from langgraph._internal import _constants as keys
from langgraph._internal._runnable import RunnableCallable, RunnableSeq
from langgraph.checkpoint.base import writes_sort_key
from langgraph.graph import state
from langgraph.graph._branch import BranchSpec
from langgraph.graph._node import StateNodeSpec
from langgraph.pregel import Pregel, _retry, main
from langgraph.pregel._algo import task_path_str
from langgraph.pregel._loop import AsyncPregelLoop, PregelLoop
from langgraph.pregel._runner import PregelRunner
from langgraph.pregel._write import ChannelWrite, ChannelWriteTupleEntry
from langgraph.types import PregelExecutableTask
from pydantic import ValidationError

Graph = Pregel[Any, Any, Any, Any]
Loop = PregelLoop
Task = PregelExecutableTask
Branch = BranchSpec
NodeSpec = StateNodeSpec[Any, Any]
Config = Mapping[str, Any]
# An object, and the name of the function on it that is watched.
Hook = tuple[object, str]

RESUME, RETURN = keys.RESUME, keys.RETURN

# `add_node` and `stream` are left alone: a wrapper would move the line that their warnings name,
# and change how an abandoned stream is closed. What they call is watched instead.
NODE_ADDED: Hook = (StateNodeSpec, "__init__")
COMPILED: Hook = (state.StateGraph, "compile")
CONFIG_READ: Hook = (main, "ensure_config")
CONFIG_CHECKED: Hook = (Pregel, "_defaults")
LOOP_MADE: Hook = (PregelLoop, "__init__")
WRITING: Hook = (ChannelWrite, "do_write")
ROUTED: Hook = (BranchSpec, "_finish")
RETRYING: Hook = (_retry, "_reset_interrupt_counter")
TASK_ENDED: Hook = (PregelRunner, "commit")
STATE_UPDATED: list[Hook] = [(Pregel, "bulk_update_state"), (Pregel, "abulk_update_state")]


class LoopHooks:
    """What is watched on the loop of one run."""

    def __init__(self, loop: Loop) -> None:
        prefix = "a" if isinstance(loop, AsyncPregelLoop) else ""
        self.entering: Hook = (loop, "_first")
        self.planning: Hook = (loop, "tick")
        self.joining: list[Hook] = [
            (loop, f"{prefix}accept_push"),
            (loop, f"{prefix}schedule_error_handler"),
        ]
        self.streaming_writes: Hook = (loop, "output_writes")
        self.streaming: Hook = (loop, "_emit")
        self.custom_writer: Hook = (
            loop.config[keys.CONF][keys.CONFIG_KEY_RUNTIME],
            "stream_writer",
        )
        self.merging: Hook = (loop, "after_tick")
        self.saving: Hook = (loop, "_put_checkpoint")
        self.leaving: Hook = (loop, "_suppress_interrupt")
        self.failing: Hook = (loop.manager, "on_chain_error")


@dataclass(frozen=True)
class Call:
    """One call of `invoke`, `stream` or their async twins."""

    graph: Graph
    input: object
    context: object
    stream_mode: Any
    is_async: bool
    is_nested: bool
    # The config as it was given, and the keywords that nothing reads.
    given_config: Config
    stray_keywords: list[str]
    # As the engine completed them.
    configurable: dict[str, Any]
    recursion_limit: Any


_STREAMS = (Pregel.stream.__code__, Pregel.astream.__code__)
_INVOKES = (Pregel.invoke.__code__, Pregel.ainvoke.__code__)


def call_reading(config: Config) -> Call | None:
    """The call on whose behalf `ensure_config` has just made `config`, if it starts a run."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals is not vars(main):
        frame = frame.f_back
    if frame.f_code not in _STREAMS:
        return None
    given = frame.f_locals
    # `invoke` asks `stream` for more modes than its caller did.
    outer = frame.f_back.f_locals if frame.f_back and frame.f_back.f_code in _INVOKES else given
    return Call(
        graph=given["self"],
        input=given["input"],
        context=given["context"],
        stream_mode=outer["stream_mode"],
        is_async=frame.f_code is _STREAMS[1],
        is_nested=task_id_of(config) is not None,
        given_config=given["config"] or {},
        stray_keywords=list(given["kwargs"]),
        configurable=dict(config[keys.CONF]),
        recursion_limit=config["recursion_limit"],
    )


def task_id_of(config: Config | None) -> str | None:
    task_id: str | None = (config or {}).get(keys.CONF, {}).get(keys.CONFIG_KEY_TASK_ID)
    return task_id


def running_config() -> Config | None:
    return var_child_runnable_config.get()


def is_same_graph(a: Graph, b: Graph) -> bool:
    """`with_config` makes a copy of a graph that shares its nodes."""
    return next(iter(a.nodes.values()), a) is next(iter(b.nodes.values()), b)


def needs_async(graph: Graph) -> bool:
    """Whether `invoke` would refuse the graph."""
    branches = graph.builder.branches if isinstance(graph, state.CompiledStateGraph) else {}
    parts: list[object] = [node.bound for node in graph.nodes.values()]
    parts += [branch.path for routers in branches.values() for branch in routers.values()]
    return any(node.timeout for node in graph.nodes.values()) or any(
        needs_async(part) if isinstance(part, Pregel) else getattr(part, "func", part) is None
        for part in parts
    )


def is_unknown_route(error: BaseException) -> bool:
    """Whether an error is the bare KeyError for a label that a path map lacks."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    module = frames[-1].f_globals.get("__name__") if frames else None
    return isinstance(error, KeyError) and module == BranchSpec.__module__


def is_invalid_state(error: BaseException) -> bool:
    """Whether a pydantic state refused its values, rather than a model that a node built."""
    codes = (frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__))
    return isinstance(error, ValidationError) and state._coerce_state.__code__ in codes


def source_place(runnable: object) -> tuple[str | None, int | None]:
    """The file and line of the function behind an entrypoint."""
    function = getattr(runnable, "func", None) or getattr(runnable, "afunc", None)
    code = getattr(function, "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else (None, None)


def function_name(runnable: object) -> str | None:
    """The name of the learner's function. The engine's own runnables, as ToolNode, have none."""
    if type(runnable) is not RunnableCallable:
        return None
    name = getattr(runnable.func or runnable.afunc, "__name__", None)
    return None if name == "<lambda>" else name


def joins_of(graph: Graph) -> dict[str, tuple[list[str], str]]:
    """The sources and the target of each list edge, by the name of its channel."""
    edges = graph.builder.waiting_edges if isinstance(graph, state.CompiledStateGraph) else ()
    return {f"join:{'+'.join(starts)}:{end}": (list(starts), end) for starts, end in sorted(edges)}


def has_own_operator(channel: object) -> bool:
    """`add_messages` is applied by a faster twin, and never changes its left argument."""
    return hasattr(channel, "operator") and not getattr(channel, "_indexed_reducer", None)


def returned_values(writes: Any) -> Iterator[object]:
    """What a node returned, if these are the writes that the engine makes of it."""
    for write in writes:
        if isinstance(write, ChannelWriteTupleEntry) and write.mapper is state._control_branch:
            yield write.value


def origin_of(task: Task) -> tuple[str, Any]:
    """How a task came about: `send` and its index, `call` or `error` and a path, or `edge`."""
    path = task.path
    if len(path) > 3 and path[-2] == "node_error_handler":
        return "error", path[:-2]
    if path[0] != keys.PUSH:
        return "edge", None
    return ("call", path[1][:3]) if isinstance(path[1], tuple) else ("send", path[1])


def merge_rank(task: Task) -> tuple[str, str, int]:
    return writes_sort_key(task_path_str(task.path))


def interrupts_asked(config: Config) -> int:
    """How often a task has called `interrupt`. The counter can be read only from its repr."""
    counter = config[keys.CONF][keys.CONFIG_KEY_SCRATCHPAD].interrupt_counter._counter
    return int(repr(counter.__self__).removeprefix("count(")[:-1]) if counter else 0


def answers_given(config: Config) -> list[object]:
    answers: list[object] = config[keys.CONF][keys.CONFIG_KEY_SCRATCHPAD].resume
    return answers[: interrupts_asked(config)]


def wrap_function(task: Task, wrap: Callable[[Any], Any]) -> None:
    """Wraps the node's function for this task alone: the engine reads the original's source."""
    steps = task.proc.steps if isinstance(task.proc, RunnableSeq) else [None]
    if type(steps[0]) is not RunnableCallable:
        return
    node = copy.copy(steps[0])
    if node.func is None:
        node.afunc = wrap(node.afunc)
    elif isinstance(node.afunc, partial) and node.afunc.args == (None, node.func):
        node.func = wrap(node.func)
        node.afunc = partial(node.afunc.func, None, node.func)
    else:
        return
    sequence: Any = copy.copy(task.proc)
    sequence.steps = [node, *steps[1:]]
    object.__setattr__(task, "proc", sequence)
