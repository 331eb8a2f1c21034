import type { WebContainer } from "@webcontainer/api";
import type { Shell, TerminalSize } from "./container-runtime.ts";

export async function spawnShell(
  container: WebContainer,
  terminal: TerminalSize,
  onOutput: (text: string) => void,
  death: Promise<unknown>,
): Promise<Shell> {
  const shell = await container.spawn("jsh", {
    terminal: { cols: terminal.cols, rows: terminal.rows },
  });
  const input = shell.input.getWriter();
  const ignore = (): void => undefined;
  shell.output.pipeTo(new WritableStream({ write: (text) => onOutput(text) })).catch(ignore);
  return {
    write: (text) => void input.write(text).catch(ignore),
    resize: ({ cols, rows }) => shell.resize({ cols, rows }),
    ended: Promise.race([shell.exit, death]).then(ignore, ignore),
    kill: () => shell.kill(),
  };
}
