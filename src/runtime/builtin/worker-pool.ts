import { Sandbox, type SandboxWorker } from "./sandbox.ts";

/** Long enough for a short program to finish and be painted before a new worker competes with it. */
const REFILL_AFTER_MS = 120;

export interface PooledWorker extends SandboxWorker {
  readonly alive: AbortSignal;
}

/** Keeps a fresh worker ready, so that Run does not wait for the engine to load. */
export class WorkerPool {
  readonly #engineUrl: string;
  #engine?: Promise<ArrayBuffer>;
  #sandbox?: Sandbox;
  #spare?: Promise<PooledWorker>;

  constructor(engineUrl: string) {
    this.#engineUrl = engineUrl;
  }

  fill(): void {
    if (this.#spare) return;
    const spare = (this.#spare = this.#spawn());
    // Forgetting a failure lets the next Run try again.
    spare.catch(() => this.#spare === spare && (this.#spare = undefined));
  }

  async take(): Promise<PooledWorker> {
    const spare = this.#spare;
    this.#spare = undefined;
    const waiting = await spare;
    const worker = waiting && !waiting.alive.aborted ? waiting : await this.#spawn();
    setTimeout(() => this.fill(), REFILL_AFTER_MS);
    return worker;
  }

  async #spawn(): Promise<PooledWorker> {
    const engine = await (this.#engine ??= this.#download());
    if (!this.#sandbox || this.#sandbox.alive.aborted) this.#sandbox = new Sandbox(engine);
    const { alive } = this.#sandbox;
    return { ...(await this.#sandbox.spawn()), alive };
  }

  async #download(): Promise<ArrayBuffer> {
    try {
      const response = await fetch(this.#engineUrl);
      if (!response.ok) throw new Error(`The engine's download was answered ${response.status}.`);
      return await response.arrayBuffer();
    } catch (error) {
      this.#engine = undefined;
      throw error;
    }
  }
}
