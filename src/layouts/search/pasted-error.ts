import type { EngineErrorId } from "../../trace/engine-errors/recognise.ts";

/**
 * Words that only one error has, in JavaScript or Python. The workbench matches a whole message,
 * but a paste may be cut short, or come with a stack or a log's prefix. The first match wins.
 */
const TELLTALES: Record<EngineErrorId, RegExp> = {
  "double-overwrite": /only one Overwrite value/i,
  "concurrent-update": /one value per step|Invalid update for channel|INVALID_CONCURRENT_GRAPH/i,
  "recursion-limit": /Recursion limit of \S+ reached|GraphRecursionError|GRAPH_RECURSION_LIMIT/i,
  "unknown-route": /Branch condition returned|unknown or null destination/i,
  "unknown-send": /Invalid node name|in Send packet|Ignoring unknown node name/i,
  "invalid-node-return": /Expected node \W|Expected dict, got|INVALID_GRAPH_NODE_RETURN/i,
  "invalid-field": /Validation failed for field/i,
  "invalid-input": /ZodError|Invalid input: expected|\d validation errors? for/i,
  "unknown-node":
    /at unknown node|Need to add a node named|Interrupt node .{1,80} is not present|found unknown target/i,
  "unreachable-node": /Node .{1,80} is not reachable|UNREACHABLE_?NODE|must have an entrypoint/i,
  "duplicate-node": /Node .{1,80} already present/i,
  "node-named-like-key": /already being used as a state/i,
  "not-compiled":
    /\.(invoke|stream) is not a function(?! or)|StateGraph\W object has no attribute/i,
  "stream-not-awaited": /is not async iterable/i,
  "missing-checkpointer": /No checkpointer set|MISSING_CHECKPOINTER/i,
  "missing-thread-id": /missing a required \W{0,2}thread_id|Checkpointer requires one or more/i,
  "resume-without-checkpointer": /Cannot use Command\(resume/i,
  "empty-resume": /Received empty Command|local variable \Wresume_is_map/i,
  "empty-input": /Received no input/i,
  "interrupt-outside-graph": /outside the context of a graph|get_config outside of a runnable/i,
};

/** Which of LangGraph's errors a query quotes, whatever nodes and keys it names. */
export function pastedError(query: string): EngineErrorId | undefined {
  const text = query.normalize("NFKC").replace(/\s+/g, " ");
  return (Object.keys(TELLTALES) as EngineErrorId[]).find((id) => TELLTALES[id].test(text));
}
