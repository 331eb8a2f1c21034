import { fork, type ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { bundledChild } from "./bundle.ts";
import type { ToChild } from "./messages.ts";

export interface ProcessListener {
  line(text: string): void;
  closed(): void;
}

/** A Node process with the recorder in it. It runs one program at a time. */
export class NodeProcess {
  readonly #child: ChildProcess;
  readonly #events: Socket;
  #listener?: ProcessListener;

  constructor(cwd: string) {
    const { script, flags } = bundledChild();
    this.#child = fork(script, {
      cwd,
      env: { NODE_COMPILE_CACHE: resolve(".generated/compile-cache") },
      execArgv: ["--no-warnings", ...flags],
      stdio: ["ignore", "ignore", "inherit", "pipe", "ipc"],
    });
    this.#events = this.#child.stdio[3] as Socket;
    createInterface({ input: this.#events }).on("line", (line) => this.#listener?.line(line));
    this.#child.on("close", () => this.#listener?.closed());
  }

  /** With no listener it is idle: it lets this process end, and then ends too. */
  listen(listener: ProcessListener | undefined): void {
    this.#listener = listener;
    for (const handle of [this.#child, this.#child.channel, this.#events]) {
      handle?.[listener ? "ref" : "unref"]();
    }
  }

  get alive(): boolean {
    return this.#child.connected;
  }

  send(message: ToChild): void {
    // A process that has died is reported by its closing.
    this.#child.send(message, () => undefined);
  }

  kill(): void {
    this.#child.kill("SIGKILL");
  }
}
