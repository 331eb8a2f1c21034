import type { Program } from "../engine/program.ts";
import { isProgram, isTime, type DraftProblem } from "./drafts.ts";
import { keysStartingWith, readItem, writeItem, type StorageFailure } from "./storage.ts";

const FORMAT = "superstep-program";
const VERSION = 1;
const PREFIX = "superstep:program:";

/** One of the playground's named programs. */
export interface SavedProgram {
  readonly name: string;
  /** What it started from, and what Reset goes back to. */
  readonly template: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly files: Program;
}

/** What is stored under a program's key. An unreadable one keeps its text, so it can be rescued. */
export type StoredProgram =
  | { readonly kind: "none" | "blocked" }
  | { readonly kind: "saved"; readonly saved: SavedProgram }
  | { readonly kind: "damaged" | "newer"; readonly text: string };

/** One key a program, so that tabs on different programs never write over each other. */
export function programKey(id: string): string {
  return PREFIX + id;
}

export function programText({ name, template, createdAt, updatedAt, files }: SavedProgram): string {
  const saved = { name, template, createdAt, updatedAt, files };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...saved });
}

export function storedProgramIds(): string[] {
  return keysStartingWith(PREFIX).map((key) => key.slice(PREFIX.length));
}

export function loadProgram(id: string): StoredProgram {
  const item = readItem(programKey(id));
  if (item === "blocked") return { kind: "blocked" };
  return item.text === null ? { kind: "none" } : parseProgram(item.text);
}

/** A program that cannot be read is left as it is until it is removed. */
export function saveProgram(id: string, saved: SavedProgram): DraftProblem | undefined {
  const { kind } = loadProgram(id);
  if (kind === "damaged" || kind === "newer") return kind;
  return writeItem(programKey(id), programText(saved));
}

export function removeProgram(id: string): StorageFailure | undefined {
  return writeItem(programKey(id), undefined);
}

function parseProgram(text: string): StoredProgram {
  try {
    const { format, version, name, template, createdAt, updatedAt, files } = JSON.parse(
      text,
    ) as Record<string, unknown>;
    if (format === FORMAT && Number(version) > VERSION) return { kind: "newer", text };
    const known = format === FORMAT && version === VERSION;
    const named = typeof name === "string" && typeof template === "string";
    if (known && named && isTime(createdAt) && isTime(updatedAt) && isProgram(files)) {
      return { kind: "saved", saved: { name, template, createdAt, updatedAt, files } };
    }
  } catch {
    // Not JSON, or not an object: damaged like any other shape we do not know.
  }
  return { kind: "damaged", text };
}
