import { existsSync } from "node:fs";
import path from "node:path";
import type { Processes, Running, StartOptions } from "./processes.ts";

/** Stands in for `jsh`: a prompt, Backspace, Ctrl+C, `cd` and `exit`. Each other line goes to `sh`. */
export function startShell(processes: Processes, options: StartOptions): Running {
  const { terminal } = options;
  const { promise: ended, resolve: end } = Promise.withResolvers<number>();
  let { cwd } = options;
  let line: string[] = [];
  let command: Running | undefined;
  let typedAhead: string[] = [];

  // ASCII, since a chunk may end anywhere.
  const prompt = () => terminal.print(`\x1b[34m~/${path.basename(cwd)}\x1b[0m $ `);

  function enter(text: string): void {
    const directory = /^cd (\S+)$/.exec(text)?.[1];
    if (text === "exit") return end(0);
    if (directory && existsSync(path.resolve(cwd, directory))) {
      cwd = path.resolve(cwd, directory);
      return prompt();
    }
    command = processes.start("sh", ["-c", text], { ...options, cwd });
    void command.ended.then(() => {
      command = undefined;
      prompt();
      typedAhead.splice(0).forEach(press);
    });
  }

  function press(key: string): void {
    if (command) {
      if (key !== "\x03") return void typedAhead.push(key);
      typedAhead = [];
      command.write(key);
    } else if (key === "\r" || key === "\n") {
      terminal.print("\n");
      enter(line.splice(0).join("").trim());
    } else if (key === "\x03") {
      line = [];
      terminal.print("^C\n");
      prompt();
    } else if (key === "\x7f") {
      if (line.pop()) terminal.print("\b \b");
    } else if (key >= " ") {
      line.push(key);
      terminal.print(key);
    }
  }

  prompt();
  return {
    ended,
    write: (text) => [...text].forEach(press),
    kill() {
      typedAhead = [];
      command?.kill();
      end(143);
    },
  };
}
