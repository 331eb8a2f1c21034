import { Sandbox, type SandboxWorker } from "./sandbox.ts";

/** Long enough for a short program to finish and be painted before a new worker competes with it. */
const REFILL_AFTER_MS = 120;

export interface Engine {
  readonly script: ArrayBuffer;
  /** Sent to each new worker, which needs them before it can be ready. */
  readonly supplies?: object;
}

export interface PooledWorker extends SandboxWorker {
  readonly alive: AbortSignal;
}

/** Keeps a fresh worker ready, so that Run does not wait for the engine to load. */
export class WorkerPool {
  readonly #load: () => Promise<Engine>;
  readonly #refillAfterMs: number;
  #engine?: Promise<Engine>;
  #engineHasStarted = false;
  #sandbox?: Sandbox;
  #spare?: Promise<PooledWorker>;

  constructor(load: () => Promise<Engine>, refillAfterMs = REFILL_AFTER_MS) {
    this.#load = load;
    this.#refillAfterMs = refillAfterMs;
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
    setTimeout(() => this.fill(), this.#refillAfterMs);
    return worker;
  }

  async #spawn(): Promise<PooledWorker> {
    const { script, supplies } = await (this.#engine ??= this.#download());
    if (!this.#sandbox || this.#sandbox.alive.aborted) this.#sandbox = new Sandbox(script);
    const sandbox = this.#sandbox;
    try {
      const worker = await sandbox.spawn(supplies);
      this.#engineHasStarted = true;
      return { ...worker, alive: sandbox.alive };
    } catch (error) {
      // A download that was cut short can pass for a whole one, until it is run.
      if (!this.#engineHasStarted && !sandbox.alive.aborted) {
        this.#engine = undefined;
        sandbox.close();
      }
      throw error;
    }
  }

  async #download(): Promise<Engine> {
    try {
      return await this.#load();
    } catch (error) {
      this.#engine = undefined;
      throw error;
    }
  }
}
