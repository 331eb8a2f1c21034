import type { EventOf, Interrupt, RecordedError, TaskStart, Trigger } from "./events.ts";
import type { Route, Run, Step, Task } from "./model.ts";
import { applyPatch, type Patch } from "./patch.ts";
import { fieldOf, fieldsFrom, type Fields, type Value } from "./value.ts";

/** A task that fills in as its events arrive. */
export class FoldedTask implements Task {
  readonly step: Step;
  readonly index: number;
  readonly node: string;
  readonly visit: number;
  readonly trigger: Trigger;
  readonly retries: RecordedError[] = [];
  readonly subgraphRuns: Run[] = [];
  routes: Route[] = [];
  status: Task["status"] = "running";
  mutated: readonly string[] = [];
  echoed: readonly string[] = [];
  printed?: string;
  asked = 0;
  answers: readonly Value[] = [];
  interrupts: readonly Interrupt[] = [];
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
    this.routes = [];
  }

  route({ router, labels, to }: EventOf<"route">): void {
    const { step } = this;
    const destinations = to.map(({ node, payload }) => ({
      node,
      send: payload !== undefined,
      get payload(): Value | undefined {
        return payload === undefined ? undefined : applyPatch(step.before, payload);
      },
    }));
    this.routes.push({ router, labels, to: destinations });
  }

  finish(result: EventOf<"result">): void {
    this.#result = result;
    this.status = result.status;
    this.mutated = result.mutated ?? [];
    this.echoed = result.echoed ?? [];
    this.printed = result.printed;
    this.asked = result.asked ?? 0;
    this.answers = result.answers ?? [];
    this.interrupts = result.interrupts ?? [];
    this.error = result.error;
  }
}
