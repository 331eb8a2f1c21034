import { mkdir, writeFile } from "node:fs/promises";
import type { AstroIntegration } from "astro";
import { bundleEngine } from "./bundle-engine.ts";

/** Writes the sandbox's script before the site is built or served; the page fetches it as an asset. */
export function sandboxEngine(): AstroIntegration {
  return {
    name: "sandbox-engine",
    hooks: {
      "astro:config:setup": async ({ command }) => {
        if (command !== "build" && command !== "dev") return;
        const script = await bundleEngine("src/engine/sandbox/worker.ts");
        await mkdir(".generated", { recursive: true });
        await writeFile(".generated/engine.js", `${script}//# sourceURL=engine.js\n`);
      },
    },
  };
}
