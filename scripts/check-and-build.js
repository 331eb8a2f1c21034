// The linters use one core, so they run beside the type check and the build.
import { spawn } from "node:child_process";
import { once } from "node:events";

// Those two take turns, since both write `.astro/`.
const LANES = ["npm run lint:style", "npm run lint:types && npm run build"];

const exits = await Promise.all(
  LANES.map((command) => once(spawn(command, { shell: true, stdio: "inherit" }), "exit")),
);
const failed = LANES.filter((_, lane) => exits[lane][0] !== 0);
for (const command of failed) console.error(`"${command}" failed.`);
process.exitCode = failed.length > 0 ? 1 : 0;
