/**
 * `AsyncLocalStorage` for places that lack it or lose it at an `await`. LangGraph needs it for
 * `interrupt`, `getWriter` and the functional API.
 */

export type Context = ReadonlyMap<object, unknown>;

/** The stores in effect right now. `depth` is 0 where the event loop has called code directly. */
export const ambient: { context: Context; depth: number } = { context: new Map(), depth: 0 };

/** Puts a context in effect. Returns the one it displaced, for `popContext`. */
export function pushContext(context: Context): Context {
  const displaced = ambient.context;
  ambient.context = context;
  ambient.depth++;
  return displaced;
}

export function popContext(displaced: Context): void {
  ambient.context = displaced;
  ambient.depth--;
}

function within<T>(context: Context, run: () => T): T {
  const displaced = pushContext(context);
  try {
    return run();
  } finally {
    popContext(displaced);
  }
}

/** Makes a callback run in the context that is in effect now. Anything else is returned as it is. */
export function bindContext<T>(callback: T): T {
  if (typeof callback !== "function") return callback;
  const { context } = ambient;
  return function (this: unknown, ...args: unknown[]): unknown {
    return within(context, () => callback.apply(this, args));
  } as T;
}

export class AsyncLocalStorage<Store> {
  getStore(): Store | undefined {
    return ambient.context.get(this) as Store | undefined;
  }

  run<Args extends unknown[], T>(store: Store, callback: (...args: Args) => T, ...args: Args): T {
    return within(new Map(ambient.context).set(this, store), () => callback(...args));
  }

  enterWith(store: Store): void {
    ambient.context = new Map(ambient.context).set(this, store);
  }
}
