import { fork } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Program } from "../../engine/program.ts";
import type { Execution, Listener } from "../runtime.ts";
import { Supervisor } from "../supervisor.ts";
import { bundledChild } from "./bundle.ts";
import { writeStripped } from "./strip-types.ts";

/** Writes a program into a new temporary folder, where it finds the project's packages. */
export function writeProgram(program: Program): string {
  const folder = mkdtempSync(join(tmpdir(), "superstep-"));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  for (const [path, text] of Object.entries({ "package.json": '{"type":"module"}', ...program })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Runs a trusted program, untransformed, in a real Node process with the recorder beside it. */
export function startInNode(program: Program, listener: Listener): Execution {
  const folder = writeProgram(program);
  const { script, flags } = bundledChild();
  const child = fork(script, [writeStripped(program, folder)], {
    cwd: folder,
    env: { NODE_COMPILE_CACHE: resolve(".generated/compile-cache") },
    execArgv: ["--no-warnings", ...flags],
    stdio: ["ignore", "ignore", "inherit", "pipe", "ipc"],
  });
  const supervisor = new Supervisor(listener, () => child.kill("SIGKILL"));
  createInterface({ input: child.stdio[3] as Readable }).on("line", (line) =>
    line === "ready" ? supervisor.begin() : supervisor.receive(line),
  );
  child.on("close", () => {
    supervisor.end({ kind: "broken", cause: "crash" });
    rmSync(folder, { recursive: true });
  });
  return supervisor.execution((request) => child.send(request));
}
