import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Run, Step, Trace } from "../../trace/model.ts";
import { defaultRun } from "../../trace/select.ts";

/** Runs and steps grow in place, so each change to a trace makes a new position for views to see. */
export interface Position {
  readonly trace: Trace;
  readonly run?: Run;
  readonly step?: Step;
}

interface Choice {
  /** The same array for as long as a trace grows, so a choice lapses with its execution. */
  readonly runs: Trace["runs"];
  readonly run: Run;
  /** With none, the cursor stays on the newest step. */
  readonly index?: number;
}

const PLAY_STEP_MS = 900;
/** A long run is played faster, to take about this long. */
const PLAY_RUN_MS = 20_000;

/** The run and step that the learner is looking at. */
export class Cursor {
  readonly position: ReadonlySignal<Position>;
  readonly playing = signal(false);
  readonly #choice = signal<Choice>();
  #timer?: ReturnType<typeof setInterval>;

  /** `opensAtInput` says that the trace on show starts on its input snapshot, not its last step. */
  constructor(shown: ReadonlySignal<Trace>, opensAtInput: () => boolean = () => false) {
    this.position = computed(() => {
      const trace = shown.value;
      const choice = this.#choice.value?.runs === trace.runs ? this.#choice.value : undefined;
      const run = choice?.run ?? defaultRun(trace);
      return {
        trace,
        run,
        step: run?.steps.at(!choice && opensAtInput() ? 0 : (choice?.index ?? -1)),
      };
    });
  }

  select(run: Run, index?: number): void {
    batch(() => {
      this.pause();
      this.#choose(run, index);
    });
  }

  /** Goes to a step of the selected run, or to the nearest one that exists. */
  seek(index: number): void {
    const { run } = this.position.value;
    if (run) this.select(run, index);
  }

  move(by: number): void {
    this.seek((this.position.value.step?.index ?? 0) + by);
  }

  togglePlay(): void {
    const { run, step } = this.position.value;
    if (this.playing.value || !run || run.steps.length < 2) return this.pause();
    if (step === run.steps.at(-1)) this.#choose(run, 0);
    this.playing.value = true;
    const interval = Math.max(16, Math.min(PLAY_STEP_MS, PLAY_RUN_MS / run.steps.length));
    this.#timer = setInterval(() => {
      const now = this.position.value;
      if (now.run !== run || !now.step) return this.pause();
      this.#choose(run, now.step.index + 1);
      if (now.step.index + 2 >= run.steps.length) this.pause();
    }, interval);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.playing.value = false;
  }

  #choose(run: Run, index?: number): void {
    const isEarlier = index !== undefined && Math.max(0, index) < run.steps.length - 1;
    const { runs } = this.position.value.trace;
    this.#choice.value = { runs, run, index: isEarlier ? Math.max(0, index) : undefined };
  }
}
