import type { WebContainer } from "@webcontainer/api";
import { frameReader } from "../../engine/container/framing.ts";
import {
  leaseFile,
  letterFile,
  READY,
  RUN_SCRIPT,
  type Letter,
} from "../../engine/container/layout.ts";
import { within } from "./deadline.ts";

const START_DEADLINE_MS = 30_000;
/** A process's exit may be signalled before the last of its output. */
const LAST_OUTPUT_MS = 2000;
// eslint-disable-next-line no-control-regex -- a terminal's escape sequences
const ESCAPES = /\u001b\[[0-?]*[ -/]*[@-~]/g;

export interface ProcessListener {
  batch(json: string): void;
  lost(cause: "crash" | "protocol"): void;
}

/** A Node process in the container that has loaded the engine and waits for a program. */
export interface EngineProcess {
  listen(listener: ProcessListener): void;
  send(letter: Letter): Promise<void>;
  kill(): void;
  readonly gone: boolean;
}

export async function spawnEngine(container: WebContainer): Promise<EngineProcess> {
  const { fs } = container;
  const id = crypto.randomUUID();
  await fs.writeFile(leaseFile(id), "");
  const env = { FORCE_COLOR: "0", NODE_NO_WARNINGS: "1" };
  const child = await container.spawn("node", [RUN_SCRIPT, id], { env });

  const ready = Promise.withResolvers<undefined>();
  let listener: ProcessListener | undefined;
  let startUpText = "";
  let letters = 0;
  let gone = false;
  const lose = (cause: "crash" | "protocol"): void => {
    gone = true;
    ready.reject(new Error(`The engine did not start (${cause}). ${startUpText.slice(-500)}`));
    listener?.lost(cause);
  };
  const read = frameReader(id, {
    frame: (json) => (json === READY ? ready.resolve(undefined) : listener?.batch(json)),
    text: (raw) => {
      const text = raw.replace(ESCAPES, "");
      if (listener) listener.batch(JSON.stringify([{ type: "output", stream: "stdout", text }]));
      else startUpText += text;
    },
    damaged: () => lose("protocol"),
  });
  const onExit = (): void => {
    gone = true;
    setTimeout(() => lose("crash"), LAST_OUTPUT_MS);
  };
  child.output.pipeTo(new WritableStream({ write: read })).catch(onExit);
  child.exit.then(onExit, onExit);

  const engine: EngineProcess = {
    listen: (given) => void (listener = given),
    send: async (letter) => {
      // Renamed into place, so that the process never reads half of it.
      const file = letterFile(id, letters++);
      await fs.writeFile(`${file}.part`, JSON.stringify(letter));
      await fs.rename(`${file}.part`, file);
    },
    kill: () => {
      listener = undefined;
      fs.rm(leaseFile(id), { force: true }).catch(() => undefined);
      child.kill();
    },
    get gone(): boolean {
      return gone;
    },
  };
  try {
    await within(START_DEADLINE_MS, ready.promise);
    return engine;
  } catch (error) {
    engine.kill();
    throw error;
  }
}
