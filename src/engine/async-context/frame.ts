import { ambient, bindContext, type Context } from "./storage.ts";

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

  /** The call may have been resumed. */
  enter<T>(value?: T): T | undefined {
    if (this.#saved) {
      this.#displaced = ambient.context;
      ambient.context = this.#saved;
      this.#saved = undefined;
    }
    return value;
  }

  /** A generator was resumed from `yield`: as in Node, it goes on in its consumer's context. */
  adopt<T>(value: T): T {
    this.#saved = undefined;
    return value;
  }

  exit(): void {
    if (this.#displaced) ambient.context = this.#displaced;
    this.#displaced = undefined;
  }

  /** Wraps the source of a `for await`, which suspends after each call that it makes. */
  iterate(source: AnyIterable, notIterable: string): AnyIterable {
    const key = source?.[Symbol.asyncIterator] ? Symbol.asyncIterator : Symbol.iterator;
    const iterator = source?.[key]?.();
    if (source === null || source === undefined) return source;
    if (!iterator) throw new TypeError(notIterable);
    // Closing a synchronous iterator is awaited even when it has nothing to close.
    const close =
      iterator.return?.bind(iterator) ?? (key === Symbol.iterator && (() => ({ done: true })));
    const wrapped = {
      next: () => this.leave(iterator.next()),
      return: close ? () => this.leave(close()) : undefined,
    };
    return { [key]: () => wrapped };
  }
}
