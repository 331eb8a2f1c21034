/** The process that `node-runtime.ts` starts, in the program's folder. */
import { writeFileSync } from "node:fs";
import { flushCompileCache, registerHooks } from "node:module";
import { pathToFileURL } from "node:url";
import { PACKAGE_TABLE } from "../../engine/container/layout.ts";
import { recordThisProcess } from "../../engine/node-host.ts";
import { PACKAGES } from "../../engine/packages.ts";
import { PREBUILT, prebuiltModule } from "../../engine/prebuilt-module.ts";
import { ENTRY_FILE } from "../../engine/program.ts";
import type { Request } from "../../engine/request.ts";

const EVENTS_FD = 3;

// The program must share the recorder's copy of LangGraph.
Object.assign(globalThis, { [PACKAGE_TABLE]: PACKAGES });
registerHooks({
  resolve: (name, context, next) =>
    PACKAGES.has(name) ? { url: PREBUILT + name, shortCircuit: true } : next(name, context),
  load: (url, context, next) => {
    if (!url.startsWith(PREBUILT)) return next(url, context);
    const name = url.slice(PREBUILT.length);
    const source = prebuiltModule(name, Object.keys(PACKAGES.get(name) ?? {}));
    return { format: "module", source, shortCircuit: true };
  },
});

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
program.start(() => import(/* @vite-ignore */ root + ENTRY_FILE));
