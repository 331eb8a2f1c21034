import { batch, computed, signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import type { RuntimeId } from "../../runtime/runtime.ts";
import { SETTINGS } from "../../runtime/settings.ts";
import { offerEdits, onShowStep, type StepAddress } from "../commands.ts";
import type { Example } from "../example.ts";
import { Desk } from "./desk.ts";
import { THROWAWAY_STORE } from "./draft-store.ts";
import { RUNTIME_LOADERS } from "./runtime-loaders.ts";
import { Runtimes } from "./runtimes.ts";

/** A whole workbench: a desk for each example, and the runtimes that they share. */
export class Bench {
  readonly id: string;
  readonly #desks = signal<readonly Desk[]>([]);
  readonly desk;
  readonly executions = computed((): number =>
    this.desks.reduce((sum, desk) => sum + desk.runner.executions.value, 0),
  );
  readonly runtimes: Runtimes;
  readonly outputTab = signal("console");
  readonly #running = computed((): boolean => this.desks.some((desk) => desk.runner.running.value));

  constructor(
    id: string,
    examples: readonly Example[],
    { throwaway = false, settings = SETTINGS, loaders = RUNTIME_LOADERS } = {},
  ) {
    this.id = id;
    const store = throwaway ? THROWAWAY_STORE : undefined;
    this.#desks.value = examples.map((example) => new Desk(id, example, store));
    const [first] = this.desks;
    if (!first) throw new Error(`The workbench "${id}" needs at least one example.`);
    this.desk = signal(first);
    this.runtimes = new Runtimes(this.desk, settings, loaders);
  }

  get desks(): readonly Desk[] {
    return this.#desks.value;
  }

  /** Takes one more desk, whose draft the caller connects. */
  add(desk: Desk): void {
    this.#desks.value = [...this.desks, desk];
  }

  /** Does what needs a browser. Returns a function that undoes it. */
  connect(): () => void {
    const disconnects = this.desks.map((desk) => desk.draft.connect());
    disconnects.push(onShowStep((address) => this.#showStep(address)));
    disconnects.push(offerEdits((name) => this.#editsOf(name)));
    disconnects.push(this.runtimes.connect(this.#running));
    return () => {
      this.stop();
      disconnects.forEach((disconnect) => disconnect());
    };
  }

  open(name: string): void {
    this.desk.value.cursor.pause();
    this.desk.value = this.desks.find((desk) => desk.example.name === name) ?? this.desk.value;
    if (this.desk.value.language === "python") this.#uncoverTrace();
  }

  /** Only one program is alive at a time. */
  run(): void {
    this.#start(() => this.runtimes.run());
  }

  /** Runs the open exercise, and grades it. */
  check(): void {
    const { checker } = this.desk.value;
    if (checker) this.#start(() => this.runtimes.run(checker.begin()));
  }

  stop(): void {
    this.desks.forEach((desk) => desk.runner.stop());
  }

  /** A program that is still running, or waiting for a boot, on the other runtime is stopped. */
  chooseRuntime(runtime: RuntimeId): void {
    const { choice, container } = this.runtimes;
    const moves = runtime !== choice.chosen.value && !container.unavailable.value;
    batch(() => {
      if (moves && this.#running.value) this.stop();
      choice.choose(runtime);
    });
  }

  #start(run: () => void): void {
    batch(() => {
      this.stop();
      this.#uncoverTrace();
      run();
    });
  }

  /** The terminal takes the room of the graph and the step. */
  #uncoverTrace(): void {
    if (this.outputTab.value === "terminal") this.outputTab.value = "console";
  }

  #editsOf(name: string): Program | undefined {
    const draft = this.desks.find(({ example }) => example.name === name)?.draft;
    return draft?.edited.value ? draft.program.value : undefined;
  }

  #showStep({ example, run, step = 0 }: StepAddress): void {
    batch(() => {
      this.open(example);
      this.#uncoverTrace();
      if (run !== undefined) this.desk.value.showStep(run, step);
    });
  }
}
