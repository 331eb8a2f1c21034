import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileCalls, inside } from "./files.ts";
import { Processes, type Running } from "./processes.ts";
import { startShell } from "./shell.ts";
import { Terminal, type TerminalEvent } from "./terminal.ts";
import { watchFolder } from "./watch-folder.ts";

export interface Faults {
  /** The frame loads and never speaks, as when StackBlitz is blocked. */
  bootHangs: boolean;
  /** `boot()` rejects. */
  bootFails: boolean;
  /** Chinese text comes out wrong, raw or escaped, so that a self-check fails. */
  corruptsOutput: boolean;
}

export type HostEvent = { id: number } & (
  TerminalEvent | { change: [string, string] } | { args: unknown[] }
);

/** The container: a temporary folder, and real processes in it. */
export class Host {
  readonly #home = realpathSync(mkdtempSync(path.join(tmpdir(), "superstep-stand-in-")));
  readonly folder = path.join(this.#home, "project");
  readonly faults: Faults = { bootHangs: false, bootFails: false, corruptsOutput: false };
  boots = 0;
  dead = false;
  readonly #processes = new Processes(this.#home);
  readonly #running = new Map<number, Running & { terminal: Terminal }>();
  readonly #watchers = new Map<number, () => void>();
  readonly #subscriptions = new Map<number, string>();
  #send?: (event: HostEvent) => void;

  readonly calls = {
    ...fileCalls(this.folder),
    boot: () => {
      if (this.faults.bootFails) throw new Error("The stand-in was told not to boot");
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
      mkdirSync(this.folder);
      return { cwd: this.folder, path: this.#processes.path };
    },
    spawn: (id, { command, args, cwd = ".", env, terminal: size }) => {
      // Bound now, so that a process of an earlier boot cannot reach a later page.
      const send = this.#send;
      const emit = (event) => send === this.#send && send?.({ id, ...event });
      const terminal = new Terminal(id, this.faults, size, emit);
      const options = { cwd: inside(this.folder, cwd), env, terminal };
      const running =
        command === "jsh" && args.length === 0
          ? startShell(this.#processes, options)
          : this.#processes.start(command === "jsh" ? "sh" : command, args, options);
      void running.ended.then((code) => terminal.close(code));
      this.#running.set(id, { ...running, terminal });
    },
    write: (id, text) => this.#running.get(id)?.write(text),
    resize: (id, size) => void Object.assign(this.#running.get(id)?.terminal.size ?? {}, size),
    kill: (id) => this.#running.get(id)?.kill(),
    watch: (id, target, options) => {
      const report = (...change: [string, string]) => this.#send?.({ id, change });
      this.#watchers.set(id, watchFolder(inside(this.folder, target), options?.recursive, report));
    },
    unwatch: (id) => this.#watchers.get(id)?.(),
    on: (id, name) => void this.#subscriptions.set(id, name),
    off: (id) => void this.#subscriptions.delete(id),
    teardown: () => this.#halt(),
  };

  constructor() {
    mkdirSync(this.folder);
  }

  /** A page has loaded the frame. It gets a new container, as after a reload. */
  connect(send: (event: HostEvent) => void): void {
    this.#halt();
    this.dead = false;
    this.#send = send;
  }

  /** Calls the listeners that the page gave to `on(name)`. */
  emit(name: string, ...args: unknown[]): void {
    for (const [id, wanted] of this.#subscriptions) if (wanted === name) this.#send?.({ id, args });
  }

  die(): void {
    this.dead = true;
    this.#halt();
  }

  async remove(): Promise<void> {
    this.die();
    await rm(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  #halt(): void {
    this.#send = undefined;
    for (const close of this.#watchers.values()) close();
    for (const map of [this.#watchers, this.#running, this.#subscriptions]) map.clear();
    this.#processes.killAll();
  }
}
