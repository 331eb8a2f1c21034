/** Counts what a program is waiting for, so that it can end when idle, as it does under Node. */
export class EventLoop {
  readonly #holds = new Set<object>();
  readonly #hops = new MessageChannel();
  #onIdle?: () => void;
  #checksUnderWay = 0;

  constructor() {
    // Two turns of the loop: an unhandled rejection is reported in the turn after it happens.
    this.#hops.port2.onmessage = () => this.#hops.port2.postMessage(null);
    this.#hops.port1.onmessage = () => this.#settle();
  }

  whenIdle(callback: () => void): void {
    this.#onIdle = callback;
    this.#check();
  }

  hold(reason: object): void {
    this.#holds.add(reason);
  }

  release(reason: object): void {
    if (this.#holds.delete(reason)) this.#check();
  }

  /** Keeps the program alive until a promise of the browser's own has settled. */
  holdUntil<T>(promise: Promise<T>): Promise<T> {
    this.hold(promise);
    return promise.finally(() => this.release(promise));
  }

  #check(): void {
    if (this.#holds.size > 0) return;
    this.#checksUnderWay++;
    this.#hops.port1.postMessage(null);
  }

  #settle(): void {
    if (--this.#checksUnderWay > 0 || this.#holds.size > 0) return;
    const onIdle = this.#onIdle;
    this.#onIdle = undefined;
    onIdle?.();
  }
}
