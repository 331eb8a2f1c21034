import { inspect } from "node:util";
import { RecordedProgram, type Host } from "./recorded-program.ts";

/** Records the program that this Node process is about to import from the folder URL `root`. */
export function recordThisProcess(
  root: string,
  link: Pick<Host, "send" | "onExit">,
): RecordedProgram {
  let onIdle: (() => void) | undefined;
  const program = new RecordedProgram({
    root,
    ...link,
    later: (callback) => setTimeout(callback).unref(),
    whenIdle: (callback) => (onIdle = callback),
    inspect,
  });
  process.on("beforeExit", () => onIdle?.());
  process.on("uncaughtException", (error) => program.fail(error));
  process.on("unhandledRejection", (reason) => program.fail(reason));
  process.on("exit", (code) => program.exit(code));
  for (const stream of ["stdout", "stderr"] as const) {
    process[stream].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      program.print(stream, Buffer.from(chunk).toString());
      const done = rest.at(-1);
      if (typeof done === "function") process.nextTick(done);
      return true;
    };
  }
  return program;
}
