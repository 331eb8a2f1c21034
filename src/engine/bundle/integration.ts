import type { AstroIntegration } from "astro";
import { HOOKS_SCRIPT, RUN_SCRIPT } from "../container/layout.ts";
import { generate } from "../generate.ts";
import { engineDigest } from "../source-digest.ts";
import { bundleEngine } from "./bundle-engine.ts";

async function sandboxScript(): Promise<string> {
  return `${await bundleEngine("src/engine/sandbox/worker.ts")}//# sourceURL=engine.js\n`;
}

/** The files to mount in the container, as JSON: text by path. */
async function containerFiles(): Promise<string> {
  const options = { format: "esm", platform: "node" } as const;
  return JSON.stringify({
    [RUN_SCRIPT]: await bundleEngine("src/engine/container/run.ts", options),
    [HOOKS_SCRIPT]: await bundleEngine("src/engine/container/hooks.ts", options),
  });
}

/** Bundles the engine before the site is built or served; the page fetches it as an asset. */
export function sandboxEngine(): AstroIntegration {
  return {
    name: "sandbox-engine",
    hooks: {
      "astro:config:setup": async ({ command }) => {
        if (command !== "build" && command !== "dev") return;
        await generate("engine.js", engineDigest(), sandboxScript);
        await generate("container-engine.json", engineDigest(), containerFiles);
      },
    },
  };
}
