import type { WebContainer } from "@webcontainer/api";
import { ENGINE_FOLDER } from "../../engine/container/layout.ts";
import { fold } from "../../trace/fold.ts";
import { runToEnd } from "../run-to-end.ts";
import { spawnEngine } from "./engine-process.ts";
import { execute } from "./execute.ts";
import { SELF_CHECK_RESULT, SELF_CHECK_SOURCE } from "./self-check-program.ts";

const FILE = `${ENGINE_FOLDER}/self-check.ts`;

/** Throws, saying what it saw, unless the container runs and traces a small graph correctly. */
export async function selfCheck(container: WebContainer, alive: AbortSignal): Promise<void> {
  await container.fs.writeFile(FILE, SELF_CHECK_SOURCE);
  const engine = Promise.resolve(await spawnEngine(container));
  const trace = fold(await runToEnd((listener) => execute(engine, FILE, alive, listener)));
  const runs = trace.runs.map(
    ({ steps, outcome }) =>
      `${steps.map(({ nodes }) => nodes.join()).join(" > ")}: ${outcome?.kind}`,
  );
  const result = [...runs, ...trace.console.map(({ text }) => text)].join(" | ");
  if (result !== SELF_CHECK_RESULT) throw new Error(`${JSON.stringify(trace.ending)} ${result}`);
}
