/**
 * Loading LangGraph's thousand modules is most of what a short program costs, and the build and the
 * tests run hundreds of programs. So they share one bundle of the packages, with no code changed.
 */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { digest, nodeEngineDigest } from "../../engine/source-digest.ts";

// From the project's root, not from this module, which the site's build bundles elsewhere.
const CHILD = "src/runtime/node/child.ts";
const BUNDLES = resolve(".generated/node-engine");

let script: string | undefined;

function bundleInto(folder: string): void {
  mkdirSync(BUNDLES, { recursive: true });
  const draft = mkdtempSync(`${folder}.`);
  buildSync({
    entryPoints: [CHILD],
    outfile: join(draft, "child.cjs"),
    bundle: true,
    platform: "node",
    // Programs print class names, and the engine tells its errors apart by name.
    keepNames: true,
    minify: true,
  });
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another process may have made the same bundle meanwhile.
    if (!existsSync(folder)) throw error;
    rmSync(draft, { recursive: true });
  }
}

/** The path of `child.ts`, bundled with the recorder and the packages. */
export function childScript(): string {
  if (script) return script;
  const folder = join(BUNDLES, digest([nodeEngineDigest(), readFileSync(CHILD, "utf8")]));
  if (!existsSync(folder)) bundleInto(folder);
  return (script = join(folder, "child.cjs"));
}
