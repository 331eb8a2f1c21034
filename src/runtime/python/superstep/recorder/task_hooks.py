"""Watches, for every task, what its node returns, where its routers lead and how it ends."""

import sys

from langgraph.types import Command, Send

from ..capture import targets_of
from . import internals
from .context import RecorderContext
from .internals import Branch, Config, Task
from .topology import router_name


def watch_tasks(context: RecorderContext) -> None:
    def writing(config: Config, writes: object, *_: object, **__: object) -> None:
        if task := context.task_of(config):
            for returned in internals.returned_values(writes):
                task.returned(returned)
                if targets := _goto_of(returned):
                    task.routed(None, [], targets)

    def routed(
        outcome: object,
        branch: Branch,
        _writer: object,
        _input: object,
        answer: object,
        config: Config,
    ) -> None:
        labels = list(answer) if isinstance(answer, (list, tuple)) else [answer]
        targets = labels
        # An answer that the path map lacks fails before anything is written.
        if isinstance(outcome, BaseException):
            targets = []
        elif branch.ends:
            targets = [label if isinstance(label, Send) else branch.ends[label] for label in labels]
        if task := context.task_of(config):
            task.routed(router_name(branch), labels, targets)

    def retrying(next_config: Config, _config: Config) -> None:
        task, error = context.task_of(next_config), sys.exception()
        if task and error:
            task.retried(error, next_config)

    def ended(_runner: object, engine_task: Task, error: BaseException | None) -> None:
        if task := context.tasks.get(engine_task.id):
            task.finish(ran=True, error=error)

    context.watch(internals.WRITING, before=writing)
    context.watch(internals.ROUTED, after=routed, failed=routed)
    context.watch(internals.RETRYING, after=retrying)
    context.watch(internals.TASK_ENDED, before=ended)


def _goto_of(returned: object) -> list[object]:
    parts = returned if isinstance(returned, (list, tuple)) else [returned]
    commands = [part for part in parts if isinstance(part, Command)]
    if any(command.graph == Command.PARENT for command in commands):
        return []
    return [target for command in commands for target in targets_of(command.goto)]
