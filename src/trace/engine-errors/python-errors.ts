import type { RecordedError } from "../events.ts";
import type { EngineErrorId } from "./recognise.ts";

/** How each reads in Python, as "name: message". The first group that matched is the subject. */
const PATTERNS: Partial<Record<EngineErrorId, RegExp>> = {
  "concurrent-update": /^InvalidUpdateError: At key '(.*?)': Can receive only one value per step/,
  "double-overwrite": /^InvalidUpdateError: Can receive only one Overwrite value/,
  "recursion-limit": /^GraphRecursionError: Recursion limit of (\S+) reached/,
  "invalid-node-return": /^InvalidUpdateError: Expected dict, got /,
  "unknown-node":
    /^ValueError: (?:Found edge (?:starting|ending) at unknown node [`'](.*)[`']|At .* branch found unknown target '(.*)'|Need to add_node `(.*)` first|Interrupt node `(.*)` not found)/,
  "duplicate-node": /^ValueError: Node `(.*)` already present/,
  "not-compiled": /^AttributeError: 'StateGraph' object has no attribute 'a?(?:invoke|stream)'/,
  "missing-checkpointer": /^ValueError: No checkpointer set/,
  "missing-thread-id": /^ValueError: Checkpointer requires one or more of/,
  "resume-without-checkpointer": /^RuntimeError: Cannot use Command\(resume=\.\.\.\) without/,
  // The engine trips over a variable of its own before it can say that the Command is empty.
  "empty-resume": /^UnboundLocalError: .* 'resume_is_map' /,
  "empty-input": /^EmptyInputError: Received no input for/,
  "interrupt-outside-graph": /^RuntimeError: Called get_config outside of a runnable context/,
};

export function recogniseInPython({
  name,
  message,
  code,
}: RecordedError): { id: EngineErrorId; subject: string } | undefined {
  // A label that the path map lacks is a bare KeyError, which only the recorder can tell apart.
  if (code === "UNKNOWN_ROUTE") return { id: "unknown-route", subject: "" };
  for (const [id, pattern] of Object.entries(PATTERNS)) {
    const match = pattern.exec(`${name}: ${message}`);
    if (match) return { id: id as EngineErrorId, subject: match.slice(1).find(Boolean) ?? "" };
  }
  return undefined;
}
