import type { Example } from "../example.ts";
import type { TraceFile } from "./trace-file.ts";

let opened = 0;

/** What a trace file opens as. Whoever exported it, it counts as someone else's code. */
export function fileExample({ files, recording }: TraceFile, fileName: string): Example {
  const name = `file-${++opened}`;
  return { name, label: name, program: files, recording, fromLink: true, fromFile: fileName };
}
