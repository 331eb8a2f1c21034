import { ambient, bindContext, popContext, pushContext, type Context } from "./storage.ts";

type AnyIterable = Partial<AsyncIterable<unknown> & Iterable<unknown>>;

/**
 * Carries the context across the suspensions of one async function call. `compile/keep-context.ts`
 * inserts the calls. None of them adds a microtask, so programs keep Node's order of events.
 */
export class AsyncFrame {
  /** The call's context, while it is suspended. */
  #saved?: Context;
  /** What the event loop had in effect when the call was resumed, to be put back. */
  #displaced?: Context;
  /** Whether it is suspended at a `yield`. */
  #offered = false;

  /** The call is about to suspend on `value`. */
  leave<T>(value?: T): T | undefined {
    this.#saved ??= ambient.context;
    this.exit();
    return value;
  }

  /** Like `leave`; a hand-written thenable is called later, and must not lose the context either. */
  wait(value: unknown): unknown {
    const then: unknown = value instanceof Promise ? null : (value as PromiseLike<unknown>)?.then;
    return this.leave(typeof then === "function" ? { then: bindContext(then.bind(value)) } : value);
  }

  /** Like `wait`, where a generator's consumer may be the one to resume it. */
  offer(value?: unknown): unknown {
    this.#offered = true;
    return this.wait(value);
  }

  /** The call may have been resumed. As in Node, a consumer that did so lends its own context. */
  enter<T>(value?: T): T | undefined {
    const byConsumer = this.#offered && ambient.depth > 0;
    if (this.#saved && !byConsumer) this.#displaced = pushContext(this.#saved);
    this.#saved = undefined;
    this.#offered = false;
    return value;
  }

  exit(): void {
    if (this.#displaced) popContext(this.#displaced);
    this.#displaced = undefined;
  }

  /** Wraps the source of a `for await` or a `yield*`, which suspends after each call that it makes. */
  iterate(source: AnyIterable, notIterable?: string): AnyIterable {
    const key = source?.[Symbol.asyncIterator] ? Symbol.asyncIterator : Symbol.iterator;
    const iterator = source?.[key]?.();
    if (source === null || source === undefined) return source;
    if (!iterator && notIterable) throw new TypeError(notIterable);
    if (!iterator) return source;
    const suspend = (result?: unknown): unknown => {
      // Only a `yield*` comes without a message.
      this.#offered = !notIterable;
      return this.leave(result);
    };
    const method = (name: "next" | "return" | "throw"): unknown => {
      const call = iterator[name] as ((...args: unknown[]) => unknown) | undefined;
      // A method that is missing may be awaited all the same.
      if (!call) return suspend(this.enter());
      return (...args: unknown[]) => {
        this.enter();
        return suspend(call.apply(iterator, args));
      };
    };
    const wrapped = {
      next: method("next"),
      get return() {
        return method("return");
      },
      get throw() {
        return method("throw");
      },
    };
    return { [key]: () => wrapped };
  }
}
