// Installs what the npm scripts need; `--browser` adds Chromium, `--python` a native LangGraph and
// `--wheels` the browser's Python packages. It runs before anything is installed, perhaps on
// Node 20, so it and its imports are plain JavaScript with no dependencies.
import { ensureChromium } from "./chromium.js";
import { ensureDependencies } from "./dependencies.js";
import { ensureNativePython, ensureWheels } from "./python.js";
import { ensureNode, linkNode } from "./toolchain.js";

try {
  const node = ensureNode();
  ensureDependencies(node);
  linkNode(node.path);
  if (process.argv.includes("--browser")) ensureChromium(node.path);
  if (process.argv.includes("--python")) ensureNativePython();
  if (process.argv.includes("--wheels")) ensureWheels();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
