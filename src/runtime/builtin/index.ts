import engineUrl from "../../../.generated/engine.js?url";
import { compileProgram } from "../../engine/compile/compile.ts";
import type { Program } from "../../engine/program.ts";
import type { ToWorker } from "../../engine/sandbox/messages.ts";
import { refusalOf } from "../program-limits.ts";
import type { Execution, Listener, Runtime } from "../runtime.ts";
import { Supervisor } from "../supervisor.ts";
import { WorkerPool, type PooledWorker } from "./worker-pool.ts";

/** Gets the compiler's own code compiled before the first Run. */
const SAMPLE: Program = {
  "main.ts":
    'import { a } from "b"; export const c = async (d: string) => ({ e: await a(`${d}`) });',
};

/** Runs each program in a fresh worker inside a sandboxed frame. */
export function createBuiltinRuntime(): Runtime {
  const pool = new WorkerPool(engineUrl);
  return {
    id: "builtin",
    warmUp: () => {
      pool.fill();
      compileProgram(SAMPLE);
    },
    start: (program, listener) => start(pool, program, listener),
  };
}

function start(pool: WorkerPool, program: Program, listener: Listener): Execution {
  const refusal = refusalOf(program);
  if (refusal) return Supervisor.refuse(refusal, listener);
  let worker: PooledWorker | undefined;
  const send = (message: ToWorker): void => worker?.port.postMessage(message);
  const onCrash = (): void => supervisor.end({ kind: "broken", cause: "crash" });
  const supervisor = new Supervisor(listener, () => {
    worker?.alive.removeEventListener("abort", onCrash);
    worker?.kill();
  });

  const run = (taken: PooledWorker): void => {
    if (supervisor.state === "over") return taken.kill();
    worker = taken;
    worker.alive.addEventListener("abort", onCrash);
    worker.port.onmessage = ({ data }) => supervisor.receive(data);
    send({ program: compileProgram(program) });
    supervisor.begin();
  };

  pool.take().then(run, () => supervisor.end({ kind: "broken", cause: "load" }));
  return supervisor.execution((request) => send({ request }));
}
