"""Records a program from its first line to its exit, then each request in the same way."""

import json
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from importlib import invalidate_caches
from types import ModuleType

from .capture import ValueTooLarge
from .console import console_stream
from .errors import ProgramFiles
from .events import EventWriter, Json, given
from .perform_request import perform_request
from .recorder import Recorder, Reporter
from .recorder.internals import is_invalid_state, is_unknown_route

ENTRY_FILE = "main.py"

# Errors whose name and message do not tell them from the program's own.
OWN_CODES = {"UNKNOWN_ROUTE": is_unknown_route, "INVALID_STATE": is_invalid_state}


class RecordedProgram:
    """`root` is the folder with the program's files. `send` takes one batch of events as JSON."""

    def __init__(self, root: str, send: Callable[[str], None]) -> None:
        self._root = os.path.realpath(root)
        self._files = ProgramFiles(self._root)
        self._writer = EventWriter(send)
        self._stdout = console_stream("stdout", self._print)
        self._stderr = console_stream("stderr", self._print)
        self._main = ModuleType("__main__")
        # With no work under way, whatever the program still does goes unheard.
        self._working = False
        reporter = Reporter(
            self._emit, self._describe, self._files.caller, self._files.innermost, self._give_up
        )
        self._recorder = Recorder(reporter)

    async def start(self) -> None:
        """Runs the entry file as `python main.py` would. It never suspends."""
        with self._work():
            path = os.path.join(self._root, ENTRY_FILE)
            os.chdir(self._root)
            sys.path.insert(0, self._root)
            sys.argv = [ENTRY_FILE]
            invalidate_caches()
            self._main.__file__ = path
            sys.modules["__main__"] = self._main
            with open(path, "rb") as source:
                code = compile(source.read(), path, "exec", dont_inherit=True)
            exec(code, vars(self._main))

    async def request(self, request_json: str) -> None:
        with self._work():
            await perform_request(json.loads(request_json), self._recorder, vars(self._main))

    @contextmanager
    def _work(self) -> Iterator[None]:
        self._working = True
        ending: Json = {"kind": "finished"}
        with redirect_stdout(self._stdout), redirect_stderr(self._stderr):
            try:
                yield
            except SystemExit as stop:
                ending = self._exit_ending(stop.code)
            except BaseException as error:
                ending = {"kind": "failed", "error": self._describe(error)}
        for stream in (self._stdout, self._stderr):
            # The program may have closed it.
            with suppress(ValueError):
                stream.flush()
        self._end(ending)

    def _exit_ending(self, code: object) -> Json:
        if code is None or code == 0:
            return {"kind": "finished"}
        if not isinstance(code, int):
            self._print("stderr", f"{code}\n")
        message = f"The program exited with code {int(code) if isinstance(code, int) else 1}."
        return {
            "kind": "failed",
            "error": {"name": "SystemExit", "message": message, "code": "EXIT_CODE"},
        }

    def _describe(self, error: BaseException) -> Json:
        own_code = next((code for code, applies in OWN_CODES.items() if applies(error)), None)
        return self._files.describe(error) | given(code=own_code)

    def _print(self, stream: str, text: str) -> None:
        if self._working:
            self._recorder.printed(text)
            self._writer.print(stream, text)

    def _emit(self, event: Json) -> None:
        if self._working:
            self._writer.emit(event)

    def _give_up(self, error: Exception) -> None:
        if isinstance(error, ValueTooLarge):
            self._end({"kind": "limit", "limit": "traceBytes"})
        else:
            traceback.print_exception(error, file=sys.__stderr__)
            self._end({"kind": "broken", "cause": "crash"})

    def _end(self, ending: Json) -> None:
        if self._working:
            self._working = False
            self._writer.emit({"type": "exit", "ending": ending})
