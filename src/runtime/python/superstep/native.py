"""The server that native.ts starts. It imports LangGraph once, and forks for each program.

A connection sends a job, then requests, a line each. It gets the process's id, then batches.
"""

import asyncio
import gc
import json
import os
import sys
from contextlib import suppress
from importlib import import_module
from socketserver import ForkingMixIn, StreamRequestHandler, UnixStreamServer

from .adapters import threads
from .host import RecordedProgram

SLOW_IMPORTS = ("langchain_core.language_models.chat_models", "langgraph.prebuilt")


class Job(StreamRequestHandler):
    def handle(self) -> None:
        job = json.loads(self.rfile.readline())
        sys.stdin = open(os.devnull)  # noqa: SIM115
        if not job["threads"]:
            threads.install()
        program = RecordedProgram(job["root"], self._send)
        self._send(str(os.getpid()))
        # With no loop running, so that the program may start its own.
        with suppress(StopIteration):
            program.start().send(None)
        for request in self.rfile:
            asyncio.run(program.request(request.decode()))

    def _send(self, line: str) -> None:
        self.wfile.write(f"{line}\n".encode())


class Server(ForkingMixIn, UnixStreamServer):
    block_on_close = False
    request_queue_size = 128


def serve(address: str) -> None:
    for name in SLOW_IMPORTS:
        import_module(name)
    # A collection in a fork would walk, and so copy, all that was imported.
    gc.freeze()
    parent = os.getppid()
    with Server(address, Job) as server:
        server.timeout = 1
        print("listening", flush=True)
        while os.getppid() == parent:
            server.handle_request()
            server.collect_children()
    os.unlink(address)


if __name__ == "__main__":
    serve(sys.argv[1])
