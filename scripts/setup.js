// Installs what the npm scripts need; `--browser` adds Chromium, `--python` a native LangGraph and
// `--wheels` the browser's Python packages. It runs before anything is installed, perhaps on
// Node 20, so it and its imports are plain JavaScript with no dependencies.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ensureChromium } from "./chromium.js";
import { ensureDependencies } from "./dependencies.js";
import { ensureNode, linkNode } from "./toolchain.js";

/** In a process of its own, so that pip works while npm does. This one lasts until it ends. */
function startPythonSetup(flags) {
  if (!flags.includes("--python") && !flags.includes("--wheels")) return;
  const script = fileURLToPath(new URL("python.js", import.meta.url));
  spawn(process.execPath, [script, ...flags], { stdio: "inherit" }).on("exit", (status) => {
    if (status !== 0) process.exitCode = 1;
  });
}

try {
  const node = ensureNode();
  startPythonSetup(process.argv.slice(2));
  ensureDependencies(node);
  linkNode(node.path);
  if (process.argv.includes("--browser")) ensureChromium(node.path);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
