import type { EventLoop } from "./event-loop.ts";

type Callback = (...args: unknown[]) => void;

const native = {
  setTimeout: setTimeout.bind(globalThis),
  clearTimeout: clearTimeout.bind(globalThis),
};

/** The browser's own timer, which does not keep a program alive. */
export function later(callback: () => void): void {
  native.setTimeout(callback);
}

/** Replaces the worker's timers with Node's kind. Returns a function that cancels all pending ones. */
export function installTimers(loop: EventLoop): () => void {
  const pending = new Map<number, Timeout>();
  let lastId = 0;

  class Timeout {
    readonly #id = ++lastId;
    readonly #fire: () => void;
    readonly #delay: number;
    #handle?: ReturnType<typeof native.setTimeout>;
    #keepsAlive = true;

    constructor(callback: Callback, args: unknown[], delay: number, repeats: boolean) {
      if (typeof callback !== "function") {
        throw new TypeError('The "callback" argument must be of type function.');
      }
      this.#delay = delay;
      this.#fire = () => {
        if (repeats) this.refresh();
        else this.close();
        callback(...args);
      };
      this.refresh();
    }

    refresh(): this {
      native.clearTimeout(this.#handle);
      this.#handle = native.setTimeout(this.#fire, this.#delay);
      pending.set(this.#id, this);
      return this.#keepsAlive ? this.ref() : this;
    }

    close(): this {
      native.clearTimeout(this.#handle);
      pending.delete(this.#id);
      loop.release(this);
      return this;
    }

    ref(): this {
      this.#keepsAlive = true;
      if (pending.has(this.#id)) loop.hold(this);
      return this;
    }

    unref(): this {
      this.#keepsAlive = false;
      loop.release(this);
      return this;
    }

    hasRef(): boolean {
      return this.#keepsAlive;
    }

    [Symbol.toPrimitive](): number {
      return this.#id;
    }
  }

  const schedule =
    (repeats: boolean) =>
    (callback: Callback, delay = 1, ...args: unknown[]): Timeout =>
      new Timeout(callback, args, delay >= 1 && delay < 2 ** 31 ? delay : 1, repeats);
  const clear = (timer: unknown): void => void pending.get(Number(timer))?.close();

  Object.assign(globalThis, {
    setTimeout: schedule(false),
    setInterval: schedule(true),
    setImmediate: (callback: Callback, ...args: unknown[]) => new Timeout(callback, args, 0, false),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  });
  return () => pending.forEach((timer) => timer.close());
}
