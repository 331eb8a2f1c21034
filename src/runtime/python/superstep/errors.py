"""Describes an exception for the trace, at the learner's own line."""

import os
import re
import sys
import traceback
from collections.abc import Iterable

from .events import Json, given

# LangGraph for Python gives an error's code only in the link that ends its message.
ERROR_CODE = re.compile(r"For troubleshooting, visit: \S+/errors/([A-Z_]+)")


class ProgramFiles:
    """Tells the learner's files from the libraries'."""

    def __init__(self, root: str) -> None:
        self._prefix = os.path.join(root, "")

    def innermost(self, places: Iterable[tuple[str | None, int | None]]) -> Json | None:
        """The first of the places, given from the inside out, that lies in the program."""
        for path, line in places:
            if path and line and path.startswith(self._prefix):
                return {"file": path.removeprefix(self._prefix).replace(os.sep, "/"), "line": line}
        return None

    def caller(self) -> Json | None:
        """The learner's line that led to the current call."""
        stack = traceback.walk_stack(sys._getframe())
        return self.innermost((frame.f_code.co_filename, line) for frame, line in stack)

    def describe(self, error: BaseException) -> Json:
        frames = traceback.walk_tb(error.__traceback__)
        places: list[tuple[str | None, int | None]]
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        message = message_of(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename, error.lineno))
        code = ERROR_CODE.search(message)
        return given(
            name=type(error).__name__,
            message=message,
            code=code[1] if code else None,
            # An error of the engine's has not reached the learner's frames when a run ends with it.
            location=self.innermost(reversed(places)) or self.caller(),
            missingImport=error.name if isinstance(error, ModuleNotFoundError) else None,
        )


def message_of(error: BaseException) -> str:
    try:
        return str(error.msg if isinstance(error, SyntaxError) and error.msg else error)
    except Exception:
        return "<exception str() failed>"
