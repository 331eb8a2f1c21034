import { isCommand } from "@langchain/langgraph";
import { entriesOf, fieldOf, isList, type Value } from "../../trace/value.ts";
import { capture } from "../capture.ts";
import type { StateWatch } from "./state-watch.ts";

/** Never calls a getter, which could change what the program does. */
function ownValue(owner: unknown, key: string): unknown {
  return Object.getOwnPropertyDescriptor(owner ?? {}, key)?.value;
}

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

  /** The keys for which an update, plain or in a Command, holds the very list that was given. */
  echoedKeys(returned: unknown): string[] {
    const updates = [returned].flat().map((part) => (isCommand(part) ? part.update : part));
    return entriesOf(this.captured).flatMap(([key, value]) => {
      if (!isList(value) || value.length === 0) return [];
      const given = ownValue(this.#live, key);
      return updates.some((update) => ownValue(update, key) === given) ? key : [];
    });
  }

  mutatedKeys(): string[] {
    if (!this.#checked) this.check();
    return [...this.#mutated];
  }
}
