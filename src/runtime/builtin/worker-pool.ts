import { Sandbox, type SandboxWorker } from "./sandbox.ts";

export interface Engine {
  readonly script: ArrayBuffer;
  /** Sent to each new worker, which needs them before it can be ready. */
  readonly supplies?: object;
}

export interface PooledWorker extends SandboxWorker {
  readonly alive: AbortSignal;
}

export interface Refill {
  /** Lets a short program finish and be painted before a new worker competes with it. */
  readonly afterMs: number;
  /** How many workers wait once one has been used. Until then it is one. */
  readonly spares: number;
}

/** Keeps fresh workers ready, so that Run does not wait for the engine to load. */
export class WorkerPool {
  readonly #load: () => Promise<Engine>;
  readonly #refill: Refill;
  #engine?: Promise<Engine>;
  #engineHasStarted = false;
  #sandbox?: Sandbox;
  #spares: Promise<PooledWorker>[] = [];

  constructor(load: () => Promise<Engine>, refill: Refill) {
    this.#load = load;
    this.#refill = refill;
  }

  /** Starts workers one after another, until `wanted` of them wait. */
  fill(wanted = 1): void {
    if (this.#spares.length >= wanted) return;
    const spare = this.#spawn();
    this.#spares.push(spare);
    spare.then(
      () => wanted > 1 && this.fill(wanted),
      // Forgetting a failure lets the next Run try again.
      () => (this.#spares = this.#spares.filter((other) => other !== spare)),
    );
  }

  async take(): Promise<PooledWorker> {
    const spare = this.#spares.shift()?.catch((error: unknown) => {
      // A spare that died with its frame says nothing about the engine.
      if (this.#engineHasStarted) return this.#spawn();
      throw error;
    });
    const worker = await (spare ?? this.#spawn());
    if (worker.alive.aborted) return this.take();
    setTimeout(() => this.fill(this.#refill.spares), this.#refill.afterMs);
    return worker;
  }

  async #spawn(): Promise<PooledWorker> {
    const downloading = (this.#engine ??= this.#download());
    // The frame's process starts while the engine downloads.
    if (!this.#sandbox || this.#sandbox.alive.aborted) this.#sandbox = new Sandbox();
    const sandbox = this.#sandbox;
    const { script, supplies } = await downloading;
    sandbox.supply(script);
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
