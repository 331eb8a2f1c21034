import { Pregel } from "@langchain/langgraph/pregel";
import type { RecorderContext } from "./context.ts";
import type { CompiledGraph, Config } from "./internals.ts";

/** Follows the checkpoints that `updateState` makes, which no step has, back to one that a step made. */
export class ForkPoints {
  readonly #byCheckpoint = new Map<unknown, string | undefined>();
  /** The latest checkpoint of each thread where that is an update. */
  readonly #latest = new Map<unknown, unknown>();

  constructor(context: RecorderContext) {
    context.watch(Pregel.prototype as unknown as CompiledGraph, "bulkUpdateState", {
      after: (_, updated, config) => {
        const base = this.#baseOf(config);
        context.onSettled(updated, (saved) => {
          const { configurable } = saved as Config;
          this.#byCheckpoint.set(configurable?.checkpoint_id, base);
          this.#latest.set(configurable?.thread_id, configurable?.checkpoint_id);
        });
      },
    });
  }

  reset(): void {
    this.#byCheckpoint.clear();
    this.#latest.clear();
  }

  /** The checkpoint that a run starting now goes back to, if it does not just follow the last run. */
  take(config: Config): string | undefined {
    if (config.configurable?.__pregel_task_id) return undefined;
    const base = this.#baseOf(config);
    // The run restores this checkpoint, so from now on a step has it.
    this.#byCheckpoint.delete(this.#idOf(config));
    this.#latest.delete(config.configurable?.thread_id);
    return base;
  }

  #idOf({ configurable }: Config): unknown {
    return configurable?.checkpoint_id ?? this.#latest.get(configurable?.thread_id);
  }

  #baseOf(config: Config): string | undefined {
    const id = this.#idOf(config);
    if (typeof id !== "string") return undefined;
    return this.#byCheckpoint.has(id) ? this.#byCheckpoint.get(id) : id;
  }
}
