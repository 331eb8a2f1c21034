import { batch, signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import type { AnyRuntimeId, Execution, Runtime } from "../../runtime/runtime.ts";
import { TraceFolder } from "../../trace/fold.ts";
import type { Run, Trace } from "../../trace/model.ts";
import type { Deed } from "../actions/action.ts";
import type { Errand, Refusal } from "../actions/errand.ts";
import type { Attempt } from "../exercise/attempt.ts";

/** A trace, with the program and the runtime that made it. */
export interface Result {
  readonly trace: Trace;
  readonly program: Program;
  readonly runtime: AnyRuntimeId | "recorded";
  /** The actions that added to the trace. Absent if none was ever sent. */
  readonly deeds?: readonly Deed[];
}

export type Fallback = () => Runtime | undefined;

/** A program that ends sooner than this replaces the last trace in one render, with no flicker. */
const FIRST_RENDER_MS = 120;
/** The last trace stays for this long while a runtime is still starting. */
const SILENCE_MS = 600;
/** Nobody can follow this many events in one frame, and drawing each frame would slow the program. */
const FLOOD = { events: 50, renderEveryMs: 400 };

/** Executes a program and publishes its trace: at most once a frame, and at once when it ends. */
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
    let frame: number | undefined;
    let announced: Run | undefined;
    const publish = (): void => {
      frame = undefined;
      if (this.#errand?.sent === false) return;
      batch(() => {
        this.result.value = { trace, program, runtime: runtime.id, deeds: this.#errand?.done };
        const run = this.#errand?.runIn(trace);
        if (this.#errand && (!run || run !== announced)) this.#onActed((announced = run));
      });
    };
    let hold: ReturnType<typeof setTimeout> | undefined;
    let unseen = 0;
    const holdFor = (ms: number): void => {
      clearTimeout(hold);
      hold = setTimeout(showProgress, ms);
    };
    const showProgress = (): void => {
      hold = undefined;
      if (unseen > FLOOD.events) holdFor(FLOOD.renderEveryMs);
      unseen = 0;
      publish();
    };
    let silent = true;
    holdFor(SILENCE_MS);

    this.running.value = true;
    this.#execution = runtime.start(program, (events) => {
      trace = folder.add(events);
      unseen += events.length;
      if (silent && hold !== undefined) holdFor(FIRST_RENDER_MS);
      silent = false;
      const grading = attempt?.open ? attempt : undefined;
      if (grading && trace.ending) {
        const request = grading.next(trace, this.#execution?.ready ?? false);
        trace = { ...trace, ending: request ? undefined : grading.endingOf(trace) };
        if (request) this.#execution?.request(request);
      }
      if (!trace.ending) {
        if (hold === undefined) frame ??= requestAnimationFrame(showProgress);
        return;
      }
      clearTimeout(hold);
      hold = undefined;
      if (frame !== undefined) cancelAnimationFrame(frame);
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
