import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Program } from "../../engine/program.ts";
import type { Execution, Listener } from "../runtime.ts";
import { Supervisor } from "../supervisor.ts";
import { NATIVE_PYTHON } from "./toolchain.ts";

/** Writes a Python program into a new temporary folder. */
export function writePythonProgram(program: Program): string {
  const folder = mkdtempSync(join(tmpdir(), "superstep-"));
  for (const [path, text] of Object.entries(program)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Runs a trusted program in this machine's CPython, with the recorder beside it. */
export function startInCPython(program: Program, listener: Listener): Execution {
  const folder = writePythonProgram(program);
  const child = spawn(NATIVE_PYTHON, ["-m", "superstep.native", folder], {
    env: { PYTHONPATH: resolve("src/runtime/python"), PYTHONUTF8: "1" },
    stdio: ["pipe", "ignore", "inherit", "pipe"],
  });
  const supervisor = new Supervisor(listener, () => child.kill("SIGKILL"));
  createInterface({ input: child.stdio[3] as Readable }).on("line", (line) =>
    line === "ready" ? supervisor.begin() : supervisor.receive(line),
  );
  child.on("error", () => supervisor.end({ kind: "broken", cause: "load" }));
  child.on("close", () => {
    supervisor.end({ kind: "broken", cause: "crash" });
    rmSync(folder, { recursive: true });
  });
  return supervisor.execution((request) => child.stdin?.write(`${JSON.stringify(request)}\n`));
}

/** What `python main.py` prints, with no recorder. */
export function plainOutput(program: Program): string {
  const cwd = writePythonProgram(program);
  const options = { cwd, encoding: "utf8", env: { PYTHONUTF8: "1" } } as const;
  const { stdout } = spawnSync(NATIVE_PYTHON, ["main.py"], options);
  rmSync(cwd, { recursive: true });
  return stdout.replaceAll("\r\n", "\n");
}
