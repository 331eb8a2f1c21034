import { entriesOf, fieldOf, type Value } from "../../trace/value.ts";
import { capture } from "../capture.ts";
import type { StateWatch } from "./state-watch.ts";

/** Notices which keys of its input a task changes in place. */
export class InputWatch {
  readonly captured: Value;
  readonly #live: unknown;
  readonly #state: StateWatch;
  readonly #mutated = new Set<string>();
  #checked = false;

  constructor(live: unknown, state: StateWatch) {
    this.captured = state.isWhole(live) ? state.snapshot : capture(live, state.snapshot);
    this.#live = live;
    this.#state = state;
  }

  /** Call right after the node's own code has run: siblings share the values it was given. */
  check(): void {
    this.#checked = true;
    const live = this.#live;
    if (typeof live !== "object" || !live || Object.getPrototypeOf(live) !== Object.prototype)
      return;
    const given = entriesOf(this.captured).map(([key]) => key);
    for (const key of new Set([...given, ...Object.keys(live)])) {
      const property = Object.getOwnPropertyDescriptor(live, key);
      if (property?.get) continue;
      const before = fieldOf(this.captured, key);
      const changed = this.#state.holds(key, property?.value)
        ? this.#state.takeMutation(key)
        : capture(property?.value, before) !== before;
      if (changed) this.#mutated.add(key);
    }
  }

  mutatedKeys(): string[] {
    if (!this.#checked) this.check();
    return [...this.#mutated];
  }
}
