import type { EventOf, Graph, Outcome, TaskStart, TraceEvent } from "./events.ts";
import { FoldedStep } from "./folded-step.ts";
import { FoldedTask } from "./folded-task.ts";
import type { Run, Step, Task } from "./model.ts";
import { SnapshotLog } from "./snapshot-log.ts";
import type { Value } from "./value.ts";

export type RunEvent = Exclude<Extract<TraceEvent, { run: number }>, { type: "run" }>;

/** A run that fills in as its events arrive. One that names a step or task it lacks is ignored. */
export class FoldedRun implements Run {
  readonly id: number;
  readonly graph: Graph;
  readonly parent?: Task;
  readonly namespace: readonly string[];
  readonly input: Value;
  readonly thread?: string;
  readonly from?: string;
  readonly recursionLimit: number;
  readonly streamModes: readonly string[];
  readonly configKeys: readonly string[];
  readonly steps: FoldedStep[] = [];
  resumed = false;
  restoredFrom?: Step;
  outcome?: Outcome;
  readonly #snapshots = new SnapshotLog();
  readonly #latestTasks = new Map<string, Task>();

  constructor(event: EventOf<"run">, graph: Graph, parent?: Task) {
    this.id = event.run;
    this.graph = graph;
    this.parent = parent;
    this.namespace = event.namespace;
    this.input = event.input;
    this.thread = event.thread;
    this.from = event.from;
    this.recursionLimit = event.recursionLimit;
    this.streamModes = event.streamModes ?? [];
    this.configKeys = event.configKeys;
  }

  currentTask(index: number): FoldedTask | undefined {
    return this.steps.at(-1)?.tasks[index];
  }

  apply(event: RunEvent): void {
    switch (event.type) {
      case "restore":
        this.resumed = true;
        this.#snapshots.add(event.state);
        return this.#addStep().commit({ ...event, state: null });
      case "step":
        this.#snapshots.add(event.state);
        this.#addStep(event.number);
        return event.tasks.forEach((start) => this.#addTask(start));
      case "task":
        return this.#addTask(event.task);
      case "retry":
        return this.currentTask(event.task)?.retry(event.error);
      case "route":
        return this.currentTask(event.task)?.route(event);
      case "result":
        return this.currentTask(event.task)?.finish(event);
      case "commit":
        return this.steps.at(-1)?.commit(event);
      case "chunk":
        return this.steps.at(-1)?.addChunk(event);
      case "end":
        this.outcome = event.outcome;
    }
  }

  #addStep(number?: number): FoldedStep {
    const step = new FoldedStep(this, this.#snapshots, number);
    this.steps.push(step);
    return step;
  }

  #addTask(start: TaskStart): void {
    const step = this.steps.at(-1);
    if (!step) return;
    const latest = this.#latestTasks.get(start.node);
    const visit = (latest?.visit ?? 0) + (latest?.step === step ? 0 : 1);
    const task = new FoldedTask(step, start, visit);
    step.tasks.push(task);
    this.#latestTasks.set(start.node, task);
  }
}
