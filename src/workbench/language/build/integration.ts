import { existsSync, globSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import type { AstroIntegration } from "astro";
import { build } from "esbuild";
import { digest } from "../../../engine/source-digest.ts";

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

async function generate(
  file: string,
  sources: string[],
  make: () => Promise<string>,
): Promise<void> {
  const paths = globSync(["package-lock.json", `${HERE}/build/*.ts`, ...sources]).sort();
  const texts = paths.filter((path) => !path.endsWith(".test.ts"));
  const key = digest(texts.map((path) => readFileSync(path, "utf8")));
  const stamp = `${file}.digest`;
  if (existsSync(file) && existsSync(stamp) && readFileSync(stamp, "utf8") === key) return;
  await mkdir(".generated", { recursive: true });
  await writeFile(file, await make());
  await writeFile(stamp, key);
}

/** Prepares the language service as two finished assets, so that Vite never parses the compiler. */
export function languageAssets(): AstroIntegration {
  return {
    name: "language-assets",
    hooks: {
      "astro:config:setup": async ({ command }) => {
        if (command !== "build" && command !== "dev") return;
        const resolution = ["src/engine/packages.ts", `${HERE}/service/compiler-options.ts`];
        await Promise.all([
          generate(".generated/language-worker.js", [`${HERE}/service/*.ts`], workerScript),
          generate(".generated/typings.json", resolution, typings),
        ]);
      },
    },
  };
}
