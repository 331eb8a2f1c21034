import type { EventOf } from "../../trace/events.ts";
import type { CompiledGraph, Config } from "./internals.ts";

type Settings = Pick<
  EventOf<"run">,
  "namespace" | "thread" | "recursionLimit" | "streamModes" | "configKeys"
>;

/** The engine fills these in for every run, so they say nothing of the caller. */
const ALWAYS_PRESENT = new Set(
  "callbacks configurable encoding metadata outputKeys recursionLimit runId signal streamMode tags".split(
    " ",
  ),
);
const DEFAULT_RECURSION_LIMIT = 25;

/** What the trace keeps of the config that a run was given. */
export function describeConfig(graph: CompiledGraph, config: Config = {}): Settings {
  const configurable = { ...graph.config?.configurable, ...config.configurable };
  const nested = configurable.__pregel_task_id !== undefined;
  const saved = Boolean(graph.checkpointer ?? configurable.__pregel_checkpointer);
  const limit = config.recursionLimit ?? graph.config?.recursionLimit ?? DEFAULT_RECURSION_LIMIT;
  const configKeys = [
    ...Object.keys({ ...graph.config, ...config }).filter((key) => !ALWAYS_PRESENT.has(key)),
    ...Object.keys(configurable).map((key) => `configurable.${key}`),
  ];
  const namespace = String(configurable.checkpoint_ns ?? "").split("|");
  return {
    namespace: nested ? namespace.map((part) => part.replace(/:.*/, "")) : [],
    thread: saved && configurable.thread_id != null ? String(configurable.thread_id) : undefined,
    recursionLimit: Math.min(Math.max(Math.floor(limit) || 0, 0), Number.MAX_SAFE_INTEGER),
    streamModes: nested ? undefined : [config.streamMode ?? "updates"].flat().map(String),
    configKeys: nested ? [] : configKeys,
  };
}
