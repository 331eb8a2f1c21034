import type { Location, RecordedError, TraceEvent } from "../../trace/events.ts";
import type { Config } from "./internals.ts";
import type { TaskRecorder } from "./task-recorder.ts";

/** What the recorder needs from the place it runs in. */
export interface Reporter {
  emit(event: TraceEvent): void;
  describe(error: unknown): RecordedError;
  /** The learner's line that led to the current call. */
  caller(): Location | undefined;
  /** Recording itself failed. */
  giveUp(error: unknown): void;
}

type Method = (...args: never[]) => unknown;

interface Watchers<Target, M extends Method> {
  before?: (target: Target, ...args: Parameters<M>) => void;
  after?: (target: Target, result: ReturnType<M>, ...args: Parameters<M>) => void;
}

/** What all the recorder's parts share. They only watch: no hook awaits, throws or alters a value. */
export class RecorderContext {
  readonly reporter: Reporter;
  /** The tasks of the steps under way, by the engine's task id. */
  readonly tasks = new Map<string, TaskRecorder>();

  constructor(reporter: Reporter) {
    this.reporter = reporter;
  }

  taskOf(config: Config | undefined): TaskRecorder | undefined {
    return this.tasks.get(config?.configurable?.__pregel_task_id ?? "");
  }

  safely(record: () => void): void {
    try {
      record();
    } catch (error) {
      this.reporter.giveUp(error);
    }
  }

  /** Calls the watchers round the synchronous part of each call of a method. */
  watch<Name extends string, Target extends Record<Name, Method>>(
    owner: Target,
    name: Name,
    { before, after }: Watchers<Target, Target[Name]>,
  ): void {
    const original: Method = owner[name];
    const safely = this.safely.bind(this);
    function watched(this: Target, ...args: Parameters<Target[Name]>): unknown {
      if (before) safely(() => before(this, ...args));
      const result = original.apply(this, args) as ReturnType<Target[Name]>;
      if (after) safely(() => after(this, result, ...args));
      return result;
    }
    Object.defineProperty(watched, "name", { value: original.name });
    owner[name] = watched as Target[Name];
  }

  /** Runs before whoever awaits the promise next, and delays nobody. */
  onSettled<T>(
    promise: Promise<T>,
    done?: (value: T) => void,
    failed?: (e: unknown) => void,
  ): void {
    promise.then(
      (value) => this.safely(() => done?.(value)),
      (error: unknown) => this.safely(() => failed?.(error)),
    );
  }
}
