"""Run once, by the build: all that this leaves in memory is in the snapshot."""

import gc
import sys
from importlib import import_module

from . import event_loop, meteorjson, ormsgpack, threads

# Any other module is compiled when a program imports it.
MODULES = """
    dataclasses decimal pprint textwrap
    langchain_core.language_models.fake_chat_models langchain_core.messages langchain_core.tools
    langgraph.cache.memory langgraph.func langgraph.prebuilt langgraph.store.memory
    superstep.adapters.sandbox
"""


def install() -> None:
    """Call before LangGraph is imported."""
    sys.modules["meteorjson"] = meteorjson
    sys.modules["ormsgpack"] = ormsgpack
    threads.install()
    event_loop.install()


def preload() -> None:
    install()
    for name in MODULES.split():
        import_module(name)
    import_module("superstep.adapters.rehearsal").rehearse()
    gc.collect()
    # The collector need never walk the libraries' objects again.
    gc.freeze()
