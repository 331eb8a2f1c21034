"""Runs the preload in each of the build's two interpreters.

The first compiles each module into /bytecode. The second only reads from there, so that the
compiler never scatters its garbage through the memory that becomes the snapshot.
"""

import functools
import marshal
import zipimport
from importlib import import_module
from pathlib import Path

compile_source = zipimport._compile_source


def cached_code(path, source, *rest):
    file = Path("/bytecode", path.replace("/", ":"))
    if not file.exists():
        file.write_bytes(marshal.dumps(compile_source(path, source, *rest)))
    return marshal.loads(file.read_bytes())


zipimport._compile_source = cached_code
import_module("superstep.adapters.preload").preload()
# zipimport compiles a module twice, the first time only to learn its file's name.
zipimport._compile_source = functools.lru_cache(maxsize=1)(compile_source)
