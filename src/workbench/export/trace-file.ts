/** A trace with the program that made it, as the playground saves and opens it. */
import * as z from "zod/mini";
import type { Program } from "../../engine/program.ts";
import { LARGEST_FILE, placeText, readJson, type JsonFault } from "../../learner/json-file.ts";
import { programFiles } from "../../learner/share/shared.ts";
import { traceEvent, type TraceEvent } from "../../trace/events.ts";
import type { Trace } from "../../trace/model.ts";
import { recordingOf, TRACE_VERSION, type Recording } from "../../trace/recording.ts";
import { nestsTooDeep, passedLimit, type FileLimit } from "./trace-limits.ts";

const { format: FORMAT } = recordingOf([]);

export interface TraceFile {
  readonly files: Program;
  readonly recording: Recording;
}

export type TraceRefusal =
  | JsonFault
  | { readonly cause: "oversized" | "unopened" }
  | { readonly cause: "limit"; readonly limit: FileLimit }
  /** `place` is a path into the JSON, or the newer file's version. */
  | { readonly cause: "damaged" | "newer"; readonly place: string };

const newerSchema = z.object({ version: z.int().check(z.gt(TRACE_VERSION)) });
const fileSchema = z.object({
  version: z.literal(TRACE_VERSION),
  files: programFiles,
  events: z.array(z.unknown()),
});

/** One event to a line. A program that is still running is saved as if stopped at this moment. */
export function traceFileText({ events, ending }: Trace, files: Program): string {
  const before = events.at(-1)?.type === "exit" ? events.slice(0, -1) : events;
  const all = [...before, { type: "exit", ending: ending ?? { kind: "stopped" } }];
  return `{
"format": "${FORMAT}",
"version": ${TRACE_VERSION},
"files": ${JSON.stringify(files, null, 2)},
"events": [
${all.map((event) => JSON.stringify(event)).join(",\n")}
]
}
`;
}

/** Anyone can write such a file, so it gets no more trust than a running program's events. */
export async function readTraceFile(file: Blob): Promise<TraceFile | TraceRefusal> {
  if (file.size > LARGEST_FILE) return { cause: "oversized" };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { cause: "unopened" };
  const read = readJson(new Uint8Array(buffer), FORMAT);
  return "cause" in read ? read : traceIn(read.json);
}

function traceIn(json: unknown): TraceFile | TraceRefusal {
  const newer = newerSchema.safeParse(json).data;
  if (newer) return { cause: "newer", place: String(newer.version) };
  const file = fileSchema.safeParse(json);
  if (!file.success) return damaged([], file.error);

  // One at a time, as zod would list every fault of a million events before it gave up.
  const events: TraceEvent[] = [];
  for (const [index, raw] of file.data.events.entries()) {
    const event = nestsTooDeep(raw) ? undefined : traceEvent.safeParse(raw);
    if (!event?.success) return damaged(["events", index], event?.error);
    events.push(event.data);
  }
  if (events.at(-1)?.type !== "exit") return damaged(["events", events.length]);
  const { files } = file.data;
  const limit = passedLimit(files, events);
  return limit ? { cause: "limit", limit } : { files, recording: recordingOf(events) };
}

function damaged(start: readonly PropertyKey[], error?: z.core.$ZodError): TraceRefusal {
  const path = [...start, ...(error?.issues[0]?.path ?? [])];
  return { cause: "damaged", place: placeText(path) };
}
