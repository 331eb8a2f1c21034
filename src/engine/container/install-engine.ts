import Module, { register } from "node:module";
import { pathToFileURL } from "node:url";
import type { RecordedError } from "../../trace/events.ts";
import { ProgramError } from "../errors.ts";
import { PACKAGES } from "../packages.ts";
import type { Exports } from "../perform-request.ts";
import type { HookData } from "./hooks.ts";
import { HOOKS_SCRIPT, LOOP_GUARD, PACKAGE_TABLE } from "./layout.ts";

export const PROJECT_ROOT = pathToFileURL(`${process.cwd()}/`).href;

/** Makes this process's imports go through the hooks. `onLoop` is called on each turn of a loop. */
export function installEngine(onLoop: () => void): void {
  Object.assign(globalThis, { [PACKAGE_TABLE]: PACKAGES, [LOOP_GUARD]: onLoop });
  const names = [...PACKAGES].map(([name, exports]) => [name, Object.keys(exports)]);
  const data: HookData = { root: PROJECT_ROOT, packages: Object.fromEntries(names) };
  register(PROJECT_ROOT + HOOKS_SCRIPT, { data });

  // The hooks do not see `require`.
  const { require } = Module.prototype;
  Module.prototype.require = function (this: Module, id: string): unknown {
    return (id.startsWith("@langchain/") && PACKAGES.get(id)) || require.call(this, id);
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
