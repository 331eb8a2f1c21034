"""Records one superstep: the tasks that it starts with, those that join it, and its commit."""

from typing import Any

from langgraph.constants import START

from ..events import Json, given
from ..values import Patch
from .context import RecorderContext
from .internals import Loop, Task, merge_rank, origin_of, wrap_function
from .state_watch import StateWatch
from .task_recorder import TaskRecorder

Joins = dict[str, tuple[list[str], str]]


class StepRecorder:
    def __init__(
        self,
        run: int,
        loop: Loop,
        joins: Joins,
        state: StateWatch,
        context: RecorderContext,
        patch: Patch,
    ) -> None:
        # The engine makes a new dict for each step, and adds to it the tasks that join.
        self.engine_tasks = loop.tasks
        self.tasks: dict[str, TaskRecorder] = {}
        self.mutated_by_reducer: dict[str, None] = {}
        self._run = run
        self._loop = loop
        self._joins = joins
        self._state = state
        self._context = context
        starts = [self._add(task).start for task in loop.tasks.values()]
        context.reporter.emit(
            {"type": "step", "run": run, "number": loop.step, "state": patch, "tasks": starts}
        )
        for task in self.tasks.values():
            if task.task.writes:
                task.finish(ran=False)

    def admit_joined(self) -> None:
        for engine_task in list(self.engine_tasks.values())[len(self.tasks) :]:
            task = self._add(engine_task)
            self._context.reporter.emit({"type": "task", "run": self._run, "task": task.start})
            if engine_task.writes:
                task.finish(ran=False)

    def commit(self, checkpoint: str | None) -> None:
        merged = sorted(self.tasks.values(), key=lambda task: merge_rank(task.task))
        order = [task.place["task"] for task in merged]
        details = given(
            order=None if order == sorted(order) else order,
            checkpoint=checkpoint,
            waiting=self._waiting_joins() or None,
            mutatedByReducer=list(self.mutated_by_reducer) or None,
        )
        state = self._state.advance()
        self._context.reporter.emit({"type": "commit", "run": self._run, "state": state, **details})
        self.close()

    def close(self) -> None:
        for task_id, task in self.tasks.items():
            if self._context.tasks.get(task_id) is task:
                del self._context.tasks[task_id]

    def _add(self, engine_task: Task) -> TaskRecorder:
        place = {"run": self._run, "task": len(self.tasks)}
        context = self._context
        task = TaskRecorder(
            engine_task, self._trigger_of(engine_task), place, self._state, context.reporter
        )
        self.tasks[engine_task.id] = context.tasks[engine_task.id] = task

        def check(*_: Any, **__: Any) -> None:
            task.input.check()

        wrap_function(engine_task, lambda node: context.watched(node, after=check, failed=check))
        return task

    def _trigger_of(self, task: Task) -> Json:
        kind, origin = origin_of(task)
        if kind == "send":
            return {"kind": kind, "index": origin}
        if kind != "edge":
            sources = (
                i for i, each in enumerate(self.tasks.values()) if each.task.path[:3] == origin
            )
            return {"kind": kind, "task": next(sources, 0)}
        if START in task.triggers:
            return {"kind": "input"}
        # A task lists all that may trigger it. A join counts only if no plain edge led here too.
        fired = [name for name in task.triggers if self._loop.channels[name].is_available()]
        if fired and all(name in self._joins for name in fired):
            return {"kind": "join", "sources": self._joins[fired[0]][0]}
        return {"kind": "edge"}

    def _waiting_joins(self) -> list[Json]:
        waiting = []
        for channel, (sources, node) in self._joins.items():
            seen = getattr(self._loop.channels.get(channel), "seen", ())
            arrived = [source for source in sources if source in seen]
            missing = [source for source in sources if source not in seen]
            if arrived and missing:
                waiting.append({"node": node, "arrived": arrived, "missing": missing})
        return waiting
