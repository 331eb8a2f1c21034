import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Program } from "../../engine/program.ts";
import type { Execution, Listener } from "../runtime.ts";
import { Supervisor } from "../supervisor.ts";
import { STARTED } from "./messages.ts";
import { NodeProcess } from "./node-process.ts";
import { isSelfContained } from "./self-contained.ts";
import { stripTypes } from "./strip-types.ts";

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

/** Starting Node costs several times what a lesson's program does. */
const idle: NodeProcess[] = [];

function takeShared(): NodeProcess {
  const node = idle.pop() ?? new NodeProcess(tmpdir());
  return node.alive ? node : takeShared();
}

/**
 * Runs a trusted program, untransformed, in a real Node process with the recorder beside it. One that
 * is self-contained and finishes leaves its process to the next such program.
 */
export function startInNode(program: Program, listener: Listener): Execution {
  const folder = realpathSync(writeProgram(program));
  let reusable = isSelfContained(program);
  const node = reusable ? takeShared() : new NodeProcess(folder);
  let busy = true;
  const removeFolder = (): void => rmSync(folder, { recursive: true });

  const hear: Listener = (events) => {
    const last = events.at(-1);
    if (last?.type === "exit") {
      busy = false;
      reusable &&= last.ending.kind === "finished";
    }
    listener(events);
  };
  const supervisor = new Supervisor(hear, () => {
    if (busy || !reusable) return node.kill();
    node.listen(undefined);
    idle.push(node);
    removeFolder();
  });
  node.listen({
    line: (line) => (line === STARTED ? supervisor.begin() : supervisor.receive(line)),
    closed: () => {
      reusable = false;
      supervisor.end({ kind: "broken", cause: "crash" });
      removeFolder();
    },
  });

  const root = pathToFileURL(`${folder}/`).href;
  node.send({ program: { root, stripped: stripTypes(program, folder) } });
  return supervisor.execution((request) => {
    busy = true;
    node.send({ request });
  });
}
