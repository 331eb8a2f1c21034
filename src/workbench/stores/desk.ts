import { batch, computed, signal } from "@preact/signals";
import { ENTRY_FILES, languageOf, type CodeLanguage } from "../../learner/code-language.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { Location } from "../../trace/events.ts";
import { fold } from "../../trace/fold.ts";
import { NO_RECORDING } from "../../trace/recording.ts";
import { runStateOf } from "../../trace/select.ts";
import type { Lines } from "../editor/syntax.ts";
import type { Errand } from "../actions/errand.ts";
import type { Example } from "../example.ts";
import type { Attempt } from "../exercise/attempt.ts";
import { Checker } from "../exercise/checker.ts";
import { Cursor } from "./cursor.ts";
import { exampleStore, THROWAWAY_STORE } from "./draft-store.ts";
import { Draft } from "./draft.ts";
import { failureOf, type Failure } from "./failure.ts";
import { Runner, type Fallback, type Result } from "./runner.ts";
import { sameProgram } from "./same-program.ts";
import { Sheets } from "./sheets.ts";

export type RunState = "recorded" | ReturnType<typeof runStateOf>;

/** One example's tab: its draft, the trace on show and the learner's place in both. */
export class Desk {
  readonly example: Example;
  readonly language: CodeLanguage;
  readonly draft: Draft;
  /** What its exported files are named after. */
  readonly title: () => string;
  /** Nothing done at this desk is stored, progress included. */
  readonly throwaway: boolean;
  readonly runner: Runner = new Runner((run): void => {
    this.prefersRecording.value = false;
    if (run) this.cursor.select(run);
  });
  readonly sheets = new Sheets();
  /** Present on an exercise's tab. */
  readonly checker?: Checker;
  /** Whether the program may go into WebContainer, which has the network. Editing grants nothing. */
  readonly trusted;
  readonly chosenFile = signal("");
  /** The open file. Reset, or another tab, may take the chosen one away. */
  readonly file = computed((): string =>
    Object.hasOwn(this.draft.program.value, this.chosenFile.value)
      ? this.chosenFile.value
      : ENTRY_FILES[this.language],
  );
  /** The last place that the editor was asked to go to. */
  readonly revealed = signal<Location>();
  /** The code of the node that is selected in the graph. */
  readonly spotlight = signal<Lines>();
  /** Whether the recording is shown although the learner may have a trace of their own. */
  readonly prefersRecording = signal(false);

  readonly #recorded = computed((): Result => {
    const { recording, program, ranIn } = this.example;
    return { trace: fold(recording.events), program, runtime: ranIn ?? "recorded" };
  });
  readonly shown = computed(
    (): Result =>
      (!this.prefersRecording.value && this.runner.result.value) || this.#recorded.value,
  );
  readonly trace = computed(() => this.shown.value.trace);
  readonly runtime = computed(() => this.shown.value.runtime);
  readonly cursor = new Cursor(
    this.trace,
    () => this.runtime.value === "recorded" && this.example.opensAtInput === true,
  );
  readonly failure = computed((): Failure | undefined => {
    const { trace, run } = this.cursor.position.value;
    const failure = failureOf(trace, run);
    // A check's run was not the program's to catch.
    return failure && run && this.checker?.made(run) ? { ...failure, caught: false } : failure;
  });

  readonly runState = computed((): RunState => {
    if (this.runner.running.value) return "running";
    return this.shown.value.runtime === "recorded" ? "recorded" : runStateOf(this.trace.value);
  });
  /** Whether this is Python that came with no recording, and has no trace on show yet. */
  readonly unrun = computed(
    (): boolean =>
      this.language === "python" &&
      this.runtime.value === "recorded" &&
      this.example.recording === NO_RECORDING,
  );
  /** Whether the code in the editor is no longer the code that made the trace on show. */
  readonly stale = computed(
    (): boolean => !sameProgram(this.draft.program.value, this.shown.value.program),
  );
  /** Set only while `act` has the program started. */
  #errand?: Errand;

  constructor(
    workbenchId: string,
    example: Example,
    store = example.store ?? exampleStore(`${workbenchId}/${example.name}`),
  ) {
    this.example = example;
    this.language = languageOf(example.program);
    this.draft = new Draft(store, example.program);
    this.title = () => store.title ?? `${workbenchId.split("/").at(-1)} ${example.name}`;
    this.throwaway = store === THROWAWAY_STORE;
    this.trusted = signal(!example.fromLink);
    this.checker = example.exercise && new Checker(example.exercise, this);
  }

  trust(): void {
    this.trusted.value = true;
  }

  run(runtime: Runtime, fallback?: Fallback, attempt?: Attempt): void {
    batch(() => {
      this.cursor.pause();
      this.runner.start(runtime, this.draft.program.value, fallback, this.#errand, attempt);
      if (this.#errand) return;
      if (this.prefersRecording.value) this.runner.result.value = undefined;
      this.prefersRecording.value = false;
    });
  }

  /** If no live program matches both the trace and the code, `start` must call `run` at once. */
  act(errand: Errand, start: () => void): void {
    const { result, refusal } = this.runner;
    const { trace, deeds } = this.shown.value;
    if (!this.stale.value) {
      if (this.shown.value === result.value && this.runner.act(errand)) return;
      if (trace.ending?.kind === "limit" && !deeds) {
        refusal.value = { reason: "limit", edited: false, ending: trace.ending };
        return;
      }
    }
    this.#errand = errand;
    start();
    this.#errand = undefined;
  }

  reset(): void {
    batch(() => {
      this.runner.stop();
      this.draft.reset();
      this.prefersRecording.value = true;
    });
  }

  undo(): void {
    batch(() => {
      this.draft.undo();
      this.prefersRecording.value = false;
    });
  }

  reveal(location: Location): void {
    if (!Object.hasOwn(this.draft.program.value, location.file)) return;
    batch(() => {
      this.chosenFile.value = location.file;
      this.revealed.value = { ...location };
    });
  }

  /** Prose describes the example as written, so a trace of other code gives way to the recording. */
  showStep(runIndex: number, stepIndex: number): void {
    batch(() => {
      const { trace, program } = this.shown.value;
      const hasStep = trace.runs[runIndex]?.steps[stepIndex] !== undefined;
      if (!hasStep || !sameProgram(program, this.example.program)) {
        this.prefersRecording.value = true;
      }
      const run = this.trace.value.runs[runIndex];
      if (run) this.cursor.select(run, stepIndex);
    });
  }
}
