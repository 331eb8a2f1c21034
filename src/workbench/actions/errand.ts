import type { Request } from "../../engine/request.ts";
import type { Ending } from "../../trace/events.ts";
import type { Run, Trace } from "../../trace/model.ts";
import { requestFor, type Deed, type Mismatch } from "./action.ts";

/** Why an action was not carried out. */
export interface Refusal {
  readonly reason: Mismatch | Exclude<Ending["kind"], "finished">;
  readonly edited: boolean;
  readonly ending?: Ending;
}

/** Takes one action to a program. A new execution first repeats the actions that came before it. */
export class Errand {
  /** The actions whose runs the execution's trace holds. */
  readonly done: Deed[] = [];
  readonly #deed: Deed;
  readonly #edited: boolean;
  #toRepeat: Deed[];
  #runsBefore?: number;
  /** Why an earlier action could not be repeated: the real cause of a missing run. */
  #firstMismatch?: Mismatch;

  constructor(deed: Deed, earlier: readonly Deed[], edited: boolean) {
    this.#deed = deed;
    this.#toRepeat = [...earlier];
    this.#edited = edited;
  }

  /** Whether the action itself has gone out. */
  get sent(): boolean {
    return this.#runsBefore !== undefined;
  }

  /** For the execution that has already done the earlier actions. */
  skipEarlier(): void {
    this.done.push(...this.#toRepeat.splice(0));
  }

  /** What to send to a program that has come to rest. */
  next(trace: Trace, alive: boolean): Request | Refusal {
    const [{ ending }, edited] = [trace, this.#edited];
    if (!alive)
      return {
        reason: !ending || ending.kind === "finished" ? "broken" : ending.kind,
        edited,
        ending,
      };
    for (let deed; (deed = this.#toRepeat.shift());) {
      const repeated = requestFor(deed, trace, edited);
      if (typeof repeated === "string") {
        this.#firstMismatch ??= repeated;
        continue;
      }
      this.done.push(deed);
      return repeated;
    }
    const request = requestFor(this.#deed, trace, edited);
    if (typeof request === "string") {
      const failedItself = ending?.kind === "failed" && this.done.length === 0;
      const mismatch = request === "run" ? (this.#firstMismatch ?? request) : request;
      return { reason: failedItself ? "failed" : mismatch, edited, ending };
    }
    this.#runsBefore = trace.runs.length;
    return request;
  }

  /** Call when the action has ended and left the program alive. One that did not is never repeated. */
  survived(): void {
    this.done.push(this.#deed);
  }

  /** The run that the action made. */
  runIn(trace: Trace): Run | undefined {
    return trace.runs[this.#runsBefore ?? Infinity];
  }
}
