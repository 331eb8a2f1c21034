import { applyPatch, type Patch } from "./patch.ts";
import type { Value } from "./value.ts";

const KEYFRAME_EVERY = 64;

/** A run's successive states, kept as patches with an occasional whole value to start from. */
export class SnapshotLog {
  readonly #patches: Patch[] = [null];
  readonly #keyframes: Value[] = [{}];
  #recent: { position: number; value: Value }[] = [];

  get last(): number {
    return this.#patches.length - 1;
  }

  /** Returns the position of the patched state. */
  add(patch: Patch): number {
    if (patch !== null) this.#patches.push(patch);
    return this.last;
  }

  at(position: number): Value {
    const keyframe = Math.min(Math.floor(position / KEYFRAME_EVERY), this.#keyframes.length - 1);
    let start = { position: keyframe * KEYFRAME_EVERY, value: this.#keyframes[keyframe] ?? null };
    for (const known of this.#recent) {
      if (known.position === position) return known.value;
      if (known.position < position && known.position > start.position) start = known;
    }
    let { value } = start;
    for (let next = start.position + 1; next <= position; next++) {
      value = applyPatch(value, this.#patches[next] ?? null);
      if (next === this.#keyframes.length * KEYFRAME_EVERY) this.#keyframes.push(value);
    }
    // Views read a step's state before and after by turns, so two are worth remembering.
    this.#recent = [...this.#recent.slice(-1), { position, value }];
    return value;
  }
}
