import type { EventOf } from "./events.ts";
import { NONE, type FoldedTask } from "./folded-task.ts";
import type { Chunk, Run, Step, Task } from "./model.ts";
import { START } from "./names.ts";
import { applyPatch, type Patch } from "./patch.ts";
import type { SnapshotLog } from "./snapshot-log.ts";
import { fieldsFrom, type Value } from "./value.ts";

/** A step that fills in as its events arrive. */
export class FoldedStep implements Step {
  readonly run: Run;
  readonly index: number;
  readonly number?: number;
  readonly tasks: FoldedTask[] = [];
  readonly chunks: Chunk[] = [];
  committed = false;
  checkpoint?: string;
  waiting: Step["waiting"] = NONE;
  mutatedByReducer: readonly string[] = NONE;
  readonly #snapshots: SnapshotLog;
  readonly #before: number;
  #after: number;
  #order?: readonly number[];

  constructor(run: Run, snapshots: SnapshotLog, number?: number) {
    this.run = run;
    this.index = run.steps.length;
    this.number = number;
    this.#snapshots = snapshots;
    this.#before = this.#after = snapshots.last;
  }

  get nodes(): readonly string[] {
    return this.tasks.flatMap(({ node }) => (node === START ? [] : node)).sort();
  }

  get before(): Value {
    return this.#snapshots.at(this.#before);
  }

  get after(): Value {
    return this.#snapshots.at(this.#after);
  }

  get merged(): readonly Task[] {
    return this.#order?.flatMap((index) => this.tasks[index] ?? []) ?? this.tasks;
  }

  commit(event: Omit<EventOf<"commit">, "type">): void {
    this.#after = this.#snapshots.add(event.state);
    this.#order = event.order;
    this.committed = true;
    this.checkpoint = event.checkpoint;
    this.waiting = event.waiting ?? NONE;
    this.mutatedByReducer = event.mutatedByReducer ?? NONE;
  }

  addChunk({ mode, task: index, chunk }: EventOf<"chunk">): void {
    const task = index === undefined ? undefined : this.tasks[index];
    this.chunks.push(new FoldedChunk(mode, chunk, this, task));
  }
}

/** A class, since an object with a getter of its own is several times larger. */
class FoldedChunk implements Chunk {
  readonly mode: Chunk["mode"];
  readonly #patch: Patch;
  readonly #step: Step;
  readonly #task?: Task;

  constructor(mode: Chunk["mode"], patch: Patch, step: Step, task?: Task) {
    this.mode = mode;
    this.#patch = patch;
    this.#step = step;
    this.#task = task;
  }

  get value(): Value {
    const task = this.#task;
    const base =
      this.mode === "values" ? this.#step.after : task && fieldsFrom([[task.node, task.update]]);
    return applyPatch(base, this.#patch);
  }
}
