import { batch, computed, signal } from "@preact/signals";
import { afterLoad } from "../after-load.ts";
import { onShowStep, type StepAddress } from "../commands.ts";
import type { Example } from "../example.ts";
import { Desk } from "./desk.ts";
import { lazyRuntime } from "./lazy-runtime.ts";

/** A whole workbench: a desk for each example, and the runtime that they share. */
export class Bench {
  readonly desks: readonly Desk[];
  readonly desk;
  readonly executions = computed((): number =>
    this.desks.reduce((sum, desk) => sum + desk.runner.executions.value, 0),
  );
  readonly #runtime = lazyRuntime("builtin", async () => {
    await afterLoad();
    const { createBuiltinRuntime } = await import("../../runtime/builtin/index.ts");
    return createBuiltinRuntime();
  });

  constructor(id: string, examples: readonly Example[]) {
    this.desks = examples.map((example) => new Desk(id, example));
    const [first] = this.desks;
    if (!first) throw new Error(`The workbench "${id}" needs at least one example.`);
    this.desk = signal(first);
  }

  /** Does what needs a browser. Returns a function that undoes it. */
  connect(): () => void {
    const disconnects = this.desks.map((desk) => desk.draft.connect());
    disconnects.push(onShowStep((address) => this.#showStep(address)));
    this.#runtime.warmUp();
    return () => {
      this.stop();
      disconnects.forEach((disconnect) => disconnect());
    };
  }

  open(name: string): void {
    this.desk.value.cursor.pause();
    this.desk.value = this.desks.find((desk) => desk.example.name === name) ?? this.desk.value;
  }

  /** Only one program is alive at a time. */
  run(): void {
    batch(() => {
      this.stop();
      this.desk.value.run(this.#runtime);
    });
  }

  stop(): void {
    this.desks.forEach((desk) => desk.runner.stop());
  }

  #showStep({ example, run, step }: StepAddress): void {
    batch(() => {
      this.open(example);
      this.desk.value.showStep(run, step);
    });
  }
}
