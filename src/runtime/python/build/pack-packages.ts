import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync, zipSync } from "fflate";
import { WHEELS } from "../toolchain.ts";
import { isLeftOut } from "./left-out.ts";

const SOURCES = "src/runtime/python";
/** Only the extensions that `interpreter.ts` links: the other packages have Python fallbacks. */
const WANTED =
  /\.py$|\.dist-info\/(METADATA|licenses\/.*|LICENSE.*)$|^(msgpack|pydantic_core|uuid_utils|xxhash)\/.*\.so$/;
/** `requests` looks for this file when it is imported. With no network, it needs no certificate. */
const NO_CERTIFICATES: File = ["certifi/cacert.pem", new Uint8Array()];

type File = [name: string, data: Uint8Array];

function filesIn(root: string, folder: string): File[] {
  return readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)))
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => WANTED.test(name) && !isLeftOut(name))
    .sort()
    .map((name) => [name, readFileSync(path.join(root, name))]);
}

/** It is compressed as a whole later, which packs tighter. */
function zip(files: File[]): Uint8Array {
  return zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2020, 0) });
}

/** The wheels and `superstep` as one zip. */
export function packPackages(): Uint8Array {
  return zip([...filesIn(WHEELS, "."), NO_CERTIFICATES, ...filesIn(SOURCES, "superstep")]);
}

/** Pyodide compresses each file by itself. */
export function packStandardLibrary(original: Uint8Array): Uint8Array {
  return zip(Object.entries(unzipSync(original)));
}
