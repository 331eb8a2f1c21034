"""Run once, by the build: all that this leaves in memory is in the snapshot."""

import gc
from importlib import import_module

from . import install

# Any other module is compiled when a program imports it.
MODULES = """
    dataclasses decimal pprint textwrap
    langchain_core.language_models.fake_chat_models langchain_core.messages langchain_core.tools
    langgraph.cache.memory langgraph.func langgraph.prebuilt langgraph.store.memory
    superstep.adapters.sandbox
"""


def preload() -> None:
    install()
    for name in MODULES.split():
        import_module(name)
    import_module("superstep.adapters.rehearsal").rehearse()
    gc.collect()
    # The collector need never walk the libraries' objects again.
    gc.freeze()
