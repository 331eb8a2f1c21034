"""Keeps a package that few programs use out of the snapshot, without taking it away."""

import sys
from importlib.util import find_spec, module_from_spec
from typing import Any


def defer(name: str) -> None:
    """The package's own `__init__` waits until it is asked for a name. Its modules do not."""
    spec = find_spec(name)
    if spec is None or (loader := spec.loader) is None:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    package = sys.modules[name] = module_from_spec(spec)

    def load(attribute: str) -> Any:
        del vars(package)["__getattr__"]
        loader.exec_module(package)
        return getattr(package, attribute)

    vars(package)["__getattr__"] = load
