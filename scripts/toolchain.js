import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { findProgram } from "./find-program.js";
import { runProgram } from "./run-program.js";

const WINDOWS = process.platform === "win32";
const PREFIX = path.join(".toolchain", "node");
const OWN_NODE = path.join(PREFIX, WINDOWS ? "node.exe" : "bin/node");
const LINK = path.join("node_modules", ".bin", WINDOWS ? "node.cmd" : "node");

/**
 * Whether a Node can build the site. Astro sets the floor for 22; 23 and early 24 lack
 * `import.meta.main`.
 * @param {string} version
 */
export function isSupported(version) {
  const atLeast = (floor) => version.localeCompare(floor, "en", { numeric: true }) >= 0;
  return version.startsWith("22.") ? atLeast("22.23.4") : atLeast("24.2.0");
}

/**
 * A Node that can build the site: this one, or else the project's own, installed on first need.
 * @returns {{ path: string, version: string }}
 */
export function ensureNode() {
  const version = process.versions.node;
  if (isSupported(version)) return { path: process.execPath, version };
  if (!isSupported(ownVersion())) installOwnNode();
  return { path: path.resolve(OWN_NODE), version: ownVersion() };
}

/** Empty when the project's Node is missing, or its install was cut short. */
function ownVersion() {
  const { stdout } = spawnSync(OWN_NODE, ["-p", "process.versions.node"], { encoding: "utf8" });
  return stdout?.trim() ?? "";
}

function installOwnNode() {
  const micromamba = findProgram("micromamba");
  if (!micromamba) {
    throw new Error(
      `Superstep cannot run on Node ${process.versions.node}: install Node 24 from https://nodejs.org and run this command again.`,
    );
  }
  console.log(`Node ${process.versions.node} cannot build the site. Installing 24 in ${PREFIX}.`);
  rmSync(PREFIX, { recursive: true, force: true });
  const source = ["--override-channels", "--channel", "conda-forge", "nodejs=24"];
  runProgram(micromamba, ["create", "--yes", "--quiet", "-p", path.resolve(PREFIX), ...source]);
}

/**
 * npm puts `node_modules/.bin` first on a script's PATH, so this link makes every script use the
 * project's Node. The machine's Node needs none.
 * @param {string} node
 */
export function linkNode(node) {
  if (!existsSync(OWN_NODE) || realpathSync(node) !== realpathSync(OWN_NODE)) return;
  const target = path.relative(path.dirname(LINK), OWN_NODE);
  mkdirSync(path.dirname(LINK), { recursive: true });
  if (WINDOWS) return writeFileSync(LINK, `@"%~dp0${target}" %*\r\n`);
  if (existsSync(LINK) && realpathSync(LINK) === realpathSync(OWN_NODE)) return;
  rmSync(LINK, { force: true });
  symlinkSync(target, LINK);
}
