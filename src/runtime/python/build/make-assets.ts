import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { ASSETS, type Asset } from "../messages.ts";
import { makeSnapshot, PYODIDE } from "./make-snapshot.ts";
import { packStandardLibrary } from "./pack-packages.ts";

/** Writes all that a worker is handed. Gzipped here, since few hosts compress a binary file. */
export async function makeAssets(
  folder: string,
  worker: string,
  packages: Uint8Array,
): Promise<void> {
  const contents: Record<Asset, string | Uint8Array> = {
    worker,
    wasm: readFileSync(path.join(PYODIDE, "pyodide.asm.wasm")),
    stdlib: packStandardLibrary(readFileSync(path.join(PYODIDE, "python_stdlib.zip"))),
    packages,
    snapshot: await makeSnapshot(packages),
  };
  mkdirSync(folder, { recursive: true });
  let totalBytes = 0;
  const write = async (asset: Asset): Promise<void> => {
    const bytes = await promisify(gzip)(contents[asset]);
    writeFileSync(path.join(folder, `python-${asset}.bin`), bytes);
    totalBytes += bytes.length;
  };
  await Promise.all(ASSETS.map(write));
  writeFileSync(path.join(folder, "total-bytes.json"), String(totalBytes));
}
