import type { Location, RecordedError } from "../trace/events.ts";

export function isRelative(specifier: string): boolean {
  return /^\.{0,2}\//.test(specifier);
}

/** Where an import may point, in order. Pasted code often has no extension, or `.js` for `.ts`. */
export function candidatePaths(path: string): string[] {
  return [path, path.replace(/(\.js)?$/, ".ts"), `${path}.js`, `${path}/index.ts`];
}

export function missingImport(specifier: string, location?: Location): RecordedError {
  return {
    name: "Error",
    message: `Cannot find ${isRelative(specifier) ? "module" : "package"} '${specifier}'`,
    code: "ERR_MODULE_NOT_FOUND",
    missingImport: specifier,
    ...(location && { location }),
  };
}
