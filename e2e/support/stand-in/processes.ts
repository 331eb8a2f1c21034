import { spawn } from "node:child_process";
import { constants } from "node:os";
import path from "node:path";
import type { Terminal } from "./terminal.ts";

export interface StartOptions {
  cwd: string;
  env?: Record<string, string | number | boolean>;
  terminal: Terminal;
}

export interface Running {
  /** The exit code. */
  readonly ended: Promise<number>;
  write(text: string): void;
  kill(): void;
}

const PRELOAD = path.resolve("e2e/support/stand-in/preload.cjs");

function signalGroup(group: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-group, signal);
  } catch {
    // Its last process has just ended.
  }
}

/** Real processes. Each leads a process group, so that whatever it starts ends with it. */
export class Processes {
  readonly path = [path.dirname(process.execPath), "/usr/bin", "/bin"].join(path.delimiter);
  readonly #groups = new Set<number>();
  readonly #home: string;

  constructor(home: string) {
    this.#home = home;
  }

  start(command: string, args: string[], { cwd, env, terminal }: StartOptions): Running {
    const child = spawn("sh", ["-c", 'exec "$0" "$@" 2>&1', command, ...args], {
      cwd,
      detached: true,
      env: {
        PATH: this.path,
        HOME: this.#home,
        COLUMNS: String(terminal.size.cols),
        LINES: String(terminal.size.rows),
        TERM: "xterm-256color",
        ...env,
        NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)} ${env?.NODE_OPTIONS ?? ""}`,
        npm_config_offline: "true",
        npm_config_audit: "false",
        npm_config_fund: "false",
        npm_config_progress: "false",
        npm_config_update_notifier: "false",
      },
    });
    const { pid } = child;
    const signal = (name: NodeJS.Signals) => this.#groups.has(pid) && signalGroup(pid, name);
    if (pid) this.#groups.add(pid);
    child.stdout.on("data", (bytes) => terminal.print(bytes));
    child.stdin.on("error", () => {});
    child.on("error", (error) => terminal.print(`${error.message}\n`));
    return {
      ended: new Promise((resolve) =>
        child.on("close", (code, name) => {
          signal("SIGKILL");
          this.#groups.delete(pid);
          resolve(code ?? 128 + constants.signals[name]);
        }),
      ),
      write(text) {
        if (text.includes("\x03")) return void signal("SIGINT");
        const lines = text.replace(/\r\n?/g, "\n");
        terminal.print(lines);
        child.stdin.write(lines);
      },
      kill: () => void signal("SIGTERM"),
    };
  }

  killAll(): void {
    for (const group of this.#groups) signalGroup(group, "SIGKILL");
  }
}
