"""Events as src/trace/events.ts defines them, and their way to the page."""

import json
import threading
import time
from collections.abc import Callable
from typing import Any

from .limits import CONSOLE_LINES

Json = dict[str, Any]

FLUSH_EVERY_SECONDS = 0.016

# After these the learner's code takes over, and it may never give the thread back.
URGENT = {"step", "task", "retry", "end", "output", "exit"}


def given(**fields: object) -> Json:
    """The fields that have a value: the format leaves an optional field out, and refuses null."""
    return {name: value for name, value in fields.items() if value is not None}


class EventWriter:
    """Sends events on in batches, each a JSON list, and holds the console to its limit."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._lock = threading.RLock()
        self._batch: list[Json] = []
        self._flushed_at = 0.0
        self._lines = 0
        self._pieces = 0
        self._dropped = 0
        self._dropped_sent = 0

    def emit(self, event: Json) -> None:
        with self._lock:
            if event["type"] == "exit":
                self._count_dropped()
            self._batch.append(event)
            if event["type"] == "output":
                self._pieces += 1
            # A line written in endless pieces must not flood the page with messages.
            flooding = event["type"] == "output" and self._pieces > CONSOLE_LINES
            if event["type"] in URGENT and not flooding:
                self._flush()
            else:
                self._flush_if_due()

    def print(self, stream: str, text: str) -> None:
        with self._lock:
            end = 0
            while end < len(text) and self._lines < CONSOLE_LINES:
                line_end = text.find("\n", end) + 1
                self._lines += line_end > 0
                end = line_end or len(text)
            if end > 0:
                self.emit({"type": "output", "stream": stream, "text": text[:end]})
            if end < len(text):
                self._dropped += text.count("\n", end)
                self._flush_if_due()

    def _flush_if_due(self) -> None:
        if time.monotonic() - self._flushed_at > FLUSH_EVERY_SECONDS:
            self._flush()

    def _count_dropped(self) -> None:
        if self._dropped != self._dropped_sent:
            self._dropped_sent = self._dropped
            self._batch.append({"type": "dropped", "lines": self._dropped})

    def _flush(self) -> None:
        self._count_dropped()
        batch, self._batch = self._batch, []
        if batch:
            self._send(json.dumps(batch, separators=(",", ":")))
        self._flushed_at = time.monotonic()
