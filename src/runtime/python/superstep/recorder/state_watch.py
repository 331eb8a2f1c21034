"""Follows a run's state: its latest snapshot, and what was changed in place since."""

from ..capture import capture
from ..values import ABSENT, Patch, Value, diff
from .internals import Loop


class StateWatch:
    def __init__(self, loop: Loop) -> None:
        self.snapshot: Value = {}
        # The declared keys; none where the state is one bare value, as an entrypoint's is.
        self.keys = [] if isinstance(loop.stream_keys, str) else list(loop.stream_keys)
        self._loop = loop
        # The live values that the snapshot was taken from.
        self._live: dict[str, object] = {}
        # How a mutated value looked when last reported, so that each mutation has one culprit.
        self._reported: dict[int, tuple[object, Value]] = {}

    def advance(self) -> Patch:
        """Takes a new snapshot, and returns it as a patch on the last."""
        channels, bare = self._loop.channels, self._loop.stream_keys
        keys = [bare] if isinstance(bare, str) else self.keys
        self._live = {key: channels[key].get() for key in keys if channels[key].is_available()}
        self._reported.clear()
        previous = self.snapshot
        state = self._live.get(bare, {}) if isinstance(bare, str) else self._live
        self.snapshot = capture(state, previous)
        return diff(previous, self.snapshot)

    def holds(self, key: str, value: object) -> bool:
        """Whether `value` is the very one that the state held at the snapshot."""
        return self._live.get(key, ABSENT) is value

    def is_whole(self, value: object) -> bool:
        """Whether a dict is the whole state as it was at the snapshot, which spares copying it."""
        if not self.keys or not isinstance(value, dict) or list(value) != list(self._live):
            return False
        return all(self.holds(key, item) for key, item in value.items())

    def take_mutation(self, live: object, captured: Value) -> bool:
        """Whether a value has changed in place since it was captured, or since the last yes."""
        _, known = self._reported.get(id(live), (live, captured))
        now = capture(live, known)
        if now is not known:
            self._reported[id(live)] = (live, now)
        return now is not known
