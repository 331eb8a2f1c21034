import { batch, computed, signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import { chooseCode, chosenCode, onCodeChosen } from "../../learner/code-choice.ts";
import type { CodeLanguage } from "../../learner/code-language.ts";
import { draftIdIn } from "../../learner/drafts.ts";
import type { RuntimeId } from "../../runtime/runtime.ts";
import { SETTINGS } from "../../runtime/settings.ts";
import { offerEdits, onShowStep, type StepAddress } from "../commands.ts";
import { inPython, type Example } from "../example.ts";
import { Desk } from "./desk.ts";
import { exampleStore, THROWAWAY_STORE } from "./draft-store.ts";
import { RUNTIME_LOADERS } from "./runtime-loaders.ts";
import { Runtimes } from "./runtimes.ts";

/** A whole workbench: a desk for each example and each twin, and the runtimes that they share. */
export class Bench {
  readonly id: string;
  readonly #desks = signal<readonly Desk[]>([]);
  readonly desk;
  readonly hasTwins: boolean;
  /** The language that is asked for. A tab with no twin stays in its own. */
  readonly language = signal<CodeLanguage>("typescript");
  /** One desk for each tab: its twin, where it has one and Python is asked for. */
  readonly tabs = computed((): Desk[] =>
    this.desks.filter((desk) => desk === this.#deskOf(desk.example.name)),
  );
  readonly #remembers: boolean;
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
    this.#desks.value = examples.flatMap((example) => {
      const [desk, twin] = [new Desk(id, example, store), inPython(example)];
      if (!twin) return desk;
      const own = twin.store ?? exampleStore(draftIdIn("python", `${id}/${twin.name}`));
      return [desk, new Desk(id, twin, store ?? own)];
    });
    this.hasTwins = examples.some(({ python }) => python);
    this.#remembers = !throwaway;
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
    if (this.hasTwins) this.showLanguage(chosenCode() ?? "typescript");
    if (this.hasTwins && this.#remembers)
      disconnects.push(onCodeChosen((language) => this.showLanguage(language)));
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
    this.desk.value = this.#deskOf(name) ?? this.desk.value;
    if (this.desk.value.language === "python") this.#uncoverTrace();
  }

  /** Keeps the open tab. A program that goes out of sight is stopped. */
  showLanguage(language: CodeLanguage): void {
    if (language === this.language.value) return;
    batch(() => {
      this.language.value = language;
      for (const desk of this.desks) if (!this.tabs.value.includes(desk)) desk.runner.stop();
      this.open(this.desk.value.example.name);
    });
  }

  /** The learner's choice, which the rest of the site follows unless the bench is a throwaway. */
  chooseLanguage(language: CodeLanguage): void {
    this.showLanguage(language);
    if (this.#remembers) chooseCode(language);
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

  #deskOf(name: string): Desk | undefined {
    const named = this.desks.filter(({ example }) => example.name === name);
    return named.find(({ language }) => language === this.language.value) ?? named[0];
  }

  #editsOf(name: string): Program | undefined {
    const draft = this.#deskOf(name)?.draft;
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
