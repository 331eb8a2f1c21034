import { AsyncLocalStorage } from "node:async_hooks";
import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { compileProgram } from "../../src/engine/compile/compile.ts";
import { PRELUDE } from "./async-programs.ts";

const INSTALL = `
import "./src/engine/async-context/install.ts";
import { AsyncLocalStorage } from "./src/engine/async-context/storage.ts";
globalThis.AsyncLocalStorage = AsyncLocalStorage;`;

const outsideAnyContext = AsyncLocalStorage.snapshot();

/** A realm of its own keeps the engine's patches off the test's `Promise`. */
function realm(globals: object, setUp: string, compile: (source: string) => string) {
  let [notes, timers] = [[], 0];
  // One queue for every timer, so that their order does not depend on the clock.
  const later = (callback) => {
    timers++;
    setImmediate(() => (timers--, callback()));
  };
  const context = createContext({
    ...globals,
    note: (text) => notes.push(text),
    atRoot: (callback) => outsideAnyContext(later, callback),
    setTimeout: later,
    setImmediate: later,
    queueMicrotask,
  });
  runInContext(setUp, context);
  return async (source: string): Promise<string[]> => {
    notes = [];
    await runInContext(compile(PRELUDE + source), context)();
    do await new Promise(setImmediate);
    while (timers > 0);
    return notes;
  };
}

/** What a program notes as written, with Node's own `AsyncLocalStorage`. */
export const runNatively = realm(
  { AsyncLocalStorage },
  "",
  (source) => `(async function () { "use strict"; ${source}\n})`,
);

/** What it notes once compiled for the sandbox, with the engine's async context. */
export const runTransformed = realm(
  {},
  buildSync({ stdin: { contents: INSTALL, resolveDir: "." }, bundle: true, write: false })
    .outputFiles[0].text,
  (source) => {
    const module = compileProgram({ "main.ts": source }).get("main.ts");
    if ("error" in module) throw new Error(module.error.message);
    return module.code;
  },
);
