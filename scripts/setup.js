// Installs what the npm scripts need; `--browser` adds Chromium. It runs before anything is
// installed, perhaps on Node 20, so it and its imports are plain JavaScript with no dependencies.
import { ensureChromium } from "./chromium.js";
import { ensureDependencies } from "./dependencies.js";
import { ensureNode, linkNode } from "./toolchain.js";

try {
  const node = ensureNode();
  ensureDependencies(node);
  linkNode(node.path);
  if (process.argv.includes("--browser")) ensureChromium(node.path);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
