import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { ASSETS, type Asset } from "../messages.ts";
import { makeSnapshot, PYODIDE } from "./make-snapshot.ts";

/** Writes all that a worker is handed. Gzipped here, since few hosts compress a binary file. */
export async function makeAssets(
  folder: string,
  worker: string,
  packages: Uint8Array,
): Promise<void> {
  const contents: Record<Asset, string | Uint8Array> = {
    worker,
    wasm: readFileSync(path.join(PYODIDE, "pyodide.asm.wasm")),
    stdlib: readFileSync(path.join(PYODIDE, "python_stdlib.zip")),
    packages,
    snapshot: await makeSnapshot(packages),
  };
  mkdirSync(folder, { recursive: true });
  const write = async (asset: Asset): Promise<void> =>
    writeFileSync(path.join(folder, `python-${asset}.bin`), await promisify(gzip)(contents[asset]));
  await Promise.all(ASSETS.map(write));
}
