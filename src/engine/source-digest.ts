import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";

const SOURCES = [
  "src/engine/**/*.ts",
  "src/trace/{events,is-value,limits,names,patch,recording,value}.ts",
];
const BROWSER_ONLY = "src/engine/{async-context,bundle,compile,sandbox}/**";

export function digest(parts: readonly string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** Changes with Node, the packages or the files that match: a key for what the build caches. */
export function sourceDigest(patterns: readonly string[], exclude: string[] = []): string {
  const sources = globSync([...patterns], { exclude: ["**/*.test.ts", ...exclude] });
  const texts = ["package-lock.json", ...sources.sort()].map((path) => readFileSync(path, "utf8"));
  return digest([process.version, ...texts]);
}

export function engineDigest(): string {
  return sourceDigest(SOURCES);
}

/** Only the part of the engine that runs under Node, on which recordings depend. */
export function nodeEngineDigest(): string {
  return sourceDigest(SOURCES, [BROWSER_ONLY]);
}
