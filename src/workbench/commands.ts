/** What the rest of a page may ask of its workbench. It loads nothing, so any script can afford it. */
import type { Program } from "../engine/program.ts";

export interface StepAddress {
  /** The example's name. */
  readonly example: string;
  /** An index in `trace.runs`. With none, the tab opens as the learner left it. */
  readonly run?: number;
  /** An index in `run.steps`. */
  readonly step?: number;
}

let handler: ((address: StepAddress) => void) | undefined;
let pending: StepAddress | undefined;

/** Moves the workbench to a step of an example as it was written, now or once it has hydrated. */
export function showStep(address: StepAddress): void {
  if (handler) handler(address);
  else pending = address;
}

/** The workbench's side of `showStep`. Returns a function that stops listening. */
export function onShowStep(listener: (address: StepAddress) => void): () => void {
  handler = listener;
  if (pending) listener(pending);
  pending = undefined;
  return () => (handler = undefined);
}

type EditReader = (example: string) => Program | undefined;

let readEdits: EditReader | undefined;

/** What the editor holds for an example, if the workbench has hydrated and the learner changed it. */
export function editedProgram(example: string): Program | undefined {
  return readEdits?.(example);
}

/** The workbench's side of `editedProgram`. Returns a function that stops answering. */
export function offerEdits(reader: EditReader): () => void {
  readEdits = reader;
  return () => (readEdits = undefined);
}

type CheckListener = (exercise: string, passed: boolean) => void;

const checkListeners: CheckListener[] = [];

/** Hears how each press of Check went, for as long as the page lasts. */
export function onChecked(listener: CheckListener): void {
  checkListeners.push(listener);
}

/** The workbench's side of `onChecked`. */
export function announceCheck(exercise: string, passed: boolean): void {
  for (const listener of checkListeners) listener(exercise, passed);
}
