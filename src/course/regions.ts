import { unknown } from "./content-error.ts";

/** A program as the learner sees it, and the named stretches of it that prose may quote. */
export interface MarkedSource {
  readonly code: string;
  /** Indexes of lines in `code`; `end` is exclusive. */
  readonly regions: ReadonlyMap<string, { readonly start: number; readonly end: number }>;
}

/** `// #region name` in TypeScript, and `# region name` in Python. */
const MARKER = /^\s*(?:\/\/\s*#|#\s*)(region|endregion)\b\s*(.*?)\s*$/;

export function readRegions(source: string): MarkedSource {
  const lines: string[] = [];
  const regions = new Map<string, { start: number; end: number }>();
  const open: string[] = [];
  for (const [index, line] of source.split(/\r?\n/).entries()) {
    const [, marker, name = ""] = MARKER.exec(line) ?? [];
    if (!marker) {
      lines.push(line);
    } else if (marker === "region") {
      if (!name) throw new Error(`the #region on line ${index + 1} has no name`);
      if (regions.has(name)) throw new Error(`region "${name}" is marked twice`);
      regions.set(name, { start: lines.length, end: lines.length });
      open.push(name);
    } else {
      const region = regions.get(open.pop() ?? "");
      if (!region) throw new Error(`the #endregion on line ${index + 1} closes no region`);
      region.end = lines.length;
    }
  }
  if (open.length) throw new Error(`region "${open.at(-1)}" has no #endregion`);
  return { code: lines.join("\n"), regions };
}

/** A region's code, less its common indent and the blank lines around it. */
export function regionCode({ code, regions }: MarkedSource, name: string): string {
  const region = regions.get(name);
  if (!region) throw new Error(unknown("region", name, regions.keys()));
  const lines = code.split("\n").slice(region.start, region.end);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  if (indent === Infinity) throw new Error(`region "${name}" is empty`);
  return lines
    .map((line) => line.slice(indent))
    .join("\n")
    .replace(/^\n+|\s+$/g, "");
}

export function withoutImports(code: string): string {
  return code.replace(/^import [^;]*;/gm, "").trim();
}

export function withoutPythonImports(code: string): string {
  return code.replace(/^(?:from \S+ )?import (?:\([^)]*\)|.*)/gm, "").trim();
}
