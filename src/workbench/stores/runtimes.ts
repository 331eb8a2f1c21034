import { computed, effect, untracked, type ReadonlySignal } from "@preact/signals";
import type { RuntimeSettings } from "../../runtime/settings.ts";
import type { Attempt } from "../exercise/attempt.ts";
import { Container } from "./container.ts";
import type { Desk } from "./desk.ts";
import { FolderSync } from "./folder-sync.ts";
import { lazyRuntime } from "./lazy-runtime.ts";
import { Python } from "./python.ts";
import { RuntimeChoice } from "./runtime-choice.ts";
import type { RuntimeLoaders } from "./runtime-loaders.ts";

/** What stands between a program and the container. */
export type Obstacle = "choice" | "container" | "consent";

/** Decides where the open desk's program goes. Nothing else hands a program to the container. */
export class Runtimes {
  readonly choice: RuntimeChoice;
  readonly container: Container;
  readonly folder: FolderSync;
  readonly obstacle = computed((): Obstacle | undefined => {
    if (this.#desk.value.language === "python") return "choice";
    if (this.choice.chosen.value !== "webcontainer") return "choice";
    if (this.container.unavailable.value) return "container";
    return this.#desk.value.trusted.value ? undefined : "consent";
  });
  readonly builtin;
  readonly python = new Python();
  readonly #desk: ReadonlySignal<Desk>;

  constructor(desk: ReadonlySignal<Desk>, settings: RuntimeSettings, loaders: RuntimeLoaders) {
    this.#desk = desk;
    this.builtin = lazyRuntime("builtin", loaders.builtin);
    this.choice = new RuntimeChoice(settings, !desk.peek().throwaway);
    this.container = new Container(loaders.webcontainer);
    this.folder = new FolderSync(this.container);
  }

  /** The folder is left alone while `running`, as the program is read from it. */
  connect(running: ReadonlySignal<boolean>): () => void {
    this.choice.restore();
    this.builtin.warmUp();
    const stopFollowing = effect(() => {
      if (this.obstacle.value) return undefined;
      untracked(() => void this.container.open());
      if (running.value) return undefined;
      const { draft } = this.#desk.value;
      void this.folder.repairs.value;
      return this.folder.schedule(draft, draft.program.value);
    });
    return () => {
      stopFollowing();
      this.folder.disconnect();
    };
  }

  run(attempt?: Attempt): void {
    const desk = this.#desk.value;
    if (desk.language === "python") return desk.run(this.python.runtime, undefined, attempt);
    if (this.obstacle.value) return desk.run(this.builtin, undefined, attempt);
    void this.folder.write(desk.draft, desk.draft.program.value);
    desk.run(
      this.container.runtime,
      () => (this.container.unavailable.value ? this.builtin : undefined),
      attempt,
    );
  }
}
