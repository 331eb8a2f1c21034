import type { EventOf, Interrupt, RecordedError, TaskStart, Trigger } from "./events.ts";
import type { Destination, Route, Run, Step, Task } from "./model.ts";
import { applyPatch, type Patch } from "./patch.ts";
import { fieldOf, fieldsFrom, type Fields, type Value } from "./value.ts";

/** Shared, since a long run would keep thousands of empty lists. */
export const NONE: readonly never[] = [];

/** A task that fills in as its events arrive. */
export class FoldedTask implements Task {
  readonly step: Step;
  readonly index: number;
  readonly node: string;
  readonly visit: number;
  readonly trigger: Trigger;
  readonly retries: RecordedError[] = [];
  readonly subgraphRuns: Run[] = [];
  routes: readonly Route[] = NONE;
  status: Task["status"] = "running";
  mutated: readonly string[] = NONE;
  echoed: readonly string[] = NONE;
  printed?: string;
  asked = 0;
  answers: readonly Value[] = NONE;
  interrupts: readonly Interrupt[] = NONE;
  error?: RecordedError;
  readonly #input: Patch;
  #result?: EventOf<"result">;

  constructor(step: Step, start: TaskStart, visit: number) {
    this.step = step;
    this.index = step.tasks.length;
    this.node = start.node;
    this.visit = visit;
    this.trigger = start.trigger;
    this.#input = start.input;
  }

  get input(): Value {
    return applyPatch(this.step.before, this.#input);
  }

  get writes(): Task["writes"] {
    return (this.#result?.writes ?? []).map(([key, patch]) => [
      key,
      patch !== null && "set" in patch
        ? patch.set
        : applyPatch(fieldOf(this.step.before, key), patch),
    ]);
  }

  get update(): Fields {
    return fieldsFrom(this.writes);
  }

  get returned(): Value | undefined {
    const patch = this.#result?.returned;
    return patch === undefined ? undefined : applyPatch(this.update, patch);
  }

  retry(error: RecordedError): void {
    this.retries.push(error);
    this.routes = NONE;
  }

  route({ router, labels, to }: EventOf<"route">): void {
    const { step } = this;
    const destinations = to.map(({ node, payload }): Destination => {
      if (payload === undefined) return { node, send: false, payload };
      return {
        node,
        send: true,
        get payload(): Value {
          return applyPatch(step.before, payload);
        },
      };
    });
    this.routes = this.routes.concat({ router, labels, to: destinations });
  }

  finish(result: EventOf<"result">): void {
    this.#result = result;
    this.status = result.status;
    this.mutated = result.mutated ?? NONE;
    this.echoed = result.echoed ?? NONE;
    this.printed = result.printed;
    this.asked = result.asked ?? 0;
    this.answers = result.answers ?? NONE;
    this.interrupts = result.interrupts ?? NONE;
    this.error = result.error;
  }
}
