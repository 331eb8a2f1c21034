/** The process that `node-runtime.ts` starts, in the program's folder. */
import { readFileSync, writeFileSync } from "node:fs";
import { flushCompileCache, registerHooks } from "node:module";
import { pathToFileURL } from "node:url";
import { startupSnapshot } from "node:v8";
import { constants, runInThisContext } from "node:vm";
import { PACKAGE_TABLE } from "../../engine/container/layout.ts";
import { recordThisProcess } from "../../engine/node-host.ts";
import { PACKAGES } from "../../engine/packages.ts";
import { PREBUILT, prebuiltModule } from "../../engine/prebuilt-module.ts";
import { ENTRY_FILE } from "../../engine/program.ts";
import type { Request } from "../../engine/request.ts";

const EVENTS_FD = 3;

/** The program must share the recorder's copy of LangGraph. `stripped` is JavaScript, by URL. */
function serveModules(stripped: Record<string, string | undefined>): void {
  Object.assign(globalThis, { [PACKAGE_TABLE]: PACKAGES });
  const sourceOf = (url: string): string | undefined => {
    if (!url.startsWith(PREBUILT)) return stripped[url];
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

function runProgram(): void {
  serveModules(JSON.parse(readFileSync(process.argv[2] as string, "utf8")));
  const root = pathToFileURL(`${process.cwd()}/`).href;
  const program = recordThisProcess(root, {
    send: (batch) => writeFileSync(EVENTS_FD, `${batch}\n`),
    // Only an idle program is kept alive for requests: a busy one must be free to run out of work.
    onExit: () => process.channel?.ref(),
  });

  process.on("message", (request: Request) => {
    process.channel?.unref();
    program.request(request);
  });
  process.channel?.unref();
  // This process ends by being killed, which would leave the cache unwritten.
  flushCompileCache();
  writeFileSync(EVENTS_FD, "ready\n");
  program.start(() => importModule(root + ENTRY_FILE));
}

if (startupSnapshot.isBuildingSnapshot()) startupSnapshot.setDeserializeMainFunction(runProgram);
else runProgram();
