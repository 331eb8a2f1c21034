"""Text streams that stand in for stdout and stderr."""

import codecs
import io
from collections.abc import Callable
from typing import Any


class _Sink(io.RawIOBase):
    def __init__(self, name: str, on_text: Callable[[str, str], None]) -> None:
        self.name = f"<{name}>"
        self._stream = name
        self._on_text = on_text
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if text := self._decoder.decode(bytes(data)):
            self._on_text(self._stream, text)
        return len(data)


def console_stream(name: str, on_text: Callable[[str, str], None]) -> io.TextIOWrapper:
    """Buffered by the line, as a terminal's is, so that one `print` is one piece of text."""
    sink = _Sink(name, on_text)
    return io.TextIOWrapper(sink, "utf-8", "backslashreplace", "\n", line_buffering=True)
