import { diff, type Patch } from "../../trace/patch.ts";
import { fieldOf, isList, type Value } from "../../trace/value.ts";
import { capture } from "../capture.ts";
import type { Loop } from "./internals.ts";

const LONG_LIST = 1000;
const END_ITEMS = 8;

/**
 * A list is checked for changes in place several times a step, so a long one is judged by its length
 * and its ends. Snapshots still read all of it.
 */
function isLongListWithSameEnds(live: unknown, known: Value | undefined): boolean {
  if (!Array.isArray(live) || !isList(known)) return false;
  if (live.length <= LONG_LIST || live.length !== known.length) return false;
  const ends = <T>(list: readonly T[]): T[] => [
    ...list.slice(0, END_ITEMS),
    ...list.slice(-END_ITEMS),
  ];
  const knownEnds = ends(known);
  return capture(ends(live), knownEnds) === knownEnds;
}

/** Follows a run's state: its latest snapshot, and what was changed in place since. */
export class StateWatch {
  snapshot: Value = {};
  readonly #loop: Loop;
  /** The live values that the snapshot was taken from. */
  #live = new Map<string, unknown>();
  /** How a mutated value looked when last reported, so that each mutation has one culprit. */
  readonly #reported = new Map<string, Value>();

  constructor(loop: Loop) {
    this.#loop = loop;
  }

  /** The declared keys; none where the state is one bare value, as an entrypoint's is. */
  get keys(): readonly string[] {
    return Array.isArray(this.#loop.streamKeys) ? this.#loop.streamKeys : [];
  }

  /** Takes a new snapshot, and returns it as a patch on the last. */
  advance(): Patch {
    const { channels, streamKeys } = this.#loop;
    const set = [streamKeys].flat().filter((key) => channels[key]?.isAvailable());
    this.#live = new Map(set.map((key) => [key, channels[key]?.get()]));
    this.#reported.clear();
    const isBare = typeof streamKeys === "string" && set.length > 0;
    const previous = this.snapshot;
    const state = isBare ? this.#live.get(streamKeys) : Object.fromEntries(this.#live);
    this.snapshot = capture(state, previous);
    return diff(previous, this.snapshot);
  }

  /** Whether `value` is the very one that the state held at the snapshot. */
  holds(key: string, value: unknown): boolean {
    return this.#live.has(key) && Object.is(this.#live.get(key), value);
  }

  /** Whether an object is the whole state as it was at the snapshot, which spares copying it. */
  isWhole(value: unknown): boolean {
    if (typeof value !== "object" || value === null || this.keys.length === 0) return false;
    const keys = [...this.#live.keys()];
    const entries = Object.entries(value);
    return (
      entries.length === keys.length &&
      entries.every(([key, item], i) => key === keys[i] && this.holds(key, item))
    );
  }

  /** Whether a key's value has been changed in place since the snapshot or the last such answer. */
  takeMutation(key: string): boolean {
    const known = this.#reported.get(key) ?? fieldOf(this.snapshot, key);
    const live = this.#live.get(key);
    if (isLongListWithSameEnds(live, known)) return false;
    const now = capture(live, known);
    if (now === known) return false;
    this.#reported.set(key, now);
    return true;
  }
}
