"""Notices each graph that is compiled and each run that starts."""

from contextvars import ContextVar
from typing import Any

from langgraph.graph.state import CompiledStateGraph

from ..capture import as_state, capture
from ..events import Json, given
from . import internals
from .context import RecorderContext, Reporter
from .fork_points import ForkPoints
from .internals import Call, Config, Graph, Loop, NodeSpec
from .run_config import describe_config
from .run_recorder import RunRecorder
from .task_hooks import watch_tasks
from .topology import describe_entrypoint, describe_graph

# The call whose loop the engine is about to make.
_starting: ContextVar[Call] = ContextVar("starting")


class Recorder:
    """Hooks the engine, until the next recorder is made."""

    def __init__(self, reporter: Reporter) -> None:
        # The live graphs and runs by their ids in the trace, for requests from the page.
        self.graphs: list[Graph] = []
        self.runs: list[Call] = []
        self._context = context = RecorderContext(reporter)
        self._fork_points = ForkPoints(context)
        # Each node is kept beside its place, so that its `id` stays its own.
        self._locations: dict[int, tuple[NodeSpec, Json | None]] = {}
        watch_tasks(context)
        context.watch(internals.NODE_ADDED, before=self._node_added)
        context.watch(internals.COMPILED, after=self._compiled)
        context.watch(internals.CONFIG_READ, after=self._config_read)
        context.watch(internals.CONFIG_CHECKED, failed=self._refused)
        context.watch(internals.LOOP_MADE, after=self._loop_made)

    def printed(self, text: str) -> None:
        """Tells the task that is executing, if one is, what it has just printed."""
        if task := self._context.task_of(internals.running_config()):
            self._context.safely(task.printed, text)

    def _node_added(self, spec: NodeSpec, *_: object, **__: object) -> None:
        self._locations[id(spec)] = (spec, self._context.reporter.caller())

    def _location_of(self, spec: NodeSpec) -> Json | None:
        return self._locations.get(id(spec), (spec, None))[1]

    def _compiled(self, graph: Graph, *_: object, **options: object) -> None:
        self._id_of(graph, list(options) or None)

    def _id_of(self, graph: Graph, compile_keys: list[str] | None = None) -> int:
        for known in reversed(range(len(self.graphs))):
            if internals.is_same_graph(self.graphs[known], graph):
                return known
        if isinstance(graph, CompiledStateGraph):
            shape = describe_graph(graph, self._location_of, self._id_of)
        else:
            shape = describe_entrypoint(graph, self._context.reporter)
        graph_id = len(self.graphs)
        self.graphs.append(graph)
        described = given(id=graph_id, **shape, compileKeys=compile_keys)
        self._context.reporter.emit({"type": "graph", "graph": described})
        return graph_id

    def _config_read(self, config: Config, *_: object) -> None:
        if call := internals.call_reading(config):
            _starting.set(call)

    def _refused(self, error: BaseException, *_: object, **__: object) -> None:
        """A config that the engine refuses fails a run before it has a loop."""
        reporter = self._context.reporter
        run = self._start_run(_starting.get(), saved=False)
        outcome = {"kind": "failed", "error": reporter.describe(error)}
        reporter.emit({"type": "end", "run": run, "outcome": outcome})

    def _loop_made(self, _result: None, loop: Loop, *_: Any, **__: Any) -> None:
        call = _starting.get()
        run = self._start_run(call, saved=loop.checkpointer is not None)
        RunRecorder(run, call.graph, loop, self._context)

    def _start_run(self, call: Call, saved: bool) -> int:
        graph = self._id_of(call.graph)
        run = len(self.runs)
        self.runs.append(call)
        parent = self._context.task_of({"configurable": call.configurable})
        is_state = isinstance(call.graph, CompiledStateGraph)
        self._context.reporter.emit(
            {
                **given(type="run", run=run, graph=graph, parent=parent and parent.place),
                "input": capture(as_state(call.input) if is_state else call.input),
                **describe_config(call, saved),
                **given(**{"from": self._fork_points.take(call)}),
            }
        )
        return run
