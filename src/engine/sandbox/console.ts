import { format, inspect } from "node-inspect-extracted";
import { formatTable } from "./console-table.ts";

export type Print = (stream: "stdout" | "stderr", text: string) => void;

/** The console's methods, printing what Node's print. */
export function createConsole(print: Print): Partial<Console> {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = "";

  const writer =
    (stream: "stdout" | "stderr") =>
    (...args: unknown[]): void => {
      const text = format(...args);
      print(stream, `${indent}${indent ? text.replaceAll("\n", `\n${indent}`) : text}\n`);
    };
  const [log, error] = [writer("stdout"), writer("stderr")];
  const group = (...label: unknown[]): void => {
    if (label.length > 0) log(...label);
    indent += "  ";
  };
  const timeLog = (label = "default", ...args: unknown[]): void => {
    const start = timers.get(label);
    if (start === undefined) return error(`Warning: No such label '${label}'`);
    log("%s: %sms", label, Number((performance.now() - start).toFixed(3)), ...args);
  };

  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    dir: (value: unknown, options?: object) =>
      log(inspect(value, { customInspect: false, ...options, colors: false })),
    table: (data: unknown, columns?: readonly string[]) =>
      log(typeof data === "object" && data !== null ? formatTable(data, columns) : data),
    trace: (...args: unknown[]) =>
      error(Object.assign(new Error(format(...args)), { name: "Trace" }).stack),
    assert: (holds: unknown, ...[first, ...rest]: unknown[]) => {
      if (!holds) error(`Assertion failed${first === undefined ? "" : `: ${first}`}`, ...rest);
    },
    count: (label = "default") => {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, performance.now()),
    timeLog,
    timeEnd: (label = "default") => {
      timeLog(label);
      timers.delete(label);
    },
  };
}
