import { READY } from "../../engine/sandbox/messages.ts";
import type { TraceEvent } from "../../trace/events.ts";
import { restoreInterpreter } from "./interpreter.ts";
import type { Supplies, ToPython } from "./messages.ts";

/** `superstep.adapters.sandbox.Session` */
interface Session {
  start(filesJson: string): void;
  request(requestJson: string): void;
}

const CRASH: TraceEvent = { type: "exit", ending: { kind: "broken", cause: "crash" } };

async function boot(supplies: Supplies, port: MessagePort): Promise<Session> {
  // Pyodide fetches its two files. The frame's policy allows no request, so they are answered here.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(supplies.wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(supplies.stdlib);
  const pyodide = await restoreInterpreter(
    new Uint8Array(await supplies.packages.arrayBuffer()),
    { indexURL: "file:///", stdin: () => null },
    new Uint8Array(await supplies.snapshot.arrayBuffer()),
  );
  Reflect.deleteProperty(self, "fetch");
  const send = (batch: string): void => port.postMessage(batch);
  return pyodide.pyimport("superstep.adapters.sandbox").Session(send) as Session;
}

function serve(session: Session, port: MessagePort): void {
  port.onmessage = ({ data }: MessageEvent<ToPython>) => {
    try {
      if ("program" in data) session.start(JSON.stringify(data.program));
      else session.request(JSON.stringify(data.request));
    } catch (error) {
      // The host reports whatever a program raises, so the interpreter itself has died.
      console.warn(error);
      port.postMessage(JSON.stringify([CRASH]));
    }
  };
  port.postMessage(READY);
}

self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  port.onmessage = ({ data }: MessageEvent<Supplies>) =>
    void boot(data, port).then((session) => serve(session, port), reportError);
};
