import { ENTRY_FILE, type Program } from "../../engine/program.ts";
import type { ExerciseCase } from "../../learner/share/shared.ts";
import type { Verdict } from "../../runtime/grade.ts";
import type { Check } from "../../trace/checks/check.ts";
import { judge } from "../../trace/checks/judge.ts";
import { interruptsOf, pathOf, resultOf } from "../../trace/run-summary.ts";
import type { RecordedError } from "../../trace/events.ts";
import type { Run, Trace } from "../../trace/model.ts";
import { entriesOf, fieldsFrom, isFields, type Value } from "../../trace/value.ts";
import { checkOf } from "./case-checks.ts";

export type Grader = (
  program: Program,
  checks: readonly Check[],
) => Promise<{ trace: Trace; verdicts: Verdict[] }>;

export interface ExercisePlan {
  readonly solution: Program;
  readonly starter: Program;
  readonly inputs: readonly Value[];
  readonly samePath: boolean;
}

export interface Taken {
  readonly cases: ExerciseCase[];
  /** The result's keys that differed between two executions, and so are not checked. */
  readonly varying: readonly string[];
}

export interface NotTaken {
  readonly problem: "no-graph" | "failed" | "unfinished" | "unsteady" | "solved";
  /** Which input, from 1. */
  readonly input?: number;
  readonly error?: RecordedError;
}

/** Checks call the exported `graph`, which a playground program seldom bothers to export. Python need not. */
export function withGraphExported(program: Program): Program {
  const code = program[ENTRY_FILE];
  if (code === undefined || /\bexport\s*\{[^}]*\bgraph\b/.test(code)) return program;
  return { ...program, [ENTRY_FILE]: code.replace(/^const graph\b/m, "export $&") };
}

async function runsOf(
  grade: Grader,
  { solution, inputs }: ExercisePlan,
): Promise<Run[] | NotTaken> {
  const probes = inputs.map((input) => checkOf({ input, outcome: "finished" }));
  const { trace, verdicts } = await grade(solution, probes);
  const runs = verdicts.flatMap((verdict) => ("runs" in verdict ? verdict.runs : []));
  for (const [index, { outcome }] of runs.entries()) {
    if (outcome?.kind === "failed")
      return { problem: "failed", input: index + 1, error: outcome.error };
  }
  if (runs.length === inputs.length) return runs;
  if (trace.ending?.kind !== "failed") return { problem: "unfinished" };
  const { error } = trace.ending;
  return { problem: /has no compiled graph/.test(error.message) ? "no-graph" : "failed", error };
}

function caseOf(input: Value, run: Run, samePath: boolean): ExerciseCase {
  const path = samePath ? pathOf(run) : undefined;
  if (run.outcome?.kind !== "paused")
    return { input, outcome: "finished", result: resultOf(run), path };
  const interrupts = interruptsOf(run).map(({ value }) => value);
  return { input, outcome: "paused", interrupts, path };
}

/** Runs the solution twice and keeps what it did both times, so a clock or dice fail no student. */
export async function takeCases(grade: Grader, plan: ExercisePlan): Promise<Taken | NotTaken> {
  const first = await runsOf(grade, plan);
  if ("problem" in first) return first;
  const second = await runsOf(grade, plan);
  if ("problem" in second) return second;

  const cases: ExerciseCase[] = [];
  const varying = new Set<string>();
  for (const [index, run] of first.entries()) {
    const holds = (each: ExerciseCase): boolean =>
      !judge(checkOf(each), second.slice(index, index + 1), []);
    const taken = caseOf(plan.inputs[index] ?? null, run, plan.samePath);
    if (isFields(taken.result)) {
      const steady = entriesOf(taken.result).filter((entry) => {
        const repeats = holds({ ...taken, result: fieldsFrom([entry]) });
        if (!repeats) varying.add(entry[0]);
        return repeats;
      });
      if (steady.length > 0) taken.result = fieldsFrom(steady);
    }
    if (!holds(taken)) return { problem: "unsteady", input: index + 1 };
    cases.push(taken);
  }

  const { verdicts } = await grade(
    plan.starter,
    cases.map((each) => checkOf(each)),
  );
  if (verdicts.every(({ kind }) => kind === "passed")) return { problem: "solved" };
  return { cases, varying: [...varying] };
}
