import type { AstroIntegration } from "astro";
import { build } from "esbuild";
import { generate } from "../../../engine/generate.ts";
import { sourceDigest } from "../../../engine/source-digest.ts";

const HERE = "src/workbench/language";

async function workerScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${HERE}/service/worker.ts`],
    bundle: true,
    minify: true,
    write: false,
    logLevel: "error",
  });
  return outputFiles.map(({ text }) => text).join("");
}

async function typings(): Promise<string> {
  // Imported here, as loading the compiler would cost more than all the rest of a cached build.
  const { gatherTypings } = await import("./gather-typings.ts");
  return JSON.stringify(gatherTypings());
}

const keyOf = (...sources: string[]): string => sourceDigest([`${HERE}/build/*.ts`, ...sources]);

/** Prepares the language service as two finished assets, so that Vite never parses the compiler. */
export function languageAssets(): AstroIntegration {
  return {
    name: "language-assets",
    hooks: {
      "astro:config:setup": async ({ command }) => {
        if (command !== "build" && command !== "dev") return;
        const resolution = ["src/engine/packages.ts", `${HERE}/service/compiler-options.ts`];
        await Promise.all([
          generate("language-worker.js", keyOf(`${HERE}/service/*.ts`), workerScript),
          generate("typings.json", keyOf(...resolution), typings),
        ]);
      },
    },
  };
}
