import { existsSync } from "node:fs";
import { findProgram } from "./find-program.js";

/**
 * The machine's own Chromium. Without one, Playwright uses the build that it downloads.
 * @returns {string | undefined}
 */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (!setting) return findProgram("chromium", "chromium-browser", "google-chrome");
  if (!existsSync(setting)) throw new Error(`CHROMIUM_PATH is ${setting}, which does not exist.`);
  return setting;
}
