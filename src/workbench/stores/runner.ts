import { batch, signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import type { Execution, Runtime, RuntimeId } from "../../runtime/runtime.ts";
import { TraceFolder } from "../../trace/fold.ts";
import type { Trace } from "../../trace/model.ts";

/** A trace, with the program and the runtime that made it. */
export interface Result {
  readonly trace: Trace;
  readonly program: Program;
  readonly runtime: RuntimeId | "recorded";
}

export type Fallback = () => Runtime | undefined;

/** A program that ends sooner than this replaces the last trace in one render, with no flicker. */
const FIRST_RENDER_MS = 120;

/** Executes a program and publishes its trace: at most once a frame, and at once when it ends. */
export class Runner {
  readonly result = signal<Result>();
  readonly running = signal(false);
  /** How many executions have ended, however they did. */
  readonly executions = signal(0);
  #execution?: Execution;

  /** If the runtime breaks and `fallback` gives another, the same execution starts over there. */
  start(runtime: Runtime, program: Program, fallback?: Fallback): void {
    this.stop();
    const folder = new TraceFolder();
    let trace = folder.add([]);
    let frame: number | undefined;
    const publish = (): void => {
      frame = undefined;
      this.result.value = { trace, program, runtime: runtime.id };
    };
    let hold: ReturnType<typeof setTimeout> | undefined = setTimeout(() => {
      hold = undefined;
      publish();
    }, FIRST_RENDER_MS);

    this.running.value = true;
    this.#execution = runtime.start(program, (events) => {
      trace = folder.add(events);
      if (!trace.ending) {
        if (hold === undefined) frame ??= requestAnimationFrame(publish);
        return;
      }
      clearTimeout(hold);
      hold = undefined;
      if (frame !== undefined) cancelAnimationFrame(frame);
      const other = this.running.value && trace.ending.kind === "broken" && fallback?.();
      if (other) return this.start(other, program);
      batch(() => {
        publish();
        if (this.running.value) this.executions.value++;
        this.running.value = false;
      });
    });
  }

  /** Also releases a finished program, which stays alive to take requests. */
  stop(): void {
    this.#execution?.stop();
    this.#execution = undefined;
  }
}
