import { ENTRY_FILE, type Program } from "../../engine/program.ts";
import { runToEnd } from "../../runtime/run-to-end.ts";
import type { TraceEvent } from "../../trace/events.ts";
import { fold } from "../../trace/fold.ts";
import { recordingOf } from "../../trace/recording.ts";
import type { Example } from "../../workbench/example.ts";
import { lazyRuntime } from "../../workbench/stores/lazy-runtime.ts";
import { RUNTIME_LOADERS } from "../../workbench/stores/runtime-loaders.ts";
import { GENERATOR_VERSION } from "./address.ts";
import { inTurn, type Drill } from "./drill.ts";
import { questionsOf, type Questions } from "./questions.ts";

const sandbox = lazyRuntime("builtin", RUNTIME_LOADERS.builtin);

export interface Solved {
  readonly questions: Questions;
  /** The very run that gave the answers, for the workbench. */
  readonly examples: readonly Example[];
}

/** Runs a drill, then its variants, in the built-in sandbox. Rejects if either is cut short. */
export async function solve(drill: Drill): Promise<Solved> {
  const execute = (program: Program): Promise<TraceEvent[]> =>
    runToEnd((listener) => sandbox.start(program, listener));
  const program = { [ENTRY_FILE]: drill.code };
  const events = await execute(program);
  const [run] = fold(events).runs;
  if (!run) throw new Error(`drill ${drill.name} did not run`);
  const variants = fold(await execute(inTurn(drill.variants.map(({ code }) => code))));
  const name = `${GENERATOR_VERSION}-${drill.name}`;
  const recording = recordingOf(events);
  return {
    questions: questionsOf(drill, run, variants.runs),
    examples: [{ name, label: ENTRY_FILE, program, recording, ranIn: "builtin" }],
  };
}
