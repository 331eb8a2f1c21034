"""Follows a checkpoint that `update_state` made, which no step has, back to a step's."""

from collections.abc import Mapping
from typing import Any

from .context import RecorderContext
from .internals import STATE_UPDATED, Call, Config


class ForkPoints:
    def __init__(self, context: RecorderContext) -> None:
        self._by_checkpoint: dict[str | None, str | None] = {}
        # The latest checkpoint of each thread where that is an update.
        self._latest: dict[str, str] = {}
        for hook in STATE_UPDATED:
            context.watch(hook, after=self._updated)

    def take(self, call: Call) -> str | None:
        """The checkpoint that a run goes back to, if it does not just follow the last run."""
        if call.is_nested:
            return None
        checkpoint = self._id_of(call.configurable)
        self._latest.pop(str(call.configurable.get("thread_id")), None)
        # The run restores this checkpoint, so from now on a step has it.
        return self._by_checkpoint.pop(checkpoint, checkpoint)

    def _updated(self, saved: Config, _graph: object, config: Config, *_: Any, **__: Any) -> None:
        base = self._id_of(config.get("configurable", {}))
        position = saved["configurable"]
        self._by_checkpoint[position["checkpoint_id"]] = self._by_checkpoint.get(base, base)
        self._latest[str(position["thread_id"])] = position["checkpoint_id"]

    def _id_of(self, configurable: Mapping[str, Any]) -> str | None:
        latest = self._latest.get(str(configurable.get("thread_id")))
        checkpoint = configurable.get("checkpoint_id") or latest
        return checkpoint if isinstance(checkpoint, str) else None
