/**
 * Messages over a terminal that merges streams, adds carriage returns and splits text anywhere.
 * A frame is one line of ASCII: a mark that only its process knows, a number, a length and JSON.
 */

const markOf = (process: string): string => `@superstep:${process}:`;

/** Returns a function that frames each JSON text in turn. */
export function frameWriter(process: string): (json: string) => string {
  let sequence = 0;
  return (json) => {
    const ascii = json.replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    return `${markOf(process)}${sequence++}:${ascii.length}:${ascii}\n`;
  };
}

export interface FrameListener {
  frame(json: string): void;
  /** What else was written to the terminal, such as a child process's output. */
  text(text: string): void;
  /** A frame was lost or damaged. Nothing is reported after this. */
  damaged(): void;
}

/** Returns a function that takes the terminal's output, chunk by chunk. */
export function frameReader(process: string, listener: FrameListener): (chunk: string) => void {
  const mark = markOf(process);
  let sequence = 0;
  let partial = "";
  let intact = true;

  const readLine = (line: string): void => {
    const start = line.indexOf(mark);
    if (start < 0) return listener.text(`${line}\n`);
    if (start > 0) listener.text(line.slice(0, start));
    const frame = line.slice(start + mark.length);
    const [head = "", number, length] = /^(\d+):(\d+):/.exec(frame) ?? [];
    intact = Number(number) === sequence++ && Number(length) === frame.length - head.length;
    if (intact) listener.frame(frame.slice(head.length));
    else listener.damaged();
  };

  return (chunk) => {
    const lines = chunk.replaceAll("\r", "").split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    for (const line of lines) if (intact) readLine(line);
  };
}
