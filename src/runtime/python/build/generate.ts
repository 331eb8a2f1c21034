// Run by `integration.ts` in a process of its own: Pyodide sets globals and keeps its memory.
import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { whyMissing } from "../toolchain.ts";
import { makeAssets } from "./make-assets.ts";
import { packPackages } from "./pack-packages.ts";

const HERE = "src/runtime/python/build";
const FOLDER = ".generated/python";
const STAMP = `${FOLDER}/digest`;

async function bundleWorker(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["src/runtime/python/worker.ts"],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2022",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    // Pyodide refuses a classic worker, which it knows by this function. The frame has no other kind.
    banner: { js: "self.importScripts = undefined;" },
    logLevel: "error",
  });
  return outputFiles.map(({ text }) => text).join("");
}

const reason = whyMissing("wheels");
if (reason) {
  rmSync(FOLDER, { recursive: true, force: true });
  console.warn(`Python will not run in this build. ${reason}`);
} else {
  const [worker, packages] = [await bundleWorker(), packPackages()];
  // The worker's bundle names Pyodide's build, so it stands for the interpreter too.
  const hash = createHash("sha256").update(worker).update(packages);
  for (const file of globSync(`${HERE}/*.{ts,py}`).sort()) hash.update(readFileSync(file));
  const digest = hash.digest("hex");
  if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== digest) {
    rmSync(FOLDER, { recursive: true, force: true });
    await makeAssets(FOLDER, worker, packages);
    writeFileSync(STAMP, digest);
  }
}
