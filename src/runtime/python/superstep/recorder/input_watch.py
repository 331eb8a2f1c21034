"""Notices which keys of its input a task changes in place."""

from langgraph.types import Command

from ..capture import as_state, capture
from ..values import ABSENT, Value, field_of
from .state_watch import StateWatch


def _fields_of(live: object) -> dict[str, object]:
    fields = as_state(live)
    is_plain = isinstance(fields, dict) and all(isinstance(key, str) for key in fields)
    return dict(fields) if isinstance(fields, dict) and is_plain else {}


class InputWatch:
    def __init__(self, live: object, state: StateWatch) -> None:
        fields = as_state(live)
        whole = state.is_whole(fields)
        self.captured: Value = state.snapshot if whole else capture(fields, state.snapshot)
        self._live = live
        self._given = _fields_of(live)
        self._state = state
        self._mutated: dict[str, None] = {}
        self._checked = False

    def check(self) -> None:
        """Call right after the node's own code has run: siblings share the values it was given."""
        self._checked = True
        now = _fields_of(self._live)
        for key in {**self._given, **now}:
            value, before = now.get(key, ABSENT), field_of(self.captured, key)
            if value is self._given.get(key, ABSENT):
                changed = self._state.take_mutation(value, before)
            else:
                changed = value is ABSENT or capture(value, before) is not before
            if changed:
                self._mutated[key] = None

    def echoed_keys(self, returned: object) -> list[str]:
        """The keys for which an update, plain or in a Command, holds the very list it was given."""
        parts = returned if isinstance(returned, (list, tuple)) else [returned]
        updates = [_fields_of(part.update if isinstance(part, Command) else part) for part in parts]
        return [
            key
            for key, value in _fields_of(self._live).items()
            if isinstance(before := field_of(self.captured, key), list)
            and before
            and any(update.get(key, ABSENT) is value for update in updates)
        ]

    def mutated_keys(self) -> list[str]:
        if not self._checked:
            self.check()
        return list(self._mutated)
