import { computed, signal } from "@preact/signals";
import type {
  ContainerRuntime,
  ContainerStatus,
} from "../../runtime/webcontainer/container-runtime.ts";
import { lazyRuntime } from "./lazy-runtime.ts";

/** The runtime's own status, and the two that come before its code is here. */
export type ContainerState =
  | ContainerStatus
  | { readonly kind: "starting"; readonly stage: "loading" }
  | { readonly kind: "unavailable"; readonly cause: "not-loaded"; readonly detail?: string };

const LOAD_DEADLINE_MS = 15_000;

/** The page's one WebContainer. None of its code is fetched until `open` is called. */
export class Container {
  readonly state = signal<ContainerState>({ kind: "idle" });
  readonly unavailable = computed((): boolean => this.state.value.kind === "unavailable");
  readonly runtime = lazyRuntime("webcontainer", () => this.open());
  readonly #load: () => Promise<ContainerRuntime>;
  #opening?: Promise<ContainerRuntime | undefined>;

  constructor(load: () => Promise<ContainerRuntime>) {
    this.#load = load;
  }

  /** Starts the boot, without waiting for it. Resolves to undefined if the code does not load. */
  open(): Promise<ContainerRuntime | undefined> {
    return (this.#opening ??= this.#open());
  }

  async #open(): Promise<ContainerRuntime | undefined> {
    this.state.value = { kind: "starting", stage: "loading" };
    const runtime = await new Promise<ContainerRuntime | undefined>((resolve) => {
      const deadline = setTimeout(() => resolve(undefined), LOAD_DEADLINE_MS);
      this.#load()
        .then(resolve, () => resolve(undefined))
        .finally(() => clearTimeout(deadline));
    });
    if (!runtime) this.state.value = { kind: "unavailable", cause: "not-loaded" };
    runtime?.onStatus((status) => (this.state.value = status));
    runtime?.warmUp();
    return runtime;
  }
}
