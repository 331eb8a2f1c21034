import engineUrl from "../../../.generated/engine.js?url";
import { WorkerPool, type Engine } from "./worker-pool.ts";

let attempts = 0;

async function download(): Promise<Engine> {
  // After a failure, the browser's cache may hold the faulty copy.
  const cache = attempts++ === 0 ? "default" : "reload";
  const response = await fetch(engineUrl, { cache });
  if (!response.ok) throw new Error(`The engine's download was answered ${response.status}.`);
  const script = await response.arrayBuffer();
  if (script.byteLength === 0) throw new Error("The engine's download was empty.");
  return { script };
}

/** The page's TypeScript workers. A small module, so that it can be filled before the workbench loads. */
export const enginePool = new WorkerPool(download, { afterMs: 120, spares: 2 });
