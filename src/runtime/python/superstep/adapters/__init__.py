"""What LangGraph needs and Pyodide lacks: threads, an event loop that can block, two modules."""

import sys

from . import event_loop, meteorjson, ormsgpack, threads


def install() -> None:
    """Call before LangGraph is imported."""
    sys.modules["meteorjson"] = meteorjson
    sys.modules["ormsgpack"] = ormsgpack
    threads.install()
    event_loop.install()
