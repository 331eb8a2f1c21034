import { v4 } from "uuid";
import { ProgramError } from "../errors.ts";
import type { RecordedProgram } from "../recorded-program.ts";
import { createConsole } from "./console.ts";
import type { EventLoop } from "./event-loop.ts";

const BODY_READERS = ["arrayBuffer", "blob", "bytes", "formData", "json", "text"];

function createProcess(program: RecordedProgram): object {
  const output = (stream: "stdout" | "stderr"): object => ({
    write: (chunk: string | Uint8Array, done?: unknown): boolean => {
      program.print(stream, typeof chunk === "string" ? chunk : new TextDecoder().decode(chunk));
      if (typeof done === "function") queueMicrotask(() => done());
      return true;
    },
  });
  return {
    env: {},
    argv: ["node", "/program/main.ts"],
    stdout: output("stdout"),
    stderr: output("stderr"),
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) =>
      queueMicrotask(() => callback(...args)),
    exit: (code = process.exitCode ?? 0) => program.halt(Number(code)),
  };
}

/** The sandbox's policy already blocks the network; this only says so in plain words. */
async function refuseFetch(): Promise<never> {
  const message = "The built-in sandbox has no network, so fetch cannot be used.";
  throw new ProgramError(message, { name: "TypeError", code: "NO_NETWORK" });
}

/** Gives the worker the globals that a script for Node expects. */
export function installGlobals(program: RecordedProgram, loop: EventLoop): void {
  Object.assign(console, createConsole(program.print.bind(program)));
  Object.assign(globalThis, {
    global: globalThis,
    process: createProcess(program),
    fetch: refuseFetch,
  });
  // The sandbox is not a secure context, so the browser withholds this.
  crypto.randomUUID = () => v4({ random: crypto.getRandomValues(new Uint8Array(16)) }) as never;

  for (const prototype of [Blob.prototype, Request.prototype, Response.prototype]) {
    for (const name of BODY_READERS.filter((reader) => reader in prototype)) {
      const read = Reflect.get(prototype, name) as () => Promise<unknown>;
      Reflect.set(prototype, name, function (this: object) {
        return loop.holdUntil(read.call(this));
      });
    }
  }

  addEventListener("error", (event) => {
    event.preventDefault();
    program.fail(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    program.fail(event.reason);
  });
}
