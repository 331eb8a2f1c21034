import type { AnyRuntimeId, Execution, Listener, Runtime } from "../../runtime/runtime.ts";
import type { Ending } from "../../trace/events.ts";

/** A runtime whose own code has still to be fetched. A program started meanwhile waits for it. */
export function lazyRuntime(id: AnyRuntimeId, load: () => Promise<Runtime | undefined>): Runtime {
  let loading: Promise<Runtime | undefined> | undefined;
  const loaded = (): Promise<Runtime | undefined> =>
    (loading ??= load().catch(() => (loading = undefined)));

  return {
    id,
    warmUp: () => void loaded().then((runtime) => runtime?.warmUp()),
    start(program, listener: Listener): Execution {
      let execution: Execution | undefined;
      let abandoned = false;
      const abandon = (ending: Ending): void => {
        if (abandoned) return;
        // First, because the listener may call `stop`.
        abandoned = true;
        listener([{ type: "exit", ending }]);
      };
      void loaded().then((runtime) => {
        if (!runtime) abandon({ kind: "broken", cause: "load" });
        else if (!abandoned) execution = runtime.start(program, listener);
      });
      return {
        get ready(): boolean {
          return execution?.ready ?? false;
        },
        request: (request) => execution?.request(request),
        stop: () => (execution ? execution.stop() : abandon({ kind: "stopped" })),
      };
    },
  };
}
