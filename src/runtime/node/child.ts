/** The process that `node-runtime.ts` starts, in the program's folder. */
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { recordThisProcess } from "../../engine/node-host.ts";
import { ENTRY_FILE } from "../../engine/program.ts";
import type { Request } from "../../engine/request.ts";

const EVENTS_FD = 3;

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
writeFileSync(EVENTS_FD, "ready\n");
program.start(() => import(/* @vite-ignore */ root + ENTRY_FILE));
