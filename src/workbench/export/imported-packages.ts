import { bareCode } from "../../engine/compile/paste/bare-code.ts";

/** Not parsed: a file with a syntax error still needs its packages, and so does an imported type. */
const SPECIFIER = /(?<![\w$.])(?:from|import|(?:import|require)\s*\()\s*(["'`])( +)\1/dg;
const PACKAGE = /^(@\w[\w.-]*\/)?\w[\w.-]*(?=\/|$)/;

/** Those of Node's modules that can be named without `node:`. */
const BUILT_IN = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram
  diagnostics_channel dns domain events fs http http2 https inspector module net os path perf_hooks
  process punycode querystring readline repl stream string_decoder sys timers tls trace_events tty
  url util v8 vm wasi worker_threads zlib`.split(/\s+/),
);

/** The npm packages that a script names in its imports. */
export function importedPackages(source: string): string[] {
  return [...bareCode(source).matchAll(SPECIFIER)].flatMap(({ indices }) => {
    const [name] = PACKAGE.exec(source.slice(...(indices?.[2] ?? [0, 0]))) ?? [];
    return name && !BUILT_IN.has(name) ? name : [];
  });
}
