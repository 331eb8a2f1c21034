import { inspect } from "node:util";
import { RecordedProgram, type Host } from "./recorded-program.ts";

/** The process outlives a failed program, whose timers must not. Returns what cancels them. */
function trackTimers(): () => void {
  const timers: NodeJS.Timeout[] = [];
  for (const name of ["setTimeout", "setInterval"] as const) {
    const tracked = new Proxy(globalThis[name], {
      apply: (schedule, _, args) =>
        timers[timers.push(Reflect.apply(schedule, undefined, args)) - 1],
    });
    Reflect.set(globalThis, name, tracked);
  }
  return () => timers.splice(0).forEach((timer) => clearTimeout(timer));
}

/** Records what this Node process is about to import. `root` gives the URL of the program's folder. */
export function recordThisProcess(
  root: () => string,
  link: Pick<Host, "send" | "onExit">,
): RecordedProgram {
  let onIdle: (() => void) | undefined;
  const setTimer = setTimeout;
  const cancelTimers = trackTimers();
  const program = new RecordedProgram({
    get root() {
      return root();
    },
    send: link.send,
    onExit: () => {
      cancelTimers();
      link.onExit();
    },
    later: (callback) => setTimer(callback).unref(),
    whenIdle: (callback) => (onIdle = callback),
    inspect,
  });
  process.on("beforeExit", () => onIdle?.());
  process.on("uncaughtException", (error) => program.fail(error));
  process.on("unhandledRejection", (reason) => program.fail(reason));
  process.exit = (code) => program.halt(Number(code ?? process.exitCode ?? 0));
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
