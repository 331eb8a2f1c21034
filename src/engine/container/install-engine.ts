import Module, { register } from "node:module";
import { pathToFileURL } from "node:url";
import type { RecordedError } from "../../trace/events.ts";
import { ProgramError } from "../errors.ts";
import { PACKAGES } from "../packages.ts";
import type { Exports } from "../perform-request.ts";
import { compilePackageModule } from "./compile-package.ts";
import type { HookData } from "./hooks.ts";
import { HOOKS_SCRIPT, LOOP_GUARD, PACKAGE_TABLE, SHARE_EXPORTS } from "./layout.ts";

export const PROJECT_ROOT = pathToFileURL(`${process.cwd()}/`).href;

/** The entry file's exports, from the moment it starts to run. */
export const earlyExports: Exports = {};

interface Compiler {
  _compile(source: string, path: string, ...rest: unknown[]): unknown;
}

/** Makes this process's imports go through the hooks. `onLoop` is called on each turn of a loop. */
export function installEngine(onLoop: () => void): void {
  Object.assign(globalThis, {
    [PACKAGE_TABLE]: PACKAGES,
    [LOOP_GUARD]: onLoop,
    [SHARE_EXPORTS]: (exports: Exports) => Reflect.setPrototypeOf(earlyExports, exports),
  });
  const names = [...PACKAGES].map(([name, exports]) => [name, Object.keys(exports)]);
  const data: HookData = { root: PROJECT_ROOT, packages: Object.fromEntries(names) };
  register(PROJECT_ROOT + HOOKS_SCRIPT, { data });

  // The hooks do not see `require`.
  const { require } = Module.prototype;
  Module.prototype.require = function (this: Module, id: string): unknown {
    return (id.startsWith("@langchain/") && PACKAGES.get(id)) || require.call(this, id);
  };
  const compiler = Module.prototype as unknown as Compiler;
  const { _compile: compile } = compiler;
  compiler._compile = function (source, path, ...rest): unknown {
    return compile.call(this, compilePackageModule(path, source), path, ...rest);
  };
}

export async function importProjectFile(path: string): Promise<Exports> {
  try {
    return (await import(PROJECT_ROOT + path)) as Exports;
  } catch (error) {
    const { code, details } = (error ?? {}) as { code?: string; details?: RecordedError };
    const fromHooks = details?.message && (details.location || code === "ERR_MODULE_NOT_FOUND");
    throw fromHooks ? new ProgramError(details.message, details) : error;
  }
}
