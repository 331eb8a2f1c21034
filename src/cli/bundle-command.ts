/** Writes the package's `superstep` command as one file, so that installing it fetches nothing. */
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { readSettings } from "./build-settings.ts";

const entry = `
import { fileURLToPath } from "node:url";
import { runCommand } from "./command.ts";

await runCommand(process.argv.slice(2), () => ({
  folder: fileURLToPath(new URL("../dist", import.meta.url)),
  base: ${JSON.stringify(readSettings().base)},
}));`;

await build({
  stdin: { contents: entry, resolveDir: import.meta.dirname },
  outfile: manifest.bin.superstep,
  banner: { js: "#!/usr/bin/env node" },
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
});
