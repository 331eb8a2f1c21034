/**
 * The trace format: what every runtime emits, in order. These schemas validate events where they
 * enter the page. Import only their types elsewhere, to keep zod out of a page's first script.
 */
import * as z from "zod/mini";
import { isValue } from "./is-value.ts";
import type { Patch } from "./patch.ts";
import type { Value } from "./value.ts";

const count = z.int().check(z.nonnegative());
const names = z.array(z.string());
const value = z.custom<Value>((json) => isValue(json));
const escapedKey = z.string().check(z.refine((key) => key !== "$" && key !== "__proto__"));
const patch: z.ZodMiniType<Patch> = z.lazy(() =>
  z.union([
    z.null(),
    z.object({ keys: z.record(escapedKey, patch), order: z.optional(z.array(escapedKey)) }),
    z.object({ head: count, insert: z.union([z.string(), z.array(value)]), tail: count }),
    z.object({ set: value }),
  ]),
);

const location = z.object({ file: z.string(), line: count });

const recordedError = z.object({
  name: z.string(),
  message: z.string(),
  /** The engine's `lc_error_code`, or the runtime's own code for the error. */
  code: z.optional(z.string()),
  /** The innermost place in the learner's files. */
  location: z.optional(location),
  /** The import that the runtime could not resolve. */
  missingImport: z.optional(z.string()),
});

const interrupt = z.object({ id: z.string(), value });

const graphNode = z.object({
  name: z.string(),
  /** Where the node was added, and the name of its function if it has one. */
  location: z.optional(location),
  functionName: z.optional(z.string()),
  deferred: z.optional(z.boolean()),
  /** The id of the compiled graph that was added as this node. */
  subgraph: z.optional(count),
});

const graphEdge = z.object({
  from: z.string(),
  to: z.string(),
  /** `command` comes from a node's `ends`; `join` is one source of a list edge. */
  kind: z.enum(["fixed", "conditional", "command", "join", "error"]),
  /** The key of a path map that leads here, unless it is the target's own name. */
  label: z.optional(z.string()),
  /** All the sources that a join waits for. */
  sources: z.optional(names),
});

/** The top level of a JSON Schema: enough to choose a form's control. */
const keySchema = z.object({
  type: z.optional(z.enum(["string", "number", "boolean", "array", "object"])),
  enum: z.optional(names),
  description: z.optional(z.string()),
});

const graph = z.object({
  id: count,
  name: z.optional(z.string()),
  kind: z.enum(["state", "functional"]),
  /** START and END are not listed. */
  nodes: z.array(graphNode),
  edges: z.array(graphEdge),
  /** A router with no path map may lead anywhere, so it has no edges here. */
  routers: z.array(z.object({ from: z.string(), name: z.string(), mapped: z.boolean() })),
  keys: z.array(
    z.object({
      name: z.string(),
      reducer: z.boolean(),
      input: z.boolean(),
      schema: z.optional(keySchema),
    }),
  ),
  checkpointer: z.boolean(),
  /** The keys of the options given to `compile`. */
  compileKeys: z.optional(names),
});

const trigger = z.discriminatedUnion("kind", [
  /** The run's input, for the START task. */
  z.object({ kind: z.literal("input") }),
  /** An edge, a route or a goto: the routes of earlier tasks tell which. */
  z.object({ kind: z.literal("edge") }),
  z.object({ kind: z.literal("join"), sources: names }),
  /** The nth Send of the step before, counted in the order its tasks were merged. */
  z.object({ kind: z.literal("send"), index: count }),
  /** A functional-API task, or an error handler, of task `task` in the same step. */
  z.object({ kind: z.enum(["call", "error"]), task: count }),
]);

/** `input` is a patch on the snapshot before the step. */
const taskStart = z.object({ node: z.string(), trigger, input: patch });

/** `payload` marks a Send, and is a patch on the snapshot before the step. */
const destination = z.object({ node: z.string(), payload: z.optional(patch) });

const outcome = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("finished") }),
  /** A static breakpoint pauses with no interrupts. `next` names the nodes still to run. */
  z.object({ kind: z.literal("paused"), interrupts: z.array(interrupt), next: names }),
  z.object({ kind: z.literal("failed"), error: recordedError }),
  /** A subgraph left through `Command.PARENT`. */
  z.object({ kind: z.literal("escalated") }),
]);

const ending = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("finished") }),
  /** An uncaught error, an unhandled rejection, or a program that does not compile. */
  z.object({ kind: z.literal("failed"), error: recordedError }),
  z.object({ kind: z.literal("stopped") }),
  z.object({
    kind: z.literal("limit"),
    limit: z.enum(["programBytes", "programFiles", "runningMs", "traceSteps", "traceBytes"]),
  }),
  /** The runtime gave out: it did not load, it died (as it does out of memory), or it sent nonsense. */
  z.object({ kind: z.literal("broken"), cause: z.enum(["load", "crash", "protocol"]) }),
]);

const inRun = { run: count };
/** `task` is an index into the run's current step. */
const inTask = { run: count, task: count };

export const traceEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("graph"), graph }),
  z.object({
    type: z.literal("run"),
    ...inRun,
    graph: count,
    /** The task that a subgraph runs inside, and the engine's namespace less its task ids. */
    parent: z.optional(z.object(inTask)),
    namespace: names,
    /** As the caller gave it, before undeclared keys were dropped. */
    input: value,
    /** Only where a checkpointer saves the run. */
    thread: z.optional(z.string()),
    /** The earlier checkpoint that it was pointed at, directly or through `updateState`. */
    from: z.optional(z.string()),
    recursionLimit: count,
    /** The modes that the caller asked for. `invoke` asks for `values`. */
    streamModes: z.optional(names),
    /** The config's keys less those every run has; one under `configurable` is "configurable.key". */
    configKeys: names,
  }),
  /** The run continues from a saved checkpoint, whose state is its first snapshot. */
  z.object({
    type: z.literal("restore"),
    ...inRun,
    state: patch,
    checkpoint: z.optional(z.string()),
  }),
  /** `state` patches the run's last snapshot; before a first step it is what the thread held. */
  z.object({
    type: z.literal("step"),
    ...inRun,
    number: z.int(),
    state: patch,
    tasks: z.array(taskStart),
  }),
  /** A task that joins a step under way. */
  z.object({ type: z.literal("task"), ...inRun, task: taskStart }),
  /** An attempt failed and the task starts again. */
  z.object({ type: z.literal("retry"), ...inTask, error: recordedError }),
  /** A router's answer or, with no `router`, a Command's goto. */
  z.object({
    type: z.literal("route"),
    ...inTask,
    router: z.optional(z.string()),
    labels: names,
    to: z.array(destination),
  }),
  z.object({
    type: z.literal("result"),
    ...inTask,
    /** `reused` writes came from a checkpoint or the cache: the node did not run. */
    status: z.enum(["done", "reused", "paused", "failed", "escalated"]),
    /** The state keys written, in order, each as a patch on that key's value before the step. */
    writes: z.array(z.tuple([z.string(), patch])),
    /** What the node returned before undeclared keys were dropped, as a patch on its update. */
    returned: z.optional(patch),
    /** The keys of its input that the node changed in place. */
    mutated: z.optional(names),
    /** The keys for which it returned the very list that it was given. */
    echoed: z.optional(names),
    /** The start of what it printed before its last call of `interrupt`. */
    printed: z.optional(z.string()),
    /** How often the node called `interrupt`, and the answers those calls got. */
    asked: z.optional(count),
    answers: z.optional(z.array(value)),
    interrupts: z.optional(z.array(interrupt)),
    error: z.optional(recordedError),
  }),
  /** The step's writes were merged. A step that pauses or fails has no commit. */
  z.object({
    type: z.literal("commit"),
    ...inRun,
    state: patch,
    /** Task indexes in the order their writes were merged; absent when that is their own order. */
    order: z.optional(z.array(count)),
    checkpoint: z.optional(z.string()),
    /** Joins that some but not all of their sources have reached. */
    waiting: z.optional(z.array(z.object({ node: z.string(), arrived: names, missing: names }))),
    /** Keys whose reducer changed its left argument in place. */
    mutatedByReducer: z.optional(names),
  }),
  /**
   * A chunk as the engine built it for its stream. A `values` chunk patches the run's last snapshot;
   * an `updates` chunk patches `{ [node]: update }` of `task`, or nothing when it has no task.
   * A `custom` chunk is whatever a node gave its writer, and patches nothing.
   */
  z.object({
    type: z.literal("chunk"),
    ...inRun,
    mode: z.enum(["values", "updates", "custom"]),
    task: z.optional(count),
    chunk: patch,
  }),
  /** May come twice: a checkpoint that cannot be saved fails a run after its last step. */
  z.object({ type: z.literal("end"), ...inRun, outcome }),
  /** Console text with its line breaks, so a line may arrive in pieces. */
  z.object({ type: z.literal("output"), stream: z.enum(["stdout", "stderr"]), text: z.string() }),
  /** How many console lines have been dropped so far. */
  z.object({ type: z.literal("dropped"), lines: count }),
  /** The program has nothing left to do. Each later request ends with another of these. */
  z.object({ type: z.literal("exit"), ending }),
]);

export type TraceEvent = z.infer<typeof traceEvent>;
export type EventOf<T extends TraceEvent["type"]> = Extract<TraceEvent, { type: T }>;
export type Location = z.infer<typeof location>;
export type RecordedError = z.infer<typeof recordedError>;
export type Interrupt = z.infer<typeof interrupt>;
export type Graph = z.infer<typeof graph>;
export type KeySchema = z.infer<typeof keySchema>;
export type GraphNode = z.infer<typeof graphNode>;
export type GraphEdge = z.infer<typeof graphEdge>;
export type Trigger = z.infer<typeof trigger>;
export type TaskStart = z.infer<typeof taskStart>;
/** Why a run ended. A pause is an outcome, not an error: the caller may resume it. */
export type Outcome = z.infer<typeof outcome>;
/** Why the program stopped executing. */
export type Ending = z.infer<typeof ending>;
