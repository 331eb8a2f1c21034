"""The process that native.ts starts: requests come a line each, and batches leave by a pipe."""

import asyncio
import os
import sys
from contextlib import suppress

from .host import RecordedProgram

EVENTS_FD = 3


def serve(root: str) -> None:
    requests, sys.stdin = sys.stdin, open(os.devnull)  # noqa: SIM115
    with open(EVENTS_FD, "w", buffering=1) as events:

        def send(batch: str) -> None:
            events.write(f"{batch}\n")

        program = RecordedProgram(root, send)
        send("ready")
        # With no loop running, so that the program may start its own.
        with suppress(StopIteration):
            program.start().send(None)
        for request in requests:
            asyncio.run(program.request(request))


if __name__ == "__main__":
    serve(sys.argv[1])
