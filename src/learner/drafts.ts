import type { Program } from "../engine/program.ts";
import { ENTRY_FILES, type CodeLanguage } from "./code-language.ts";
import { keysStartingWith, readItem, writeItem, type StorageFailure } from "./storage.ts";

const FORMAT = "superstep-draft";
const VERSION = 1;

/** What is stored under a draft's key. An unreadable draft keeps its text, so it can be rescued. */
export type StoredDraft =
  | { readonly kind: "none" | "blocked" }
  | { readonly kind: "saved"; readonly program: Program }
  | { readonly kind: "damaged" | "newer"; readonly text: string };

export type DraftProblem = StorageFailure | "damaged" | "newer";

/** One key a draft, so that tabs on different lessons never write over each other. */
export function draftKey(id: string): string {
  return `superstep:draft:${id}`;
}

/** The id of an example's draft in a language. */
export function draftIdIn(language: CodeLanguage, id: string): string {
  return language === "python" ? `${id}.py` : id;
}

export function storedDraftIds(): string[] {
  const prefix = draftKey("");
  return keysStartingWith(prefix).map((key) => key.slice(prefix.length));
}

export function draftText(files: Program, savedAt: number): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, savedAt, files });
}

/** When the draft was last saved, or 0 where that is not known. */
export function draftSavedAt(id: string): number {
  const item = readItem(draftKey(id));
  if (item === "blocked" || item.text === null || parseDraft(item.text).kind !== "saved") return 0;
  const { savedAt } = JSON.parse(item.text) as Record<string, unknown>;
  return isTime(savedAt) ? savedAt : 0;
}

export function loadDraft(id: string): StoredDraft {
  const item = readItem(draftKey(id));
  if (item === "blocked") return { kind: "blocked" };
  return item.text === null ? { kind: "none" } : parseDraft(item.text);
}

/** Saves at once. A draft that cannot be read is left as it is until `discardDraft` is called. */
export function saveDraft(id: string, program: Program | undefined): DraftProblem | undefined {
  const { kind } = loadDraft(id);
  if (kind === "damaged" || kind === "newer") return kind;
  return writeItem(draftKey(id), program && draftText(program, Date.now()));
}

export function discardDraft(id: string): void {
  writeItem(draftKey(id), undefined);
}

function parseDraft(text: string): StoredDraft {
  try {
    const { format, version, files } = JSON.parse(text) as Record<string, unknown>;
    if (format === FORMAT && Number(version) > VERSION) return { kind: "newer", text };
    if (format === FORMAT && version === VERSION && isProgram(files)) {
      return { kind: "saved", program: files };
    }
  } catch {
    // Not JSON, or not an object: damaged like any other shape we do not know.
  }
  return { kind: "damaged", text };
}

export function isProgram(files: unknown): files is Program {
  return (
    typeof files === "object" &&
    files !== null &&
    Object.values(ENTRY_FILES).some((entry) => entry in files) &&
    Object.values(files).every((text) => typeof text === "string")
  );
}

/** Milliseconds since 1970. */
export function isTime(value: unknown): value is number {
  return typeof value === "number" && !Number.isNaN(new Date(value).getTime());
}
