import type { Request } from "../../engine/request.ts";
import { grade, type Verdict } from "../../runtime/grade.ts";
import type { Check } from "../../trace/checks/check.ts";
import type { Ending } from "../../trace/events.ts";
import type { Trace } from "../../trace/model.ts";
import type { Result } from "../stores/runner.ts";

/** Why some checks were not carried out. */
export type Halt = "syntax" | "error" | "no-graph" | "stopped" | "endless" | "limit" | "broken";

/** What came of one press of Check. */
export interface Report {
  readonly result: Result;
  /** One for each check. */
  readonly verdicts: readonly Verdict[];
  readonly halt?: Halt;
}

function haltOf(ending: Ending | undefined, inCheck: boolean): Halt {
  switch (ending?.kind) {
    case "failed":
      if (inCheck) return /has no compiled graph/.test(ending.error.message) ? "no-graph" : "error";
      // `JSON.parse` throws one too, so the wording must fit both.
      return ending.error.name === "SyntaxError" ? "syntax" : "error";
    case "limit":
      return ending.limit === "runningMs" || ending.limit === "traceSteps" ? "endless" : "limit";
    case "broken":
      return "broken";
    default:
      return "stopped";
  }
}

/** Takes an exercise's checks to one execution of a program. */
export class Attempt {
  /** Until it has been reported. */
  open = true;
  readonly #checks: readonly Check[];
  readonly #onReport: (report: Report) => void;
  #grading?: ReturnType<typeof grade>;
  #verdicts: readonly Verdict[] = [];
  #halt?: Halt;

  constructor(checks: readonly Check[], onReport: (report: Report) => void) {
    this.#checks = checks;
    this.#onReport = onReport;
  }

  /** What to send to a program that has come to rest. Nothing, once every check has a verdict. */
  next(trace: Trace, alive: boolean): Request | undefined {
    this.#grading ??= grade(this.#checks, trace);
    let next = this.#grading.next(trace);
    while (!next.done && !alive) next = this.#grading.next(undefined);
    if (!next.done) return next.value;
    this.#verdicts = next.value;
    const first = next.value.find((verdict) => verdict.kind === "unchecked");
    this.#halt = first && haltOf(trace.ending, first.cutAt !== undefined);
    return undefined;
  }

  /** The program has not failed just because the last request did: a check may want that run to. */
  endingOf({ ending, runs }: Trace): Ending | undefined {
    const judged = !this.#halt && runs.at(-1)?.outcome?.kind === "failed";
    const excused = ending?.kind === "failed" && (judged || this.#halt === "no-graph");
    return excused ? { kind: "finished" } : ending;
  }

  /** For a new execution on another runtime. */
  startOver(): this {
    this.#grading = undefined;
    return this;
  }

  conclude(result: Result): void {
    this.open = false;
    this.#onReport({ result, verdicts: this.#verdicts, halt: this.#halt });
  }
}
