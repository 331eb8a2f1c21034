"""The limits of src/trace that the program's side must know. A test holds them equal."""

CONSOLE_LINES = 5_000
TRACE_BYTES = 64_000_000
MAX_DEPTH = 64
