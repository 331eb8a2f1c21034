import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { WHEELS } from "../toolchain.ts";

const SOURCES = "src/runtime/python";
/** Only the extensions that `interpreter.ts` links: the other packages have Python fallbacks. */
const WANTED =
  /\.(py|pem)$|\.dist-info\/(METADATA|licenses\/.*|LICENSE.*)$|^(msgpack|pydantic_core|uuid_utils|xxhash)\/.*\.so$/;

function filesIn(root: string, folder: string): [string, Uint8Array][] {
  return readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)))
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => WANTED.test(name))
    .sort()
    .map((name) => [name, readFileSync(path.join(root, name))]);
}

/** The wheels and `superstep` as one zip. It is compressed as a whole later, which packs tighter. */
export function packPackages(): Uint8Array {
  const files = [...filesIn(WHEELS, "."), ...filesIn(SOURCES, "superstep")];
  return zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2020, 0) });
}
