import { isGraphInterrupt, isParentCommand, Send } from "@langchain/langgraph";
import type { EventOf, Interrupt, TaskStart, Trigger } from "../../trace/events.ts";
import { END, START } from "../../trace/names.ts";
import { diff } from "../../trace/patch.ts";
import { fieldOf, fieldsFrom, type Value } from "../../trace/value.ts";
import { capture } from "../capture.ts";
import type { Reporter } from "./context.ts";
import { InputWatch } from "./input-watch.ts";
import type { EngineTask } from "./internals.ts";
import type { StateWatch } from "./state-watch.ts";

type Result = EventOf<"result">;

const LONGEST_PRINT = 200;

export function recordInterrupts(
  interrupts: readonly { id?: string; value?: unknown }[],
): Interrupt[] {
  return interrupts.map(({ id, value }) => ({ id: id ?? "", value: capture(value) }));
}

/** Records one task, from its input to its result. */
export class TaskRecorder {
  readonly place: { readonly run: number; readonly task: number };
  readonly start: TaskStart;
  readonly input: InputWatch;
  /** The task's name and update, as an `updates` chunk usually shows them. */
  expectedChunk: Value | undefined;
  finished = false;
  readonly #task: EngineTask;
  readonly #state: StateWatch;
  readonly #reporter: Reporter;
  #returned: Value | undefined;
  #echoed: string[] = [];
  #firstPrint?: { text: string; asked: number };

  constructor(
    task: EngineTask,
    trigger: Trigger,
    place: TaskRecorder["place"],
    state: StateWatch,
    reporter: Reporter,
  ) {
    this.place = place;
    this.input = new InputWatch(task.input, state);
    this.start = { node: task.name, trigger, input: diff(state.snapshot, this.input.captured) };
    this.#task = task;
    this.#state = state;
    this.#reporter = reporter;
  }

  returned(value: unknown): void {
    this.#returned = capture(value, this.#state.snapshot);
    if (this.#task.name !== START) this.#echoed = this.input.echoedKeys(value);
  }

  printed(text: string): void {
    this.#firstPrint ??= { text: text.slice(0, LONGEST_PRINT).trimEnd(), asked: this.#asked() };
  }

  retried(error: unknown): void {
    this.#returned = undefined;
    this.#reporter.emit({ type: "retry", ...this.place, error: this.#reporter.describe(error) });
  }

  routed(router: string | undefined, answer: unknown, destinations: readonly unknown[]): void {
    const { snapshot } = this.#state;
    const labels = [answer]
      .flat()
      .flatMap((label) => (label instanceof Send ? [] : labelOf(label)));
    const to = destinations.map((target) =>
      target instanceof Send
        ? { node: String(target.node), payload: diff(snapshot, capture(target.args, snapshot)) }
        : { node: labelOf(target) },
    );
    this.#reporter.emit({ type: "route", ...this.place, router, labels, to });
  }

  finish(ran: boolean, error?: unknown): void {
    if (this.finished) return;
    this.finished = true;
    const { snapshot, keys } = this.#state;
    const written = this.#task.writes
      .filter(([key]) => keys.includes(key))
      .map(([key, value]) => [key, capture(value, fieldOf(snapshot, key))] as const);
    const update = fieldsFrom(written);
    const returned = this.#returned !== undefined ? this.#returned : this.#functionalResult();
    this.expectedChunk = fieldsFrom([[this.#task.name, update]]);
    this.#reporter.emit({
      type: "result",
      ...this.place,
      ...(ran ? this.#verdict(error) : { status: "reused" }),
      writes: written.map(([key, value]) => [key, diff(fieldOf(snapshot, key), value)]),
      returned: returned === undefined ? undefined : diff(update, returned),
      ...(ran ? this.#evidence() : {}),
    });
  }

  #functionalResult(): Value | undefined {
    const result = this.#task.writes.find(([key]) => key === "__return__" || key === END);
    return result && capture(result[1]);
  }

  #verdict(error: unknown): Pick<Result, "status" | "interrupts" | "error"> {
    if (error === undefined) return { status: "done" };
    if (isParentCommand(error)) return { status: "escalated" };
    if (!isGraphInterrupt(error))
      return { status: "failed", error: this.#reporter.describe(error) };
    return { status: "paused", interrupts: recordInterrupts(error.interrupts) };
  }

  #asked(): number {
    return (this.#task.config.configurable?.__pregel_scratchpad?.interruptCounter ?? -1) + 1;
  }

  #evidence(): Pick<Result, "mutated" | "echoed" | "printed" | "asked" | "answers"> {
    const mutated = this.#task.name === START ? [] : this.input.mutatedKeys();
    const scratchpad = this.#task.config.configurable?.__pregel_scratchpad;
    const asked = this.#asked();
    const answers = scratchpad?.resume.slice(0, asked).map((answer) => capture(answer));
    const print = this.#firstPrint;
    return {
      ...(mutated.length > 0 ? { mutated } : {}),
      ...(this.#echoed.length > 0 ? { echoed: this.#echoed } : {}),
      ...(print && print.asked < asked ? { printed: print.text } : {}),
      ...(asked > 0 ? { asked, answers } : {}),
    };
  }
}

/** A router may return anything, and not every object can be turned into a string. */
function labelOf(answer: unknown): string {
  return typeof answer === "object" ? JSON.stringify(capture(answer)) : String(answer);
}
