"""What all the recorder's parts share. They only watch: no hook waits, raises or alters a value."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import getattr_static, iscoroutinefunction
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ..events import Json
from .internals import Config, Hook, task_id_of

if TYPE_CHECKING:
    from .task_recorder import TaskRecorder

Watcher = Callable[..., object] | None

# The engine's own functions that are replaced by watched ones.
_originals: dict[Hook, Any] = {}


@dataclass(frozen=True)
class Reporter:
    """What the recorder needs from the place it runs in."""

    emit: Callable[[Json], None]
    describe: Callable[[BaseException], Json]
    # The learner's line that led to the current call.
    caller: Callable[[], Json | None]
    # The first of some files and lines that is the learner's.
    locate: Callable[[list[tuple[str | None, int | None]]], Json | None]
    # Recording itself failed.
    give_up: Callable[[Exception], None]


class RecorderContext:
    """Making one takes the engine's hooks away from the last."""

    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter
        # The tasks of the steps under way, by the engine's task id.
        self.tasks: dict[str | None, TaskRecorder] = {}
        # Where there are threads, parallel tasks report from their own.
        self._lock = threading.RLock()
        while _originals:
            (owner, name), original = _originals.popitem()
            setattr(owner, name, original)

    def task_of(self, config: Config | None) -> "TaskRecorder | None":
        return self.tasks.get(task_id_of(config))

    def safely(self, record: Watcher, /, *args: Any, **kwargs: Any) -> None:
        if record is None:
            return
        with self._lock:
            try:
                record(*args, **kwargs)
            except RecursionError:
                # The program has used up the stack, and is about to hear so itself.
                pass
            except Exception as error:
                self.reporter.give_up(error)

    def watched(
        self, function: Any, before: Watcher = None, after: Watcher = None, failed: Watcher = None
    ) -> Any:
        """Each watcher gets a call's arguments; `after` and `failed` its result or error first."""

        def call(*args: Any, **kwargs: Any) -> Any:
            self.safely(before, *args, **kwargs)
            try:
                result = function(*args, **kwargs)
            except BaseException as error:
                self.safely(failed, error, *args, **kwargs)
                raise
            self.safely(after, result, *args, **kwargs)
            return result

        async def call_async(*args: Any, **kwargs: Any) -> Any:
            self.safely(before, *args, **kwargs)
            try:
                result = await function(*args, **kwargs)
            except BaseException as error:
                self.safely(failed, error, *args, **kwargs)
                raise
            self.safely(after, result, *args, **kwargs)
            return result

        is_async = iscoroutinefunction(function) or iscoroutinefunction(type(function).__call__)
        return wraps(function)(call_async if is_async else call)

    def watch(
        self, hook: Hook, before: Watcher = None, after: Watcher = None, failed: Watcher = None
    ) -> None:
        owner, name = hook
        watched = self.watched(getattr(owner, name), before, after, failed)
        if isinstance(owner, (type, ModuleType)):
            original = _originals.setdefault(hook, getattr_static(owner, name))
            is_static = isinstance(original, staticmethod)
            setattr(owner, name, staticmethod(watched) if is_static else watched)
        else:
            object.__setattr__(owner, name, watched)
