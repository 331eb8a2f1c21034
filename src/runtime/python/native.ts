import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Program } from "../../engine/program.ts";
import type { Execution, Listener } from "../runtime.ts";
import { Supervisor } from "../supervisor.ts";
import { nativeServer } from "./native-server.ts";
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

/**
 * Runs a trusted program in this machine's CPython, with the recorder beside it. Without `threads`
 * a step's tasks run in turn, as in the sandbox, and so give the same trace every time.
 */
export function startInCPython(
  program: Program,
  listener: Listener,
  { threads = true } = {},
): Execution {
  const root = writePythonProgram(program);
  const socket = new Socket();
  let pid: number | undefined;
  const supervisor = new Supervisor(listener, () => {
    if (pid && !socket.destroyed) process.kill(pid, "SIGKILL");
    socket.destroy();
  });
  socket.on("error", () => supervisor.end({ kind: "broken", cause: pid ? "crash" : "load" }));
  socket.on("close", () => {
    supervisor.end({ kind: "broken", cause: "crash" });
    rmSync(root, { recursive: true, maxRetries: 3 });
  });
  nativeServer().then(
    (address) => {
      if (socket.destroyed) return;
      socket.connect(address).write(`${JSON.stringify({ root, threads })}\n`);
      createInterface({ input: socket }).on("line", (line) => {
        if (pid) return supervisor.receive(line);
        pid = Number(line);
        supervisor.begin();
      });
    },
    (error: Error) => socket.destroy(error),
  );
  return supervisor.execution((request) => socket.write(`${JSON.stringify(request)}\n`));
}

/** What `python main.py` prints, with no recorder. */
export function plainOutput(program: Program): string {
  const cwd = writePythonProgram(program);
  const options = { cwd, encoding: "utf8", env: { PYTHONUTF8: "1" } } as const;
  const { stdout } = spawnSync(NATIVE_PYTHON, ["main.py"], options);
  rmSync(cwd, { recursive: true });
  return stdout.replaceAll("\r\n", "\n");
}
