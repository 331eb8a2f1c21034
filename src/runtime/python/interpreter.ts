import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error The package has no types for its Emscripten module.
import createModule from "pyodide/pyodide.asm.mjs";
import { toggleInitialData } from "./initial-data.ts";

const ARCHIVE = "/lib/packages.zip";
const SITE_PACKAGES = "/lib/python3.14/site-packages";
/** Python cannot import an extension from a zip, so these packages are unpacked. */
const WITH_EXTENSIONS = /^(msgpack|pydantic_core|uuid_utils|xxhash)\//;

interface Emscripten {
  readonly FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  readonly HEAP32: Int32Array;
  loadWebAssemblyModule(binary: Uint8Array, flags: object, path: string, scope: object): object;
  growMemory(bytes: number): void;
  newDSO(path: string, handle: undefined, exports: object): void;
  _emscripten_get_sbrk_ptr(): number;
}

/**
 * A snapshot holds memory, but neither files nor linked code. Linked before Python starts, and
 * always in this order, each extension has the same addresses when it is made and when restored.
 */
function installPackages(module: Emscripten, packages: Uint8Array): void {
  const write = (path: string, data: Uint8Array): void => {
    module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    module.FS.writeFile(path, data, { canOwn: true });
  };
  write(ARCHIVE, packages);
  const files = unzipSync(packages, { filter: ({ name }) => WITH_EXTENSIONS.test(name) });
  for (const [name, data] of Object.entries(files)) {
    const path = `${SITE_PACKAGES}/${name}`;
    const links = name.endsWith(".so");
    if (links) module.newDSO(path, undefined, module.loadWebAssemblyModule(data, {}, path, {}));
    // `dlopen` finds a linked file by name, yet would copy its bytes into the snapshot.
    write(path, links ? new Uint8Array(1) : data);
  }
}

/**
 * Starts Pyodide with a zip of packages on its path, in the same way for the build and the sandbox.
 * `onLinked` sees the static data as the WebAssembly files give it, before any of them has run.
 */
export async function startInterpreter(
  packages: Uint8Array,
  config: PyodideConfig,
  onLinked?: (initialData: Int32Array) => void,
): Promise<PyodideAPI> {
  const prepare = (module: Emscripten): void => {
    // Pyodide would copy the snapshot into a memory that is too small for it.
    if (config._loadSnapshot) module.growMemory((config._loadSnapshot as Uint8Array).length);
    installPackages(module, packages);
    const heapStart = module.HEAP32[module._emscripten_get_sbrk_ptr() / 4] ?? 0;
    onLinked?.(module.HEAP32.subarray(0, heapStart / 4));
  };
  const options = {
    ...config,
    _sysExecutable: "python",
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule: (settings: { preRun: unknown[] }): unknown =>
      createModule({
        ...settings,
        preRun: [...settings.preRun, prepare],
      }),
  };
  const pyodide = await loadPyodide(options as unknown as PyodideConfig);
  pyodide.runPython(`import sys\nif "${ARCHIVE}" not in sys.path: sys.path.append("${ARCHIVE}")`);
  return pyodide;
}

/** Starts Pyodide from the build's snapshot, which is used up. */
export function restoreInterpreter(
  packages: Uint8Array,
  config: PyodideConfig,
  snapshot: Uint8Array,
): Promise<PyodideAPI> {
  return startInterpreter(packages, { ...config, _loadSnapshot: snapshot }, (initialData) =>
    toggleInitialData(snapshot, initialData),
  );
}
