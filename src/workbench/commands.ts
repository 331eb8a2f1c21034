/** What the rest of a page may ask of its workbench. It imports nothing, so any script can afford it. */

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
