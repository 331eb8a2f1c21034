/** What `npm start` runs: the command, on the checkout's own build. */
import { resolve } from "node:path";
import { readSettings } from "./build-settings.ts";
import { runCommand } from "./command.ts";

await runCommand(process.argv.slice(2), () => ({
  folder: resolve("dist"),
  base: readSettings().base,
}));
