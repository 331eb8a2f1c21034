/** The sandbox worker's entry. One worker runs one program, so nothing carries over between Runs. */
import { cancelTimers, loop } from "./node-timers.ts";
import "./node-streams.ts";
import "./node-stacks.ts";
import "../async-context/install.ts";
import { inspect } from "node-inspect-extracted";
import { PACKAGES } from "../packages.ts";
import { ENTRY_FILE } from "../program.ts";
import { RecordedProgram } from "../recorded-program.ts";
import { warmUp } from "../warm-up.ts";
import { installGlobals } from "./globals.ts";
import { READY, type ToWorker } from "./messages.ts";
import { ModuleLoader, PROGRAM_ROOT } from "./module-loader.ts";
import { later } from "./timers.ts";

async function serve(port: MessagePort): Promise<void> {
  const program = new RecordedProgram({
    root: PROGRAM_ROOT,
    send: (batch) => port.postMessage(batch),
    later,
    whenIdle: (callback) => loop.whenIdle(callback),
    onExit: cancelTimers,
    inspect,
  });
  installGlobals(program, loop);
  await warmUp();

  port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if ("request" in data) return program.request(data.request);
    const modules = new ModuleLoader(data.program, PACKAGES);
    program.start(() => modules.import(`./${ENTRY_FILE}`), modules.namespace(ENTRY_FILE));
  };
  port.postMessage(READY);
}

addEventListener("message", ({ ports: [port] }) => port && void serve(port), { once: true });
