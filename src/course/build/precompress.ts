import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Writes a `.gz` beside each script and stylesheet, so that a server need not compress it on request. */
export async function precompress(folder: string): Promise<void> {
  const files = globSync("_astro/*.{js,css}", { cwd: folder }).map((file) => join(folder, file));
  const write = async (file: string): Promise<void> =>
    writeFileSync(`${file}.gz`, await promisify(gzip)(readFileSync(file)));
  await Promise.all(files.map(write));
}
