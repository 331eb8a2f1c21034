/** Each mock interview has a key of its own, which holds its code too. */
import { announceProgress, onProgress } from "../marks.ts";
import { keysStartingWith, readItem, writeItem, type StorageFailure } from "../storage.ts";
import { trackUnsaved } from "../unsaved.ts";
import { mockSchema, type Mock } from "./mock.ts";

const FORMAT = "superstep-mock";
const VERSION = 1;
const PREFIX = "superstep:mock:";

/** What storage refused lasts as long as the page. */
const unsaved = new Map<string, Mock>();
trackUnsaved(() => unsaved.size > 0);
let problem: StorageFailure | undefined;

export function mockKey(id: string): string {
  return PREFIX + id;
}

export function mockText(mock: Mock): string {
  // The schema puts the fields in one order, so that equal records have equal text.
  return JSON.stringify({ format: FORMAT, version: VERSION, ...mockSchema.parse(mock) });
}

/** Nothing, too, if the record is damaged or from a newer version. It is then left as it is. */
export function loadMock(id: string): Mock | undefined {
  const item = readItem(mockKey(id));
  if (unsaved.has(id) || item === "blocked" || item.text === null) return unsaved.get(id);
  try {
    const { format, version, ...fields } = JSON.parse(item.text) as Record<string, unknown>;
    const known = format === FORMAT && version === VERSION && fields.id === id;
    return known ? mockSchema.safeParse(fields).data : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first, and the keys of those that cannot be read. */
export function allMocks(): { mocks: Mock[]; unreadable: string[] } {
  const stored = keysStartingWith(PREFIX).map((key) => key.slice(PREFIX.length));
  const found = [...new Set([...stored, ...unsaved.keys()])].map((id) => loadMock(id) ?? id);
  return {
    mocks: found
      .filter((mock) => typeof mock !== "string")
      .sort((a, b) => b.startedAt - a.startedAt),
    unreadable: found.filter((mock) => typeof mock === "string").map(mockKey),
  };
}

export function saveMock(mock: Mock): void {
  problem = writeItem(mockKey(mock.id), mockText(mock));
  if (problem) unsaved.set(mock.id, mock);
  else unsaved.delete(mock.id);
  announceProgress();
}

/** Reads and writes without a pause between, so that it changes what other tabs last saved. */
export function changeMock(id: string, change: (mock: Mock) => Mock): void {
  const before = loadMock(id);
  const after = before && change(before);
  if (!after || after === before) return;
  saveMock({ ...after, edits: Math.min(after.edits + 1, Number.MAX_SAFE_INTEGER) });
}

export function deleteMock(id: string): void {
  unsaved.delete(id);
  writeItem(mockKey(id), undefined);
  announceProgress();
}

/** Why the latest change was not saved. */
export function mockProblem(): StorageFailure | undefined {
  return problem;
}

/** Calls back when one may have changed, in any tab. Returns a function that stops. */
export function onMocks(listener: () => void): () => void {
  return onProgress(listener, PREFIX);
}
