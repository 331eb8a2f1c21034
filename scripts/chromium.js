import { existsSync, readFileSync } from "node:fs";
import { findProgram } from "./find-program.js";
import { runProgram } from "./run-program.js";

/** The shell comes first: it draws no window, which is most of what a short test costs. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/**
 * The machine's own Chromium. Without one, Playwright uses the build that it downloads.
 * @returns {string | undefined}
 */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (!setting) return findProgram(...NAMES);
  if (!existsSync(setting)) throw new Error(`CHROMIUM_PATH is ${setting}, which does not exist.`);
  return setting;
}

/**
 * Installs a Chromium for the browser tests, unless the machine has one.
 * @param {string} node
 */
export function ensureChromium(node) {
  if (findChromium()) return;
  if (!isRootOnDebian()) {
    // Returns at once when Playwright's build is already there.
    return runProgram(node, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
  }
  console.log("Installing Debian's Chromium, with fonts for the Chinese pages.");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const packages = ["chromium-headless-shell", "fonts-noto-cjk"];
  runProgram("apt-get", ["update", "-qq"], { env });
  runProgram("apt-get", ["install", "-qq", "--no-install-recommends", ...packages], { env });
}

/** Ubuntu has apt too, but its Chromium is a snap, which does not run in a container. */
function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/os-release")) return false;
  return /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}
