import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runProgram } from "./run-program.js";

const STAMP = "node_modules/.superstep-setup";

const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");

/**
 * Changes with the lock file, and with npm's record of what is on disk: an install under an old
 * Node leaves out the native packages whose `engines` it does not meet.
 */
function fingerprint(nodeVersion) {
  return createHash("sha256")
    .update([nodeVersion, process.platform, process.arch].join())
    .update(read("package-lock.json"))
    .update(read("node_modules/.package-lock.json"))
    .digest("hex");
}

/**
 * Brings `node_modules` in line with the lock file, under the given Node, unless it already is.
 * @param {{ path: string, version: string }} node
 */
export function ensureDependencies(node) {
  if (read(STAMP) === fingerprint(node.version)) return;
  console.log("Installing dependencies.");
  process.env.PATH = path.dirname(node.path) + path.delimiter + process.env.PATH;
  // Unlike `npm ci`, this keeps what is already right. On Windows npm is a batch file.
  runProgram("npm install --no-save --include=dev --include=optional --no-audit --no-fund", [], {
    shell: true,
  });
  writeFileSync(STAMP, fingerprint(node.version));
}
