/**
 * Loading LangGraph's thousand modules is most of what a short program costs, and the build and the
 * tests run hundreds of programs. So they share one bundle of the packages, with no code changed,
 * and start from a snapshot of a Node that has loaded it.
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { digest, nodeEngineDigest, sourceDigest } from "../../engine/source-digest.ts";

// From the project's root, not from this module, which the site's build bundles elsewhere.
const CHILD = "src/runtime/node/child.ts";
const MESSAGES = "src/runtime/node/messages.ts";
const BUNDLES = resolve(".generated/node-engine");

export interface BundledChild {
  readonly script: string;
  /** Node's flags for starting it. */
  readonly flags: readonly string[];
}

let child: BundledChild | undefined;

/** Snapshots are experimental, and Node 22 aborts on this one. A child without one is only slower. */
function trySnapshot(cwd: string): void {
  if (parseInt(process.versions.node) < 24) return;
  spawnSync(process.execPath, ["--build-snapshot", "child.cjs"], { cwd, env: {} });
}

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
  trySnapshot(draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another process may have made the same bundle meanwhile.
    if (!existsSync(folder)) throw error;
    rmSync(draft, { recursive: true });
  }
}

/** `child.ts`, bundled with the recorder and the packages. */
export function bundledChild(): BundledChild {
  if (child) return child;
  // Only the binary that wrote a snapshot can read it.
  const key = digest([process.execPath, nodeEngineDigest(), sourceDigest([CHILD, MESSAGES])]);
  const folder = join(BUNDLES, key);
  if (!existsSync(folder)) bundleInto(folder);
  const snapshot = join(folder, "snapshot.blob");
  const flags = existsSync(snapshot) ? ["--snapshot-blob", snapshot] : [];
  return (child = { script: join(folder, "child.cjs"), flags });
}
