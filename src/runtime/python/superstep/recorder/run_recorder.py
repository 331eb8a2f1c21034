"""Records one run by watching the engine's own loop for it."""

from asyncio import CancelledError
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from langgraph.constants import START
from langgraph.errors import GraphInterrupt, ParentCommand

from ..capture import capture
from ..events import Json, given
from ..values import ABSENT, diff, field_of
from .context import RecorderContext
from .internals import RESUME, Graph, Loop, LoopHooks, has_own_operator, joins_of
from .state_watch import StateWatch
from .step_recorder import StepRecorder
from .task_recorder import TaskRecorder, record_interrupts

# A run that its caller leaves or cancels has no outcome, as one that is stopped has none.
ABANDONED = (GeneratorExit, CancelledError)


class RunRecorder:
    def __init__(self, run: int, graph: Graph, loop: Loop, context: RecorderContext) -> None:
        self._run = run
        self._loop = loop
        self._joins = joins_of(graph)
        self._context = context
        self._state = StateWatch(loop)
        self._step: StepRecorder | None = None
        self._has_snapshot = False
        # The task whose writes the engine is turning into chunks.
        self._streamed_task: TaskRecorder | None = None
        # While a step is merged, the chunks that must wait for the snapshot that they patch.
        self._held_chunks: list[object] | None = None
        # What left the loop, where that was no failure.
        self._signal: BaseException | None = None

        hooks = LoopHooks(loop)
        context.watch(hooks.entering, before=self._watch_reducers)
        context.watch(hooks.planning, after=lambda has_work: has_work and self._current_step())
        for hook in hooks.joining:
            context.watch(hook, after=lambda *_, **__: self._current_step().admit_joined())
        context.watch(hooks.streaming_writes, self._streaming_writes, self._streamed_writes)
        context.watch(hooks.streaming, before=self._streaming)
        # A subgraph may inherit its parent's writer, which is watched already.
        if not hasattr(getattr(*hooks.custom_writer), "__wrapped__"):
            context.watch(hooks.custom_writer, after=self._wrote_custom)
        context.watch(hooks.merging, before=self._merging, failed=self._merge_failed)
        context.watch(hooks.saving, after=self._saved)
        context.watch(hooks.leaving, after=self._left)
        context.watch(hooks.failing, before=self._failing)

    def _emit(self, event_type: str, **fields: object) -> None:
        self._context.reporter.emit({"type": event_type, "run": self._run, **fields})

    def _current_step(self) -> StepRecorder:
        """Opened on first need: the engine streams reused writes while it still plans the step."""
        loop = self._loop
        if self._step is None or self._step.engine_tasks is not loop.tasks:
            patch = None if self._has_snapshot else self._state.advance()
            if not self._has_snapshot and START not in loop.nodes:
                # An entrypoint has no START task, yet its run too begins with an input snapshot.
                self._emit("step", number=loop.step - 1, state=patch, tasks=[])
                self._emit("commit", state=None, **given(checkpoint=self._checkpoint()))
                patch = None
            self._has_snapshot = True
            self._step = StepRecorder(
                self._run, loop, self._joins, self._state, self._context, patch
            )
        return self._step

    def _watch_reducers(self, **_: object) -> None:
        for key in self._state.keys:
            if has_own_operator(channel := self._loop.channels[key]):
                self._context.watch((channel, "operator"), after=partial(self._reduced, key))

    def _reduced(self, key: str, _result: object, left: object, _right: object) -> None:
        state = self._state
        if not self._step or not state.holds(key, left):
            return
        if state.take_mutation(left, field_of(state.snapshot, key)):
            self._step.mutated_by_reducer[key] = None

    def _merging(self) -> None:
        self._held_chunks = []

    def _merge_failed(self, _error: BaseException) -> None:
        self._held_chunks = None

    def _saved(self, _result: None, _metadata: object) -> None:
        # The engine also saves a run's input, a fork, and on exit what it has not saved yet.
        if self._held_chunks is None:
            return
        chunks, self._held_chunks = self._held_chunks, None
        self._current_step().commit(self._checkpoint())
        for chunk in chunks:
            self._record_chunk("values", chunk, at_snapshot=True)

    def _streaming_writes(self, task_id: str, *_: object, **__: object) -> None:
        if task_id in self._loop.tasks:
            step = self._current_step()
            step.admit_joined()
            self._streamed_task = step.tasks[task_id]
            self._streamed_task.finish(ran=False)

    def _streamed_writes(self, *_: object, **__: object) -> None:
        self._streamed_task = None

    def _streaming(self, mode: str, chunks: Callable[..., Iterable[object]], *args: Any) -> None:
        if mode == "values" and self._held_chunks is not None:
            self._held_chunks.extend(chunks(*args))
        elif mode in ("values", "updates"):
            if not self._has_snapshot:
                self._has_snapshot = True
                state = self._state.advance()
                self._emit("restore", state=state, **given(checkpoint=self._checkpoint()))
            for chunk in chunks(*args):
                self._record_chunk(mode, chunk)

    def _wrote_custom(self, _result: None, *args: object, **keywords: object) -> None:
        self._record_chunk("custom", (*args, *keywords.values())[0])

    def _record_chunk(self, mode: str, live: object, at_snapshot: bool = False) -> None:
        """`at_snapshot` says that no code has run since the snapshot, which spares a new copy."""
        task = self._streamed_task if mode == "updates" else None
        base = self._state.snapshot if mode == "values" else task.expected_chunk if task else ABSENT
        is_snapshot = at_snapshot and self._state.is_whole(live)
        chunk = None if is_snapshot else diff(base, capture(live, base))
        self._emit("chunk", mode=mode, **given(task=task and task.place["task"]), chunk=chunk)

    def _checkpoint(self) -> str | None:
        loop = self._loop
        return loop.checkpoint["id"] if loop.checkpointer and loop.durability != "exit" else None

    def _left(
        self, _result: object, _type: object, error: BaseException | None, _tb: object
    ) -> None:
        tasks = self._step.tasks.values() if self._step else ()
        asked = [interrupt for task in tasks for interrupt in task.interrupts]
        if error is None and self._loop.status == "done":
            self._end({"kind": "finished"})
        elif isinstance(error, ParentCommand):
            self._signal = error
            self._end({"kind": "escalated"})
        elif isinstance(error, GraphInterrupt):
            self._signal = error
            # In the order of the tasks, where the engine has them in that of a set.
            self._pause(asked if record_interrupts(error) else [])
        elif isinstance(error, ABANDONED) and asked:
            # The caller stopped reading the stream once it saw the interrupt.
            self._pause(asked)

    def _pause(self, interrupts: list[Json]) -> None:
        tasks = self._loop.tasks.values()
        waiting = [task.name for task in tasks if all(key == RESUME for key, _ in task.writes)]
        self._end({"kind": "paused", "interrupts": interrupts, "next": waiting})

    def _failing(self, error: BaseException, **_: object) -> None:
        if error is not self._signal and not isinstance(error, ABANDONED):
            self._end({"kind": "failed", "error": self._context.reporter.describe(error)})

    def _end(self, outcome: Json) -> None:
        if self._step:
            self._step.close()
        self._emit("end", outcome=outcome)
