"""Pyodide cannot start a thread, so a pool runs each job at once, as it is submitted."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from typing import Any


@contextmanager
def _outside_the_loop() -> Iterator[None]:
    """A thread of its own would have neither the caller's running loop nor its task."""
    loop = asyncio._get_running_loop()
    task = asyncio.current_task() if loop else None
    if loop and task:
        asyncio._leave_task(loop, task)
    asyncio._set_running_loop(None)
    try:
        yield
    finally:
        asyncio._set_running_loop(loop)
        if loop and task:
            asyncio._enter_task(loop, task)


def _submit(
    _pool: ThreadPoolExecutor, job: Callable[..., Any], /, *args: Any, **kwargs: Any
) -> Future[Any]:
    future: Future[Any] = Future()
    with _outside_the_loop():
        try:
            future.set_result(Context().run(job, *args, **kwargs))
        except BaseException as error:
            future.set_exception(error)
    return future


_result = Future.result


def _result_if_done(future: Future[Any], timeout: float | None = None) -> Any:
    """Nothing else runs while this waits, so the wait would never end."""
    if not future.done():
        raise RuntimeError(
            "This waits for another thread, and Python in a browser has only one. "
            "Under ainvoke or astream, make the function async and await its tasks."
        )
    return _result(future, timeout)


def install() -> None:
    Future.result = _result_if_done  # type: ignore[method-assign,assignment]
    ThreadPoolExecutor.submit = _submit  # type: ignore[method-assign,assignment]
