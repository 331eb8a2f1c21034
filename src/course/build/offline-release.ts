import { hash } from "node:crypto";
import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import {
  isPythonFile,
  SUMMARY_FILE,
  WORKER_FILE,
  type Release,
  type StoredFile,
  type Summary,
} from "../offline/protocol.ts";

const WORKER_SOURCE = "src/course/offline/worker/main.ts";

const NOT_STORED = [
  // WebContainer cannot start without StackBlitz's servers.
  /^_astro\/(container-engine|webcontainer|terminal-screen)\./,
  // Pagefind's ready-made interfaces, which the site does not use.
  /^pagefind\/pagefind-(.*ui|highlight)\./,
  // For hosts and crawlers.
  /^(_headers|_redirects|CNAME|robots\.txt|sitemap\.xml)$/,
  /^_astro\/.*\.gz$/,
];

function describe(folder: string, file: string): StoredFile {
  const contents = readFileSync(join(folder, file));
  const path = file.replace(/(^|\/)index\.html$/, "$1");
  return { path, digest: hash("sha256", contents, "base64"), bytes: contents.length };
}

/** The files of a finished site that are stored for offline use, under an id that changes with any of them. */
export function listRelease(folder: string): Release {
  const files = globSync("**/*", { cwd: folder })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file !== WORKER_FILE && file !== SUMMARY_FILE)
    .filter((file) => !NOT_STORED.some((pattern) => pattern.test(file)))
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort()
    .map((file) => describe(folder, file));
  return { id: hash("sha256", JSON.stringify(files)).slice(0, 16), files };
}

/** Writes a finished site's summary and service worker. */
export async function writeOfflineRelease(folder: string): Promise<Release> {
  const { id, files } = listRelease(folder);
  const sizeOf = (part: readonly StoredFile[]): number =>
    part.reduce((sum, file) => sum + file.bytes, 0);
  const pythonBytes = sizeOf(files.filter(({ path }) => isPythonFile(path)));
  const summary: Summary = {
    format: "superstep-offline",
    version: 1,
    release: id,
    bytes: sizeOf(files) - pythonBytes,
    pythonBytes: pythonBytes || undefined,
  };
  writeFileSync(join(folder, SUMMARY_FILE), JSON.stringify(summary));

  const release = { id, files: [...files, describe(folder, SUMMARY_FILE)] };
  await build({
    entryPoints: [WORKER_SOURCE],
    outfile: join(folder, WORKER_FILE),
    bundle: true,
    minify: true,
    define: { BUILT_RELEASE: JSON.stringify(release), "process.env.NODE_ENV": '"production"' },
    logLevel: "error",
  });
  return release;
}
