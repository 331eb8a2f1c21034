import type { WebContainer } from "@webcontainer/api";
import { ENTRY_FILE, type Program } from "../../engine/program.ts";
import { refusalOf } from "../program-limits.ts";
import type { Execution, Listener } from "../runtime.ts";
import { Supervisor } from "../supervisor.ts";
import { boot } from "./boot.ts";
import type {
  ContainerRuntime,
  ContainerStatus,
  FolderChange,
  Shell,
  TerminalSize,
} from "./container-runtime.ts";
import { spawnEngine, type EngineProcess } from "./engine-process.ts";
import { execute } from "./execute.ts";
import { ProjectFolder } from "./project-folder.ts";
import { spawnShell } from "./shell.ts";

/** Long enough for a short program to finish before the next process competes with it. */
const REFILL_AFTER_MS = 500;

interface Booted {
  readonly container: WebContainer;
  readonly folder: ProjectFolder;
}

function subscribe<T>(listeners: Set<T>, listener: T): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

class WebContainerRuntime implements ContainerRuntime {
  readonly id = "webcontainer";
  status: ContainerStatus = { kind: "idle" };
  readonly #statusListeners = new Set<(status: ContainerStatus) => void>();
  readonly #folderListeners = new Set<(change: FolderChange) => void>();
  readonly #life = new AbortController();
  readonly #death = new Promise<undefined>((resolve) =>
    this.#life.signal.addEventListener("abort", () => resolve(undefined)),
  );
  #booting?: Promise<Booted | undefined>;
  #spare?: Promise<EngineProcess | undefined>;

  onStatus(listener: (status: ContainerStatus) => void): () => void {
    return subscribe(this.#statusListeners, listener);
  }

  onFolderChange(listener: (change: FolderChange) => void): () => void {
    return subscribe(this.#folderListeners, listener);
  }

  warmUp(): void {
    this.#spare ??= this.#use(({ container }) => spawnEngine(container)).catch(() => undefined);
  }

  async write(program: Program): Promise<void> {
    // A write that fails is tried again, and reported, when the program is started.
    await this.#use(({ folder }) => folder.write(program)).catch(() => undefined);
  }

  async settle(): Promise<void> {
    await this.#use(({ folder }) => folder.settle());
  }

  start(program: Program, listener: Listener): Execution {
    const refusal = refusalOf(program);
    if (!refusal) return execute(this.#prepare(program), ENTRY_FILE, this.#life.signal, listener);
    return Supervisor.refuse(refusal, listener);
  }

  openShell(size: TerminalSize, onOutput: (text: string) => void): Promise<Shell | undefined> {
    const shell = this.#use(({ container }) => spawnShell(container, size, onOutput, this.#death));
    return shell.catch(() => undefined);
  }

  async #prepare(program: Program): Promise<EngineProcess> {
    const spare = this.#spare;
    this.#spare = undefined;
    const engine = await this.#use(async ({ container, folder }) => {
      await folder.write(program);
      const waiting = await spare;
      return waiting && !waiting.gone ? waiting : spawnEngine(container);
    }).catch((error) =>
      this.#report({ kind: "unavailable", cause: "died", detail: String(error) }),
    );
    if (!engine) throw new Error("WebContainer is unavailable.");
    setTimeout(() => this.warmUp(), REFILL_AFTER_MS);
    return engine;
  }

  /** Resolves to undefined if the container is unavailable, or dies first. */
  async #use<T>(work: (booted: Booted) => Promise<T>): Promise<T | undefined> {
    const booted = await Promise.race([this.#death, (this.#booting ??= this.#boot())]);
    return booted && Promise.race([this.#death, work(booted)]);
  }

  async #boot(): Promise<Booted | undefined> {
    const container = await boot((status) => this.#report(status), this.#life.signal);
    if (!container) return undefined;
    const report = (change: FolderChange): void =>
      this.#folderListeners.forEach((on) => on(change));
    return { container, folder: new ProjectFolder(container.fs, report) };
  }

  #report(status: ContainerStatus): undefined {
    if (this.status.kind === "unavailable") return;
    this.status = status;
    this.#statusListeners.forEach((listener) => listener(status));
    if (status.kind === "unavailable") this.#life.abort();
  }
}

let runtime: ContainerRuntime | undefined;

/** A page can boot only one container, so every call returns the same runtime. */
export function createContainerRuntime(): ContainerRuntime {
  return (runtime ??= new WebContainerRuntime());
}
