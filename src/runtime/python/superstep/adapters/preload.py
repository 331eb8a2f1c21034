"""Run once, by the build: all that this leaves in memory is in the snapshot."""

import gc
import sys
from importlib import import_module, invalidate_caches

from . import deferred, event_loop, meteorjson, ormsgpack, threads

# Any other module is compiled when a program imports it. The default retry policy imports httpx.
MODULES = """
    dataclasses decimal httpx pprint textwrap
    langchain_core.language_models.fake_chat_models langchain_core.messages.utils
    langchain_core.prompts.chat langchain_core.tools.convert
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
    # LangGraph imports one type from this package, whose first lines load its HTTP clients.
    deferred.defer("langgraph_sdk")
    for name in MODULES.split():
        import_module(name)
    import_module("superstep.adapters.rehearsal").rehearse()
    # The list of each zip's files is read again if it is needed.
    invalidate_caches()
    gc.collect()
    # The collector need never walk the libraries' objects again.
    gc.freeze()
