"""Runs every probe on the installed LangGraph, and writes recorded.json beside this file."""

import hashlib
import importlib
import inspect
import json
import logging
import sys
from importlib.metadata import version
from pathlib import Path

HERE = Path(__file__).parent
GROUPS = ["errors", "findings", "differences", "names"]


def observe(probe):
    logged = []
    handler = logging.Handler()
    handler.emit = lambda record: logged.append(record.getMessage())
    logging.root.addHandler(handler)
    try:
        seen = {"returned": repr(probe())}
    except AssertionError:
        raise
    except Exception as error:
        seen = {"raised": f"{type(error).__name__}: {error}"}
    finally:
        logging.root.removeHandler(handler)
    return {**seen, "logged": "\n".join(logged)} if logged else seen


def observe_group(name):
    probes = vars(importlib.import_module(name)).items()
    return {
        key.replace("_", "-"): observe(probe)
        for key, probe in probes
        if inspect.isfunction(probe) and probe.__module__ == name
    }


sys.dont_write_bytecode = True
sources = b"".join(path.read_bytes() for path in sorted(HERE.glob("*.py")))
recorded = {
    "format": "superstep-python-probes",
    "version": 1,
    "langgraph": version("langgraph"),
    "sources": hashlib.sha256(sources).hexdigest(),
    **{name: observe_group(name) for name in GROUPS},
}
(HERE / "recorded.json").write_text(json.dumps(recorded, indent=2) + "\n")
