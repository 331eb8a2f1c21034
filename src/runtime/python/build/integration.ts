import { execFileSync } from "node:child_process";
import type { AstroIntegration } from "astro";

/** Makes Python's assets before the site is built or served, unless they are current. */
export function pythonAssets(): AstroIntegration {
  return {
    name: "python-assets",
    hooks: {
      "astro:config:setup": ({ command }) => {
        if (command !== "build" && command !== "dev") return;
        execFileSync(process.execPath, ["src/runtime/python/build/generate.ts"], {
          stdio: "inherit",
        });
      },
    },
  };
}
