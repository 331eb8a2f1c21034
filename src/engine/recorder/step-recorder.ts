import type { EventOf, Trigger } from "../../trace/events.ts";
import { START } from "../../trace/names.ts";
import type { RecorderContext } from "./context.ts";
import type { EngineTask, Loop, Runnable } from "./internals.ts";
import type { StateWatch } from "./state-watch.ts";
import { TaskRecorder } from "./task-recorder.ts";

/** Records one superstep: the tasks that it starts with, those that join it, and its commit. */
export class StepRecorder {
  /** The engine makes a new object for each step, and adds to it the tasks that join. */
  readonly engineTasks: Loop["tasks"];
  readonly mutatedByReducer = new Set<string>();
  committed = false;
  /** Why the next task that joins does so. */
  joining: Trigger = { kind: "edge" };
  readonly #run: number;
  readonly #loop: Loop;
  readonly #state: StateWatch;
  readonly #context: RecorderContext;
  readonly #tasks = new Map<string, TaskRecorder>();
  readonly #mergeOrder = new Set<number>();

  constructor(
    run: number,
    loop: Loop,
    state: StateWatch,
    context: RecorderContext,
    first: boolean,
  ) {
    this.engineTasks = loop.tasks;
    this.#run = run;
    this.#loop = loop;
    this.#state = state;
    this.#context = context;
    const patch = first ? state.advance() : null;
    const engineTasks = Object.values(loop.tasks);
    const tasks = engineTasks.map((task) => this.#add(task, this.#triggerOf(task)).start);
    context.reporter.emit({ type: "step", run, number: loop.step, state: patch, tasks });
    for (const task of engineTasks) if (task.writes.length > 0) this.task(task.id)?.finish(false);
  }

  /** Records a task that has joined the step, the first time it is asked for. */
  task(id: string): TaskRecorder | undefined {
    const engineTask = this.engineTasks[id];
    if (engineTask && !this.#tasks.has(id)) {
      const { start } = this.#add(engineTask, this.joining);
      this.#context.reporter.emit({ type: "task", run: this.#run, task: start });
    }
    return this.#tasks.get(id);
  }

  admitJoined(): void {
    for (const id of Object.keys(this.engineTasks).slice(this.#tasks.size)) this.task(id);
  }

  commit(checkpoint: string | undefined): void {
    this.committed = true;
    const order = [...this.#mergeOrder];
    const waiting = this.#waitingJoins();
    this.#context.reporter.emit({
      type: "commit",
      run: this.#run,
      state: this.#state.advance(),
      order: order.every((index, i) => index === i) ? undefined : order,
      checkpoint,
      waiting: waiting.length > 0 ? waiting : undefined,
      mutatedByReducer: this.mutatedByReducer.size > 0 ? [...this.mutatedByReducer] : undefined,
    });
    this.close();
  }

  close(): void {
    for (const [id, task] of this.#tasks) {
      if (this.#context.tasks.get(id) === task) this.#context.tasks.delete(id);
    }
  }

  #add(engineTask: EngineTask, trigger: Trigger): TaskRecorder {
    const place = { run: this.#run, task: this.#tasks.size };
    const task = new TaskRecorder(engineTask, trigger, place, this.#state, this.#context.reporter);
    this.#tasks.set(engineTask.id, task);
    this.#context.tasks.set(engineTask.id, task);
    this.#watchMergeOrder(engineTask, place.task);
    if (engineTask.retry_policy) this.#watchAttempts(engineTask, task);
    return task;
  }

  #triggerOf({ name, path, triggers }: EngineTask): Trigger {
    if (path[0] === "__pregel_push") return { kind: "send", index: Number(path[1]) };
    if (name === START || triggers[0] === START) return { kind: "input" };
    const sources = this.#loop.channels[triggers[0] ?? ""]?.names;
    return sources ? { kind: "join", sources: [...sources] } : { kind: "edge" };
  }

  /** The engine sorts a private list of the tasks, then reads each one's triggers as it merges. */
  #watchMergeOrder(engineTask: EngineTask, index: number): void {
    const { triggers } = engineTask;
    Object.defineProperty(engineTask, "triggers", {
      get: () => {
        this.#mergeOrder.delete(index);
        this.#mergeOrder.add(index);
        return triggers;
      },
    });
  }

  /** A failure is known to be retried only when the next attempt starts. */
  #watchAttempts(engineTask: EngineTask, task: TaskRecorder): void {
    const failures: unknown[] = [];
    engineTask.proc = Object.create(engineTask.proc) as Runnable;
    this.#context.watch(engineTask.proc, "invoke", {
      before: () => failures.splice(0).forEach((error) => task.retried(error)),
      after: (_, attempt) => this.#context.onSettled(attempt, undefined, (e) => failures.push(e)),
    });
  }

  #waitingJoins(): NonNullable<EventOf<"commit">["waiting"]> {
    return Object.entries(this.#loop.channels).flatMap(([channel, { names, seen }]) => {
      if (!names || !seen?.size || seen.size === names.size) return [];
      const node = channel.slice(channel.lastIndexOf(":") + 1);
      return { node, arrived: [...seen], missing: [...names].filter((name) => !seen.has(name)) };
    });
  }
}
