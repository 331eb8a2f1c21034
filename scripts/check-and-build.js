// All of `npm test` but the browser tests, in lanes, since no one step keeps two cores busy.
import { spawn } from "node:child_process";
import { once } from "node:events";

const LANES = [
  // These two take turns, since both write `.astro/`.
  "npm run lint:types && npm run build",
  "npm run lint:style && vitest run",
  "node scripts/setup.js --browser",
];

const exits = await Promise.all(
  LANES.map((command) => once(spawn(command, { shell: true, stdio: "inherit" }), "exit")),
);
const failed = LANES.filter((_, lane) => exits[lane][0] !== 0);
for (const command of failed) console.error(`"${command}" failed.`);
process.exitCode = failed.length > 0 ? 1 : 0;
