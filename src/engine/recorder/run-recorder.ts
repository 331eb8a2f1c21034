import { isGraphInterrupt, isParentCommand } from "@langchain/langgraph";
import type { Outcome } from "../../trace/events.ts";
import { START } from "../../trace/names.ts";
import { diff } from "../../trace/patch.ts";
import { capture } from "../capture.ts";
import type { RecorderContext } from "./context.ts";
import type { EngineTask, Loop, Runner, Write } from "./internals.ts";
import { StateWatch } from "./state-watch.ts";
import { StepRecorder } from "./step-recorder.ts";
import { recordInterrupts, type TaskRecorder } from "./task-recorder.ts";

/** Records one run by watching the engine's own loop and runner objects for it. */
export class RunRecorder {
  readonly #run: number;
  readonly #loop: Loop;
  readonly #context: RecorderContext;
  readonly #state: StateWatch;
  #step?: StepRecorder;
  #hasSnapshot = false;
  /** The task whose writes the engine is turning into chunks. */
  #streaming?: TaskRecorder;

  constructor(run: number, loop: Loop, runner: Runner, context: RecorderContext) {
    this.#run = run;
    this.#loop = loop;
    this.#context = context;
    this.#state = new StateWatch(loop);
    this.#watchSteps(runner);
    this.#watchChunks();
    this.#watchReducers();
  }

  /** The outcome of a run whose loop ended with `error`, or with none. */
  end(error: unknown): Outcome {
    this.#step?.close();
    if (error === undefined) return { kind: "finished" };
    if (isParentCommand(error)) return { kind: "escalated" };
    if (!isGraphInterrupt(error)) {
      return { kind: "failed", error: this.#context.reporter.describe(error) };
    }
    return { kind: "paused", interrupts: recordInterrupts(error.interrupts), next: this.#next() };
  }

  /** Opened on first need: a step whose writes are all reused never reaches the runner. */
  #currentStep(): StepRecorder {
    if (this.#step?.engineTasks !== this.#loop.tasks) {
      if (!this.#hasSnapshot && !(START in this.#loop.nodes)) this.#enterWithoutStart();
      const first = !this.#hasSnapshot;
      this.#hasSnapshot = true;
      this.#step = new StepRecorder(this.#run, this.#loop, this.#state, this.#context, first);
    }
    return this.#step;
  }

  #watchSteps(runner: Runner): void {
    const [loop, context] = [this.#loop, this.#context];
    context.watch(runner, "tick", { before: () => this.#currentStep() });
    context.watch(runner, "_commit", {
      before: (_, task, error) => this.#currentStep().task(task.id)?.finish(true, error),
    });
    const joins = (kind: "call" | "error") => ({
      before: (_: Loop, source: EngineTask) => {
        const step = this.#currentStep();
        step.joining = { kind, task: step.task(source.id)?.place.task ?? 0 };
      },
      after: () => this.#currentStep().admitJoined(),
    });
    context.watch(loop, "acceptPush", joins("call"));
    context.watch(loop, "scheduleErrorHandler", joins("error"));
    context.watch(loop, "_putCheckpoint", {
      after: (_, __, metadata) => {
        // On exit the engine saves the last step's metadata again, and commits nothing.
        if (metadata.source !== "loop" || metadata === loop.checkpointMetadata) return;
        this.#currentStep().commit(this.#checkpoint());
      },
    });
  }

  #watchChunks(): void {
    const [loop, context] = [this.#loop, this.#context];
    context.watch(loop, "_outputWrites", {
      before: (_, taskId) => {
        this.#streaming = taskId in loop.tasks ? this.#currentStep().task(taskId) : undefined;
        this.#streaming?.finish(false);
      },
      after: () => (this.#streaming = undefined),
    });
    // A subgraph inherits its parent's writer.
    if (!loop.isNested) {
      context.watch(loop.config, "writer", {
        before: (_, chunk) => this.#recordChunks([["custom", chunk]]),
      });
    }
    context.watch(loop, "_emit", { before: (_, chunks) => this.#recordChunks(chunks) });
    context.watch(loop, "_emitValuesWithCheckpointMeta", {
      before: (_, chunks) => {
        if (!this.#hasSnapshot) this.#restore();
        this.#recordChunks(chunks, this.#step?.committed !== false);
      },
    });
  }

  #watchReducers(): void {
    for (const key of this.#state.keys) {
      const channel = this.#loop.channels[key];
      if (!channel?.operator) continue;
      this.#context.watch(channel as Required<typeof channel>, "operator", {
        after: (_, __, left) => {
          const mutated = this.#state.holds(key, left) && this.#state.takeMutation(key);
          if (mutated) this.#step?.mutatedByReducer.add(key);
        },
      });
    }
  }

  /** An entrypoint has no START task, yet its run too begins with an input snapshot. */
  #enterWithoutStart(): void {
    this.#hasSnapshot = true;
    const [run, number] = [this.#run, this.#loop.step - 1];
    const { emit } = this.#context.reporter;
    emit({ type: "step", run, number, state: this.#state.advance(), tasks: [] });
    emit({ type: "commit", run, state: null, checkpoint: this.#checkpoint() });
  }

  #restore(): void {
    this.#hasSnapshot = true;
    const [state, checkpoint] = [this.#state.advance(), this.#checkpoint()];
    this.#context.reporter.emit({ type: "restore", run: this.#run, state, checkpoint });
  }

  /** `atSnapshot` says that no code has run since the snapshot, so its values need no new copy. */
  #recordChunks(chunks: readonly Write[], atSnapshot = false): void {
    for (const [mode, live] of chunks) {
      if (mode !== "values" && mode !== "updates" && mode !== "custom") continue;
      const task = mode === "updates" ? this.#streaming : undefined;
      const base = mode === "values" ? this.#state.snapshot : task?.expectedChunk;
      const chunk =
        atSnapshot && this.#state.isWhole(live) ? null : diff(base, capture(live, base));
      const event = { run: this.#run, mode, task: task?.place.task, chunk } as const;
      this.#context.reporter.emit({ type: "chunk", ...event });
    }
  }

  #checkpoint(): string | undefined {
    const { checkpointer, durability, checkpoint } = this.#loop;
    return checkpointer && durability !== "exit" ? checkpoint.id : undefined;
  }

  #next(): string[] {
    const { status, tasks, nodes, channels } = this.#loop;
    if (status !== "interrupt_after") {
      const unfinished = ({ writes }: EngineTask): boolean =>
        writes.every(([channel]) => channel === "__resume__");
      return Object.values(tasks).flatMap((task) => (unfinished(task) ? task.name : []));
    }
    // The engine pauses before it has worked out the next step, so read what would trigger it.
    const sends = channels.__pregel_tasks?.isAvailable() ? channels.__pregel_tasks.get() : [];
    const triggered = Object.entries(nodes).flatMap(([name, { triggers }]) =>
      triggers.some((trigger) => channels[trigger]?.isAvailable()) ? name : [],
    );
    return [...(sends as { node: string }[]).map(({ node }) => node), ...triggered];
  }
}
