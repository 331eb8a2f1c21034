/** Node's module hooks in the container: they compile the project and hand it the prebuilt engine. */
import "../async-context/install.ts";
import { existsSync, readFileSync, statSync } from "node:fs";
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import type { RecordedError } from "../../trace/events.ts";
import { syntaxErrorIn } from "../compile/compile.ts";
import type { Import } from "../compile/compiled.ts";
import { PREBUILT, prebuiltModule } from "../prebuilt-module.ts";
import { candidatePaths, isRelative, missingImport } from "../resolution.ts";
import { compileOwnModule } from "./compile-for-node.ts";
import { compilePackageModule } from "./compile-package.ts";

export interface HookData {
  /** The project folder's URL. */
  readonly root: string;
  /** The names that each prebuilt package exports. */
  readonly packages: Readonly<Record<string, readonly string[]>>;
}

let data: HookData;
const importsOf = new Map<string, readonly Import[]>();

const isOwn = (url = ""): boolean => url.startsWith(data.root) && !url.includes("/node_modules/");
const fileOf = (url: string): string => decodeURI(url.slice(data.root.length));
const isFile = (url: string): boolean =>
  existsSync(new URL(url)) && statSync(new URL(url)).isFile();

/** Hooks run on a thread of their own, and an error's class does not survive the way back. */
const described = (details: RecordedError): Error =>
  Object.assign(new Error(details.message), { name: details.name, code: details.code, details });

export const initialize: InitializeHook<HookData> = (given) => void (data = given);

export const resolve: ResolveHook = async (specifier, context, next) => {
  const { parentURL = "" } = context;
  // An installed package shares the traced engine, but may need its own version of anything else.
  const shared = isOwn(parentURL) || specifier.startsWith("@langchain/");
  if (shared && Object.hasOwn(data.packages, specifier)) {
    return { url: PREBUILT + specifier, shortCircuit: true };
  }
  if (!isOwn(parentURL)) return next(specifier, context);
  const url =
    isRelative(specifier) && candidatePaths(new URL(specifier, parentURL).href).find(isFile);
  try {
    return await next(url || specifier, context);
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_MODULE_NOT_FOUND") throw error;
    const line = importsOf.get(parentURL)?.find((taken) => taken.specifier === specifier)?.line;
    throw described(missingImport(specifier, line ? { file: fileOf(parentURL), line } : undefined));
  }
};

function ownModule(url: string): string {
  try {
    const { code, imports } = compileOwnModule(fileOf(url), readFileSync(new URL(url), "utf8"));
    importsOf.set(url, imports);
    return code;
  } catch (error) {
    throw described(syntaxErrorIn(fileOf(url), error));
  }
}

export const load: LoadHook = async (url, context, next) => {
  const module = { format: "module", shortCircuit: true };
  if (url.startsWith(PREBUILT)) {
    const name = url.slice(PREBUILT.length);
    return { ...module, source: prebuiltModule(name, data.packages[name] ?? []) };
  }
  if (isOwn(url) && /\.(m?[jt]s|json)$/.test(url)) return { ...module, source: ownModule(url) };
  const loaded = await next(url, context);
  if (loaded.format !== "module" || !loaded.source) return loaded;
  const source = Buffer.from(loaded.source as Uint8Array).toString();
  return { ...loaded, source: compilePackageModule(url, source) };
};
