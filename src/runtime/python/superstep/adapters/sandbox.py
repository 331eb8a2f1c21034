"""What the sandbox's worker calls."""

import asyncio
import json
import random
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uuid_utils

from ..host import RecordedProgram
from .rehearsal import rehearse

ROOT = Path("/program")


class Session:
    """One program, in an interpreter just restored from the snapshot."""

    def __init__(self, send: Callable[[str], None]) -> None:
        # Every worker starts from the same memory, and would draw the same numbers.
        random.seed()
        uuid_utils.reseed_rng()
        rehearse()
        self._send = send

    def start(self, files_json: str) -> None:
        for name, text in json.loads(files_json).items():
            path = ROOT / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode(errors="replace"))
        self._program = RecordedProgram(str(ROOT), self._send)
        # It never suspends. With no loop running, the program can start its own.
        with suppress(StopIteration):
            self._program.start().send(None)

    def request(self, request_json: str) -> None:
        asyncio.run(self._program.request(request_json))
