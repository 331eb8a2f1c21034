import { batch, signal } from "@preact/signals";
import type { Run, Step } from "../../trace/model.ts";
import type { Result } from "./runner.ts";

/** A dialog about the trace as it was when the dialog was opened. */
export interface Sheet {
  readonly kind: "invoke" | "resume" | "fork" | "history" | "compare";
  readonly result: Result;
  readonly run?: Run;
  readonly step?: Step;
}

/** A closed sheet stays mounted, so that what was typed into it is kept. */
export class Sheets {
  /** The last sheet of each kind. */
  readonly kept = signal<readonly Sheet[]>([]);
  readonly open = signal<Sheet>();
  /** The sheet whose action went out last, until its outcome is dismissed. */
  readonly submitted = signal<Sheet>();

  show(wanted: Sheet): void {
    const kept = this.kept.value;
    const same = kept.find(
      ({ kind, result, run, step }) =>
        kind === wanted.kind &&
        run === wanted.run &&
        step === wanted.step &&
        result === wanted.result,
    );
    batch(() => {
      if (!same) this.kept.value = [...kept.filter(({ kind }) => kind !== wanted.kind), wanted];
      if (!same && this.submitted.value?.kind === wanted.kind) this.submitted.value = undefined;
      this.open.value = same ?? wanted;
    });
  }

  close(sheet: Sheet): void {
    if (this.open.value === sheet) this.open.value = undefined;
  }
}
