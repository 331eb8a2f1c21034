import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import type { AstroIntegration } from "astro";
import { engineDigest } from "../source-digest.ts";
import { bundleEngine } from "./bundle-engine.ts";

const SCRIPT = ".generated/engine.js";

async function writeEngine(): Promise<void> {
  const stamp = `/* ${engineDigest()} */`;
  if (existsSync(SCRIPT) && (await readFile(SCRIPT, "utf8")).startsWith(stamp)) return;
  const script = await bundleEngine("src/engine/sandbox/worker.ts");
  await mkdir(".generated", { recursive: true });
  await writeFile(SCRIPT, `${stamp}${script}//# sourceURL=engine.js\n`);
}

/** Writes the sandbox's script before the site is built or served; the page fetches it as an asset. */
export function sandboxEngine(): AstroIntegration {
  return {
    name: "sandbox-engine",
    hooks: {
      "astro:config:setup": async ({ command }) => {
        if (command === "build" || command === "dev") await writeEngine();
      },
    },
  };
}
