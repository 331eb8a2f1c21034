import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error The package has no types for its Emscripten module.
import createModule from "pyodide/pyodide.asm.mjs";

const ARCHIVE = "/lib/packages.zip";
const SITE_PACKAGES = "/lib/python3.14/site-packages";
/** Python cannot import an extension from a zip, so these packages are unpacked. */
const WITH_EXTENSIONS = /^(msgpack|pydantic_core|uuid_utils|xxhash)\//;

interface Emscripten {
  readonly FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  loadWebAssemblyModule(binary: Uint8Array, flags: object, path: string, scope: object): object;
  growMemory(bytes: number): void;
  newDSO(path: string, handle: undefined, exports: object): void;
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

/** Starts Pyodide with a zip of packages on its path, in the same way for the build and the sandbox. */
export async function startInterpreter(
  packages: Uint8Array,
  config: PyodideConfig,
  snapshot?: Uint8Array,
): Promise<PyodideAPI> {
  const prepare = (module: Emscripten): void => {
    // Pyodide would copy the snapshot into a memory that is too small for it.
    if (snapshot) module.growMemory(snapshot.length);
    installPackages(module, packages);
  };
  const options = {
    ...config,
    _loadSnapshot: snapshot,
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
