import { signal } from "@preact/signals";
import { loadRuntimePreference, saveRuntimePreference } from "../../learner/runtime-preference.ts";
import type { RuntimeId } from "../../runtime/runtime.ts";
import type { RuntimeSettings } from "../../runtime/settings.ts";

export const RUNTIME_IDS: readonly RuntimeId[] = ["builtin", "webcontainer"];
const PARAMETER = "runtime";

const runtimeNamed = (name: unknown): RuntimeId | undefined =>
  RUNTIME_IDS.find((id) => id === name);

/** The runtime that the learner wants: by the address, else as remembered, else the site's default. */
export class RuntimeChoice {
  /** False on a site built without WebContainer. */
  readonly offered: boolean;
  readonly chosen;
  readonly #remembers: boolean;

  constructor({ webcontainer, defaultRuntime }: RuntimeSettings, remembers = true) {
    this.#remembers = remembers;
    this.offered = webcontainer;
    this.chosen = signal<RuntimeId>(webcontainer ? defaultRuntime : "builtin");
  }

  restore(): void {
    if (!this.offered || !this.#remembers) return;
    const asked = runtimeNamed(new URL(location.href).searchParams.get(PARAMETER));
    if (asked) saveRuntimePreference(asked);
    this.chosen.value = asked ?? runtimeNamed(loadRuntimePreference()) ?? this.chosen.value;
  }

  choose(runtime: RuntimeId): void {
    if (!this.offered) return;
    this.chosen.value = runtime;
    if (!this.#remembers) return;
    saveRuntimePreference(runtime);
    // Left in the address, the parameter would undo this choice at the next reload.
    const url = new URL(location.href);
    if (!url.searchParams.has(PARAMETER)) return;
    url.searchParams.delete(PARAMETER);
    history.replaceState(history.state, "", url);
  }
}
