import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { NATIVE_PYTHON } from "./toolchain.ts";

let address: Promise<string> | undefined;

function start(): Promise<string> {
  const socket = join(tmpdir(), `superstep-${randomUUID().slice(0, 8)}`);
  const server = spawn(NATIVE_PYTHON, ["-m", "superstep.native", socket], {
    env: { PYTHONPATH: resolve("src/runtime/python"), PYTHONUTF8: "1", PYTHONHASHSEED: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  return new Promise((listening, reject) => {
    server.once("error", reject);
    server.once("exit", () => reject(new Error("CPython ended before it could take a program.")));
    server.stdout.once("data", () => {
      // It leaves by itself once this process has.
      server.stdout.destroy();
      server.unref();
      listening(socket);
    });
  });
}

/** The socket of a CPython that forks for each program: importing LangGraph takes over a second. */
export function nativeServer(): Promise<string> {
  return (address ??= start());
}
