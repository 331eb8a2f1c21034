import { batch, signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import type { AnyRuntimeId, Execution, Runtime } from "../../runtime/runtime.ts";
import { TraceFolder } from "../../trace/fold.ts";
import type { Run, Trace } from "../../trace/model.ts";
import type { Deed } from "../actions/action.ts";
import type { Errand, Refusal } from "../actions/errand.ts";
import type { Attempt } from "../exercise/attempt.ts";
import { RenderPace } from "./render-pace.ts";

/** A trace, with the program and the runtime that made it. */
export interface Result {
  readonly trace: Trace;
  readonly program: Program;
  readonly runtime: AnyRuntimeId | "recorded";
  /** The actions that added to the trace. Absent if none was ever sent. */
  readonly deeds?: readonly Deed[];
}

export type Fallback = () => Runtime | undefined;

/** Executes a program and publishes its trace: at a steady pace, and at once when it ends. */
export class Runner {
  readonly result = signal<Result>();
  readonly running = signal(false);
  /** How many presses of Run have ended, however they did. Actions and Check do not count. */
  readonly executions = signal(0);
  /** Why the last action was not carried out. The trace on show is then left as it was. */
  readonly refusal = signal<Refusal>();
  #execution?: Execution;
  #errand?: Errand;
  readonly #onActed: (run: Run | undefined) => void;

  /** `onActed` is called as an action's trace is published, until it has been given the new run. */
  constructor(onActed: (run: Run | undefined) => void = () => {}) {
    this.#onActed = onActed;
  }

  /**
   * If the runtime breaks and `fallback` gives another, the same execution starts over there.
   * With an errand, nothing is published until its action has gone out.
   * With an attempt, the execution goes on until it has been graded.
   */
  start(
    runtime: Runtime,
    program: Program,
    fallback?: Fallback,
    errand?: Errand,
    attempt?: Attempt,
  ): void {
    this.stop();
    this.#errand = errand;
    this.refusal.value = undefined;
    const folder = new TraceFolder();
    let trace = folder.add([]);
    let announced: Run | undefined;
    const publish = (): void => {
      if (this.#errand?.sent === false) return;
      batch(() => {
        this.result.value = { trace, program, runtime: runtime.id, deeds: this.#errand?.done };
        const run = this.#errand?.runIn(trace);
        if (this.#errand && (!run || run !== announced)) this.#onActed((announced = run));
      });
    };
    const pace = new RenderPace(publish);

    this.running.value = true;
    this.#execution = runtime.start(program, (events) => {
      trace = folder.add(events);
      const grading = attempt?.open ? attempt : undefined;
      if (grading && trace.ending) {
        const request = grading.next(trace, this.#execution?.ready ?? false);
        trace = { ...trace, ending: request ? undefined : grading.endingOf(trace) };
        if (request) this.#execution?.request(request);
      }
      if (!trace.ending) return pace.heard(events.length);
      pace.rest();
      const other = this.running.value && trace.ending.kind === "broken" && fallback?.();
      const acting = this.#errand;
      if (other && !acting?.sent && !acting?.done.length)
        return this.start(other, program, undefined, acting, grading?.startOver());
      if (acting && !acting.sent) return this.#advance(acting, trace);
      if (this.#execution?.ready) acting?.survived();
      batch(() => {
        publish();
        if (this.running.value && !acting && !grading) this.executions.value++;
        this.running.value = false;
        grading?.conclude({ trace, program, runtime: runtime.id });
      });
    });
  }

  /** Sends an action to the program that made `result`. False if that program is gone. */
  act(errand: Errand): boolean {
    const trace = this.result.value?.trace;
    if (!trace || !this.#execution?.ready) return false;
    errand.skipEarlier();
    this.#errand = errand;
    this.refusal.value = undefined;
    this.#advance(errand, trace);
    return true;
  }

  #advance(errand: Errand, trace: Trace): void {
    const next = errand.next(trace, this.#execution?.ready ?? false);
    batch(() => {
      this.running.value = "kind" in next;
      if ("kind" in next) return this.#execution?.request(next);
      this.refusal.value = next;
      if (trace.runs !== this.result.value?.trace.runs) this.stop();
    });
  }

  /** Also releases a finished program, which stays alive to take requests. */
  stop(): void {
    this.#execution?.stop();
    this.#execution = undefined;
  }
}
