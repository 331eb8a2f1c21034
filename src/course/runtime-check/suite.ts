import type { Program } from "../../engine/program.ts";
import type { ScriptedRequest } from "../../runtime/run-to-end.ts";

/** A program, and the trace that Node gave for it. */
export interface Check {
  readonly name: string;
  /** `resume` answers the program's interrupt; `stop` first stops an endless loop. */
  readonly kind: "program" | "resume" | "stop";
  readonly program: Program;
  /** Node's trace, as `comparable` writes it. */
  readonly expected: readonly string[];
}

/** All that the build ships to the runtime check. */
export interface Suite {
  readonly checks: readonly Check[];
  readonly versions: Readonly<Record<string, string>>;
}

const approve: ScriptedRequest = ({ runs: [run] }) => {
  const interrupts = run?.outcome?.kind === "paused" ? run.outcome.interrupts : [];
  const answers = Object.fromEntries(interrupts.map(({ id }) => [id, "同意 yes"]));
  return { kind: "resume", run: run?.id ?? 0, answers };
};

/** What a check sends once its program has finished, under Node and in the browser alike. */
export function requestsOf(kind: Check["kind"]): ScriptedRequest[] {
  return kind === "resume" ? [approve] : [];
}
