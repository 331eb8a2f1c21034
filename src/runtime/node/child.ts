/** The process that `node-process.ts` starts. */
import { writeFileSync } from "node:fs";
import { flushCompileCache, registerHooks } from "node:module";
import { startupSnapshot } from "node:v8";
import { constants, runInThisContext } from "node:vm";
import { PACKAGE_TABLE } from "../../engine/container/layout.ts";
import { recordThisProcess } from "../../engine/node-host.ts";
import { PACKAGES } from "../../engine/packages.ts";
import { PREBUILT, prebuiltModule } from "../../engine/prebuilt-module.ts";
import { ENTRY_FILE } from "../../engine/program.ts";
import { STARTED, type ProgramOnDisk, type ToChild } from "./messages.ts";

const EVENTS_FD = 3;

let current: ProgramOnDisk = { root: "", stripped: {} };

/** The program must share the recorder's copy of LangGraph. */
function serveModules(): void {
  Object.assign(globalThis, { [PACKAGE_TABLE]: PACKAGES });
  const sourceOf = (url: string): string | undefined => {
    if (!url.startsWith(PREBUILT)) return current.stripped[url];
    const name = url.slice(PREBUILT.length);
    return prebuiltModule(name, Object.keys(PACKAGES.get(name) ?? {}));
  };
  registerHooks({
    resolve: (name, context, next) =>
      PACKAGES.has(name) ? { url: PREBUILT + name, shortCircuit: true } : next(name, context),
    load: (url, context, next) => {
      const source = sourceOf(url);
      return source ? { format: "module", source, shortCircuit: true } : next(url, context);
    },
  });
}

/** A snapshot's own code cannot use `import()`. */
function importModule(url: string): Promise<Record<string, unknown>> {
  const importModuleDynamically = constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
  return runInThisContext(`import(${JSON.stringify(url)})`, { importModuleDynamically });
}

function serve(): void {
  serveModules();
  const program = recordThisProcess(() => current.root, {
    send: (batch) => writeFileSync(EVENTS_FD, `${batch}\n`),
    // Only an idle program is kept alive for messages: a busy one must be free to run out of work.
    onExit: () => process.channel?.ref(),
  });
  // This process may end by being killed, which would leave the cache unwritten.
  flushCompileCache();

  process.on("message", (message: ToChild) => {
    process.channel?.unref();
    if ("request" in message) return program.request(message.request);
    current = message.program;
    writeFileSync(EVENTS_FD, `${STARTED}\n`);
    program.start(() => importModule(current.root + ENTRY_FILE));
  });
}

if (startupSnapshot.isBuildingSnapshot()) startupSnapshot.setDeserializeMainFunction(serve);
else serve();
