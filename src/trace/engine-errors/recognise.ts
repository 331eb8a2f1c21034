import type { RecordedError } from "../events.ts";
import { isInPython } from "../python.ts";
import { recogniseInPython } from "./python-errors.ts";

interface Kind {
  readonly name: string;
  /** Its first group that matched is the error's subject. */
  readonly message: RegExp;
  /** The slug of the lesson that teaches the way out. */
  readonly lesson: string;
}

const kind = (name: string, message: RegExp, lesson: string): Kind => ({ name, message, lesson });

/** Most of the engine's errors have no code, and several share a name, so the message decides. */
export const ENGINE_ERRORS = {
  "concurrent-update": kind(
    "InvalidUpdateError",
    /^Invalid update for channel "(.*?)" with values .* can (?:only receive|receive only) one value per step/s,
    "supersteps",
  ),
  "double-overwrite": kind(
    "InvalidUpdateError",
    /^Invalid update for channel "(.*?)" with values .*only one Overwrite value per step/s,
    "reducers",
  ),
  "recursion-limit": kind("GraphRecursionError", /^Recursion limit of (\S+) reached/, "two-limits"),
  "unknown-route": kind(
    "Error",
    /^Branch condition returned unknown or null destination/,
    "path-maps",
  ),
  "unknown-send": kind("InvalidUpdateError", /^Invalid node name "(.*)" in Send packet/, "send"),
  "invalid-node-return": kind(
    "InvalidUpdateError",
    /^Expected node "(.*?)" to return an object/,
    "partial-updates",
  ),
  "invalid-field": kind("Error", /^Validation failed for field "(.*?)": /, "partial-updates"),
  "invalid-input": kind("$ZodError", /"path": \[\s*"(.*?)"/, "partial-updates"),
  "unknown-node": kind(
    "Error",
    /^Found edge (?:starting|ending) at unknown node `(.*)`|^Need to add a node named "(.*)" first|^Interrupt node `(.*)` is not present/,
    "edges-and-compile",
  ),
  "unreachable-node": kind(
    "UnreachableNodeError",
    /^Node `(.*?)` is not reachable/,
    "edges-and-compile",
  ),
  "duplicate-node": kind("Error", /^Node `(.*)` already present/, "edges-and-compile"),
  "node-named-like-key": kind(
    "Error",
    /^(.*) is already being used as a state attribute/,
    "edges-and-compile",
  ),
  "not-compiled": kind("TypeError", /^(.+)\.(?:invoke|stream) is not a function$/, "first-graph"),
  "stream-not-awaited": kind("TypeError", /is not async iterable/, "streaming"),
  "missing-checkpointer": kind("GraphValueError", /^No checkpointer set/, "checkpoints"),
  "missing-thread-id": kind(
    "Error",
    /missing a required "thread_id" field|^Checkpointer requires one or more of/,
    "checkpoints",
  ),
  "resume-without-checkpointer": kind(
    "Error",
    /^Cannot use Command\(resume=\.\.\.\) without checkpointer/,
    "interrupt",
  ),
  "empty-resume": kind("EmptyInputError", /^Received empty Command input/, "interrupt"),
  "empty-input": kind("EmptyInputError", /^Received no input writes/, "checkpoints"),
  "interrupt-outside-graph": kind(
    "Error",
    /^Called interrupt\(\) outside the context of a graph/,
    "interrupt",
  ),
} satisfies Record<string, Kind>;

export type EngineErrorId = keyof typeof ENGINE_ERRORS;

export interface EngineError {
  readonly id: EngineErrorId;
  /** The key, node, variable or limit that the message names; empty if it names none. */
  readonly subject: string;
  readonly lesson: string;
  readonly inPython?: true;
}

/** Which of LangGraph's errors this is. Nothing for an error of the program's own. */
export function engineErrorOf(error: RecordedError): EngineError | undefined {
  if (isInPython(error.location)) {
    const known = recogniseInPython(error);
    return known && { ...known, lesson: ENGINE_ERRORS[known.id].lesson, inPython: true };
  }
  for (const [id, { name, message, lesson }] of Object.entries(ENGINE_ERRORS)) {
    const match = name === error.name ? message.exec(error.message) : null;
    if (match)
      return { id: id as EngineErrorId, subject: match.slice(1).find(Boolean) ?? "", lesson };
  }
  return undefined;
}
