"""Records one task, from its input to its result."""

import json
from collections.abc import Sequence
from enum import Enum

from langgraph.constants import END, START
from langgraph.errors import GraphInterrupt, ParentCommand
from langgraph.types import Send

from ..capture import as_state, capture
from ..events import Json, given
from ..values import ABSENT, Value, diff, field_of, fields_from
from .context import Reporter
from .input_watch import InputWatch
from .internals import RETURN, Config, Task, answers_given, interrupts_asked
from .state_watch import StateWatch

LONGEST_PRINT = 200


def record_interrupts(pause: GraphInterrupt) -> list[Json]:
    interrupts = pause.args[0] if pause.args else ()
    return [{"id": str(each.id), "value": capture(each.value)} for each in interrupts]


def label_of(answer: object) -> str:
    """A router may return anything, and `str` could run the program's own code."""
    if answer is None or isinstance(answer, (str, int, float, Enum)):
        return str(answer)
    return json.dumps(capture(answer), ensure_ascii=False)


class TaskRecorder:
    def __init__(
        self, task: Task, trigger: Json, place: Json, state: StateWatch, reporter: Reporter
    ) -> None:
        self.task = task
        self.place = place
        self.input = InputWatch(
            _arguments(task) if trigger["kind"] == "call" else task.input, state
        )
        patch = diff(state.snapshot, self.input.captured)
        self.start = {"node": task.name, "trigger": trigger, "input": patch}
        # The task's name and update, as an `updates` chunk usually shows them.
        self.expected_chunk: Value = ABSENT
        self.interrupts: list[Json] = []
        self._finished = False
        self._config: Config = task.config
        self._state = state
        self._reporter = reporter
        self._returned: Value = ABSENT
        self._echoed: list[str] = []
        self._first_print: tuple[str, int] | None = None

    def returned(self, value: object) -> None:
        self._returned = capture(value, self._state.snapshot)
        if self.task.name != START:
            self._echoed = self.input.echoed_keys(value)

    def printed(self, text: str) -> None:
        if self._first_print is None:
            self._first_print = (text[:LONGEST_PRINT].rstrip(), interrupts_asked(self._config))

    def retried(self, error: BaseException, config: Config) -> None:
        self._returned, self._config = ABSENT, config
        self._reporter.emit(
            {"type": "retry", **self.place, "error": self._reporter.describe(error)}
        )

    def routed(
        self, router: str | None, answers: Sequence[object], targets: Sequence[object]
    ) -> None:
        labels = [label_of(answer) for answer in answers if not isinstance(answer, Send)]
        to = [self._destination(target) for target in targets]
        self._reporter.emit(given(type="route", **self.place, router=router, labels=labels, to=to))

    def finish(self, ran: bool, error: BaseException | None = None) -> None:
        if self._finished:
            return
        self._finished = True
        before = self._state.snapshot
        written = [
            (key, capture(value, field_of(before, key)))
            for key, value in self.task.writes
            if key in self._state.keys
        ]
        update = fields_from(written)
        returned = self._functional_result() if self._returned is ABSENT else self._returned
        self.expected_chunk = fields_from([(self.task.name, update)])
        self._reporter.emit(
            {
                "type": "result",
                **self.place,
                **(self._verdict(error) if ran else {"status": "reused"}),
                "writes": [[key, diff(field_of(before, key), value)] for key, value in written],
                **({} if returned is ABSENT else {"returned": diff(update, returned)}),
                **(self._evidence() if ran else {}),
            }
        )

    def _destination(self, target: object) -> Json:
        if not isinstance(target, Send):
            return {"node": label_of(target)}
        snapshot = self._state.snapshot
        payload = diff(snapshot, capture(as_state(target.arg), snapshot))
        return {"node": label_of(target.node), "payload": payload}

    def _functional_result(self) -> Value:
        results = (capture(value) for key, value in self.task.writes if key in (RETURN, END))
        return next(results, ABSENT)

    def _verdict(self, error: BaseException | None) -> Json:
        if error is None:
            return {"status": "done"}
        if isinstance(error, ParentCommand):
            return {"status": "escalated"}
        if not isinstance(error, GraphInterrupt):
            return {"status": "failed", "error": self._reporter.describe(error)}
        self.interrupts = record_interrupts(error)
        return {"status": "paused", "interrupts": self.interrupts}

    def _evidence(self) -> Json:
        asked = interrupts_asked(self._config)
        text, asked_before_print = self._first_print or ("", asked)
        return given(
            mutated=None if self.task.name == START else self.input.mutated_keys() or None,
            echoed=self._echoed or None,
            printed=text if asked_before_print < asked else None,
            asked=asked or None,
            answers=capture(answers_given(self._config)) if asked else None,
        )


def _arguments(call: Task) -> list[object]:
    """A functional-API task's arguments as one list, with its keywords last."""
    args, keywords = call.input
    return [*args, keywords] if keywords else list(args)
