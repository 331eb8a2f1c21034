import { fold } from "../trace/fold.ts";
import type { Trace } from "../trace/model.ts";
import type { Example } from "../workbench/example.ts";
import type { Slide } from "./slide.ts";

export type Traces = ReadonlyMap<string, Trace>;

/** All that a talk shows. */
export interface Deck {
  readonly title: string;
  readonly slides: readonly Slide[];
  /** The live demo's tabs. */
  readonly examples: readonly Example[];
  readonly traces: Traces;
}

export function tracesOf(examples: readonly Example[]): Traces {
  return new Map(examples.map(({ name, recording }) => [name, fold(recording.events)]));
}
