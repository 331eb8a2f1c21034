import type { Letter } from "../../engine/container/layout.ts";
import type { Execution, Listener } from "../runtime.ts";
import { Supervisor } from "../supervisor.ts";
import type { EngineProcess } from "./engine-process.ts";

/** Runs the file `entry` in a process once there is one. `alive` aborts when the container dies. */
export function execute(
  process: Promise<EngineProcess>,
  entry: string,
  alive: AbortSignal,
  listener: Listener,
): Execution {
  let engine: EngineProcess | undefined;
  const crash = (): void => supervisor.end({ kind: "broken", cause: engine ? "crash" : "load" });
  const send = (letter: Letter): void => void engine?.send(letter).catch(crash);
  const supervisor = new Supervisor(listener, () => {
    alive.removeEventListener("abort", crash);
    engine?.kill();
  });
  alive.addEventListener("abort", crash);

  process.then((started) => {
    if (supervisor.state === "over") return started.kill();
    engine = started;
    engine.listen({
      batch: (json) => supervisor.receive(json),
      lost: (cause) => supervisor.end({ kind: "broken", cause }),
    });
    supervisor.begin();
    send({ entry });
  }, crash);
  return supervisor.execution((request) => send({ request }));
}
