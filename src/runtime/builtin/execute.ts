import type { Program } from "../../engine/program.ts";
import { refusalOf } from "../program-limits.ts";
import type { Execution, Listener } from "../runtime.ts";
import { Supervisor } from "../supervisor.ts";
import type { PooledWorker, WorkerPool } from "./worker-pool.ts";

/** Runs a program in one of the pool's workers. `prepare` gives it the form that they take. */
export function execute(
  pool: WorkerPool,
  program: Program,
  prepare: (program: Program) => unknown,
  listener: Listener,
  onStart?: () => void,
): Execution {
  const refusal = refusalOf(program);
  if (refusal) return Supervisor.refuse(refusal, listener);
  // Now, since a worker that is still starting leaves this thread free.
  const prepared = prepare(program);
  let worker: PooledWorker | undefined;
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
    onStart?.();
    worker.port.postMessage({ program: prepared });
    supervisor.begin();
  };

  pool.take().then(run, () => supervisor.end({ kind: "broken", cause: "load" }));
  return supervisor.execution((request) => worker?.port.postMessage({ request }));
}
