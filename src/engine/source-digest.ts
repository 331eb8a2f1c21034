import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";

const SOURCES = [
  "src/engine/**/*.ts",
  "src/trace/{events,is-value,limits,names,patch,recording,value}.ts",
];

export function digest(parts: readonly string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** Changes whenever the engine does: the key for whatever the build caches of its work. */
export function engineDigest(): string {
  const sources = globSync(SOURCES).filter((path) => !path.endsWith(".test.ts"));
  const texts = ["package-lock.json", ...sources.sort()].map((path) => readFileSync(path, "utf8"));
  return digest([process.version, ...texts]);
}
