import type { Program } from "../engine/program.ts";
import type { AnyRuntimeId } from "../runtime/runtime.ts";
import type { Recording } from "../trace/recording.ts";
import type { Exercise } from "./exercise/exercise.ts";
import type { DraftStore } from "./stores/draft-store.ts";

/** A program that the workbench offers as a tab, with the trace recorded when the site was built. */
export interface Example {
  /** Keys its draft and its step links, so it is the same in every language. */
  readonly name: string;
  readonly label: string;
  readonly program: Program;
  readonly recording: Recording;
  /** Where the recording was made, if in this browser and not by the build. */
  readonly ranIn?: AnyRuntimeId;
  /** Shows the recording from its input, so that its last state does not spoil a prediction. */
  readonly opensAtInput?: boolean;
  /** Someone else wrote it, so it stays out of WebContainer until the learner allows it there. */
  readonly fromLink?: boolean;
  /** The name of the trace file that the recording came from. */
  readonly fromFile?: string;
  readonly exercise?: Exercise;
  /** Where its draft is kept, if not under the workbench's id. */
  readonly store?: DraftStore;
  /** Each file as shiki's HTML, shown until the editor has loaded. */
  readonly highlighted?: Readonly<Record<string, string>>;
  readonly python?: Twin;
  /** Set on the example that `inPython` makes of a twin. */
  readonly difference?: string;
}

/** An example in Python. As an exercise it has the same id and checks. */
export interface Twin {
  readonly program: Program;
  readonly recording: Recording;
  /** `main.py`, solved. */
  readonly solution?: string;
  /** Why its steps or states are not the TypeScript program's. Backticks mark code. */
  readonly difference?: string;
  readonly store?: DraftStore;
}

/** An example's twin as an example of its own, under the same name. */
export function inPython({ python, ...example }: Example): Example | undefined {
  if (!python) return undefined;
  const { solution, ...own } = python;
  const exercise = example.exercise && { ...example.exercise, solution };
  return { ...example, highlighted: undefined, store: undefined, exercise, ...own };
}
