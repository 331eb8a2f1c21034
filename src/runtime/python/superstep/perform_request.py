"""Carries out a request of src/engine/request.ts through the graph's public methods."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from langgraph.pregel import Pregel
from langgraph.types import Command, StateUpdate

from .events import Json, given
from .recorder import Recorder
from .recorder.internals import Call, Graph, is_same_graph, needs_async
from .revive import revive


async def perform_request(request: Json, recorder: Recorder, names: Mapping[str, object]) -> None:
    """`names` are the globals of the entry file."""
    if request["kind"] == "invoke":
        return await _invoke(request, recorder, names)
    run = _at(recorder.runs, request["run"])
    if run is None:
        raise IndexError(f"The program has no run {request['run']}.")
    config = _continuing(run)
    graph_input: Command[Any] | None = None
    if request["kind"] == "resume":
        answers = {key: revive(answer) for key, answer in request["answers"].items()}
        graph_input = Command(resume=answers) if answers else None
    else:
        config = _continuing(run, checkpoint_id=request["checkpoint"], checkpoint_ns="")
        if "update" in request:
            steps = _edit(revive(request["update"]), request.get("writers", []))
            if run.is_async:
                forked = await run.graph.abulk_update_state(config, steps)
            else:
                forked = run.graph.bulk_update_state(config, steps)
            config = _continuing(run, **forked["configurable"])
    await _run(run.graph, graph_input, config, run.context, run.is_async)


async def _invoke(request: Json, recorder: Recorder, names: Mapping[str, object]) -> None:
    name = request["graph"]
    graph = names.get(name) if isinstance(name, str) else _at(recorder.graphs, name)
    if not isinstance(graph, Pregel):
        raise TypeError(f'The program has no compiled graph "{name}".')
    # The graph may need the context that the program gave it, and may have a preset limit.
    own_runs = [run for run in recorder.runs if is_same_graph(run.graph, graph)]
    earlier = _at(recorder.runs, request.get("like", -1)) or next(
        (run for run in own_runs if not run.is_nested), None
    )
    configurable = _continuing(earlier)["configurable"] if earlier else {}
    if graph.checkpointer:
        configurable["thread_id"] = request.get("thread", _unused_thread(recorder))
    config = given(configurable=configurable, recursion_limit=request.get("recursionLimit"))
    context = earlier.context if earlier else None
    if "context" in request:
        context = revive(request["context"])
    is_async = needs_async(graph) or any(run.is_async for run in own_runs)
    await _run(graph, revive(request["input"]), config, context, is_async)


async def _run(
    graph: Graph, graph_input: object, config: Any, context: Any, is_async: bool
) -> None:
    if is_async:
        await graph.ainvoke(graph_input, config, context=context)
    else:
        graph.invoke(graph_input, config, context=context)


def _edit(update: Any, writers: list[Json]) -> list[list[StateUpdate]]:
    """Left to itself, `update_state` cannot tell who wrote a parallel step, and forgets a goto."""

    def written_by(writer: Json, values: Any) -> StateUpdate:
        if writer["goto"]:
            values = Command(update=values, goto=revive(writer["goto"]))
        return StateUpdate(values, writer["node"])

    if not writers:
        return [[StateUpdate(update)]]
    steps = [[written_by(writers[0], update)]]
    # A router sees only its own task's writes, so the others follow once the edit is in the state.
    if len(writers) > 1:
        steps.append([written_by(writer, {}) for writer in writers])
    return steps


def _continuing(run: Call, **position: object) -> Any:
    """The config of a run, pointed at its thread's latest checkpoint unless one is named."""
    own = {key: item for key, item in run.configurable.items() if key != "checkpoint_id"}
    return {"recursion_limit": run.recursion_limit, "configurable": {**own, **position}}


def _unused_thread(recorder: Recorder) -> str:
    used = [run.configurable.get("thread_id") for run in recorder.runs]
    names = (f"thread-{number}" for number in count(len(used) + 1))
    return next(name for name in names if name not in used)


def _at(items: list[Any], index: int) -> Any:
    return items[index] if 0 <= index < len(items) else None
