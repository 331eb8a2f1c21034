"""CPython's own event loop, less its sockets, in place of Pyodide's.

Pyodide's loop is always running and cannot block without stack switching, which some browsers
lack. A worker may block, so `asyncio.run` works here as it does natively, in the same order.
"""

import asyncio
import inspect
import time
import warnings


class _Sleeper:
    """A selector with nothing to watch: only a timer can wake the loop."""

    def select(self, timeout: float | None) -> list[object]:
        if timeout != 0:
            time.sleep(1 if timeout is None else timeout)
        return []


class BlockingLoop(asyncio.BaseEventLoop):
    _selector = _Sleeper()

    def _process_events(self, events: list[object]) -> None:
        """There are no sockets."""

    def _write_to_self(self) -> None:
        """There is no other thread to wake the loop from."""

    async def shutdown_default_executor(self, timeout: float | None = None) -> None:
        """The inherited method starts a thread, to wait for jobs that here are already done."""


def install() -> None:
    asyncio.run = inspect.unwrap(asyncio.run)
    time.sleep = inspect.unwrap(time.sleep)
    asyncio._set_running_loop(None)
    # Python 3.14 deprecates policies, but has no other way to choose every new loop.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        policy = asyncio.DefaultEventLoopPolicy()
        policy._loop_factory = BlockingLoop  # type: ignore[attr-defined]
        asyncio.set_event_loop_policy(policy)
