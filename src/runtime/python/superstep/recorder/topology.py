"""Reads a graph's shape from its builder.

`get_graph` would not do: it runs the reducers, and draws a join as plain edges.
"""

from collections.abc import Callable, Iterator
from typing import Any

from langgraph.channels import AnyValue, EphemeralValue, LastValue, UntrackedValue
from langgraph.constants import END, START
from langgraph.graph.state import CompiledStateGraph, StateGraph
from langgraph.pregel import Pregel

from ..events import Json, given
from .context import Reporter
from .internals import Branch, Graph, NodeSpec, function_name, joins_of, source_place
from .key_schema import key_schemas
from .task_recorder import label_of

Builder = StateGraph[Any, Any, Any, Any]

REPLACING_CHANNELS = (LastValue, AnyValue, EphemeralValue, UntrackedValue)


def router_name(branch: Branch) -> str:
    return branch.path.name or "condition"


def describe_entrypoint(graph: Graph, reporter: Reporter) -> Json:
    return {
        "name": next(iter(graph.nodes), None),
        "checkpointer": bool(graph.checkpointer),
        "kind": "functional",
        "nodes": [
            given(name=name, location=reporter.locate([source_place(node.bound)]))
            for name, node in graph.nodes.items()
        ],
        "edges": [],
        "routers": [],
        "keys": [],
    }


def describe_graph(
    graph: CompiledStateGraph[Any, Any, Any, Any],
    location_of: Callable[[NodeSpec], Json | None],
    id_of: Callable[[Graph], int],
) -> Json:
    builder = graph.builder
    schemas = key_schemas(builder.state_schema) | key_schemas(builder.input_schema)
    return {
        "name": None if graph.name == "LangGraph" else str(graph.name),
        "checkpointer": bool(graph.checkpointer),
        "kind": "state",
        "nodes": [
            given(
                name=name,
                location=location_of(spec),
                functionName=None if spec.is_error_handler else function_name(spec.runnable),
                deferred=bool(spec.defer) or None,
                subgraph=id_of(spec.runnable) if isinstance(spec.runnable, Pregel) else None,
            )
            for name, spec in builder.nodes.items()
        ],
        "edges": list(_edges_of(graph, builder)),
        "routers": [
            {"from": source, "name": router_name(branch), "mapped": bool(branch.ends)}
            for source, branches in builder.branches.items()
            for branch in branches.values()
        ],
        "keys": [
            given(
                name=name,
                reducer=not isinstance(channel, REPLACING_CHANNELS),
                input=name in builder.schemas[builder.input_schema],
                schema=schemas.get(name),
            )
            for name, channel in builder.channels.items()
        ],
    }


def _edges_of(graph: Graph, builder: Builder) -> Iterator[Json]:
    def edge(source: str, target: str, kind: str, **details: object) -> Json:
        return {"from": source, "to": target, "kind": kind, **given(**details)}

    # The builder keeps its edges in a set, whose order changes from one process to the next.
    rank = {name: i for i, name in enumerate([START, *builder.nodes, END])}
    for source, target in sorted(builder.edges, key=lambda ends: [rank[name] for name in ends]):
        yield edge(source, target, "fixed")
    for sources, target in joins_of(graph).values():
        for source in sources:
            yield edge(source, target, "join", sources=sources)
    for source, branches in builder.branches.items():
        for branch in branches.values():
            for label, target in (branch.ends or {}).items():
                shown = None if label == target else label_of(label)
                yield edge(source, target, "conditional", label=shown)
    for source, spec in builder.nodes.items():
        for target in spec.ends or ():
            yield edge(source, target, "command")
        if spec.error_handler_node:
            yield edge(source, spec.error_handler_node, "error")
