import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { propertyRuns } from "../../../e2e/support/property-runs.ts";
import { draftIdIn, draftKey, draftText, loadDraft } from "../drafts.ts";
import { BLOCKED_STORAGE, FakeStorage } from "../fake-storage.ts";
import { markKey, readMark } from "../marks.ts";
import { loadProgram, storedProgramIds } from "../programs.ts";
import { exerciseProgress, visitedAt } from "../progress.ts";
import { LARGEST_FILE } from "../json-file.ts";
import { exportAll, importFile } from "./transfer.ts";

/** Never edit this file: learners hold files like it. */
const V1 = readFileSync(new URL("fixtures/export-v1.json", import.meta.url), "utf8");
const DRAFT = "lesson/reducers/main";
const THEIRS = { "main.ts": 'console.log("你好, reducers");\n' };
const MINE = { "main.ts": "// mine" };
let storage;

const take = (content) => importFile(new Blob([content]));
const freshStorage = () => vi.stubGlobal("localStorage", (storage = new FakeStorage()));

function edited(change) {
  const json = JSON.parse(V1);
  change(json);
  return JSON.stringify(json);
}

beforeEach(freshStorage);
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["as exported", V1],
  ["with a BOM", `\ufeff${V1}`],
  ["with CRLF", V1.replaceAll("\n", "\r\n")],
  ["padded to the limit", V1 + " ".repeat(LARGEST_FILE - Buffer.byteLength(V1))],
])("a version 1 file opens whole, %s", async (_, text) => {
  expect(await take(text)).toEqual({
    tally: [
      { name: "marks", count: 6 },
      { name: "drafts", count: 2 },
      { name: "programs", count: 1 },
    ],
    copies: [],
  });
  const exercise = "evidence-loop/01-poll-the-courier";
  expect(exerciseProgress(exercise)).toEqual({ solved: true, solutionSeen: true, hints: 2 });
  expect(readMark({ kind: "unaided", id: exercise })).toBe(1);
  expect(["evidence-loop", "reducers"].map(visitedAt)).toEqual([1767225600000, 1767229200000]);
  expect(loadDraft(DRAFT).program).toEqual(THEIRS);
  expect(loadDraft("playground/main").program).toEqual({ "main.ts": "// scratch\r\n" });
  const { id, ...program } = JSON.parse(V1).sections[2].entries[0];
  expect(loadProgram(id).saved).toEqual(program);
});

test("an export restores another browser exactly, with the drafts of both languages", async () => {
  await take(V1);
  storage.setItem(draftKey(draftIdIn("python", DRAFT)), draftText({ "main.py": "# mine" }, 1));
  const [original, { text }] = [storage.items, exportAll()];
  freshStorage();
  await take(text);
  expect(storage.items).toEqual(original);
});

test.each([
  ["older-here", 1, THEIRS, MINE, "reducers/main (1970-01-01 00:00 UTC)"],
  ["older-in-file", 2e12, MINE, THEIRS, "reducers/main (2026-01-01 01:01 UTC)"],
])(
  "of two drafts the older becomes a program, once: %s",
  async (reason, time, kept, copied, name) => {
    storage.setItem(draftKey(DRAFT), draftText(MINE, time));
    const { copies } = await take(V1);
    expect(copies).toMatchObject([{ reason, program: { name } }]);
    expect(loadDraft(DRAFT).program).toEqual(kept);
    expect(loadProgram(copies[0].program.id).saved.files).toEqual(copied);
    expect(await take(V1)).toEqual({ tally: [], copies: [] });
  },
);

test("an unreadable draft is neither exported nor overwritten, and both are said", async () => {
  storage.setItem(draftKey(DRAFT), "{broken");
  expect(exportAll()).toMatchObject({ tally: [], leftOut: 1 });
  expect((await take(V1)).copies).toMatchObject([
    { reason: "place-unreadable", program: { files: THEIRS } },
  ]);
  expect(storage.getItem(draftKey(DRAFT))).toBe("{broken");
});

test("a newer version's mark stops an import that would overwrite it", async () => {
  storage.setItem(
    markKey({ kind: "visited", id: "reducers" }),
    '{"format":"superstep-progress","version":2}',
  );
  expect(await take(V1)).toEqual({ cause: "stored-newer" });
  expect(storage.length).toBe(1);
});

test.each([
  [{ cause: "empty" }, "\ufeff\r\n"],
  [{ cause: "foreign" }, "name,age\n"],
  [{ cause: "foreign" }, '{"format":"superstep-trace","version":9}'],
  [{ cause: "foreign" }, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0])],
  [{ cause: "not-json" }, V1.slice(0, -40)],
  [{ cause: "encoding" }, Buffer.from(`\ufeff${V1}`, "utf16le")],
  [{ cause: "encoding" }, Buffer.from(V1.replace("你好", "café"), "latin1")],
  [{ cause: "newer", place: "version 2" }, '{"format":"superstep-export","version":2}'],
  [{ cause: "newer", place: "drafts 99" }, edited((file) => (file.sections[1].version = 99))],
  [
    { cause: "newer", place: "unheard-of 1" },
    edited((file) => (file.sections[2].name = "unheard-of")),
  ],
  [{ cause: "damaged", place: "version" }, edited((file) => (file.version = "1"))],
  [{ cause: "damaged", place: "sections" }, edited((file) => delete file.sections)],
  [{ cause: "damaged", place: "sections.0.name" }, V1.replace("marks", "**marks**")],
  [
    { cause: "damaged", place: "drafts.1.files" },
    edited((file) => (file.sections[1].entries[1].files = {})),
  ],
  [
    { cause: "damaged", place: "drafts.1.id" },
    edited((file) => (file.sections[1].entries[1].id = DRAFT)),
  ],
])("a file is refused whole: %j", async (refusal, content) => {
  expect(await take(content)).toEqual(refusal);
  expect(storage.length).toBe(0);
});

test("an oversized file is refused unread, and one that cannot be opened is named", async () => {
  const arrayBuffer = vi.fn().mockRejectedValue(new DOMException("gone", "NotFoundError"));
  expect(await importFile({ size: LARGEST_FILE + 1, arrayBuffer })).toEqual({ cause: "oversized" });
  expect(arrayBuffer).not.toHaveBeenCalled();
  expect(await importFile({ size: 1, arrayBuffer })).toEqual({ cause: "unopened" });
});

test("an export that is too large to import says so", () => {
  storage.setItem(draftKey(DRAFT), draftText({ "main.ts": "图".repeat(3_400_000) }, 1));
  expect(exportAll().oversized).toBe(true);
});

test("wherever storage fills up, an import changes nothing", async () => {
  storage.setItem(draftKey(DRAFT), draftText({ "main.ts": "long ".repeat(50) }, 1));
  const before = new Map(storage.items);
  let refusals = 0;
  for (storage.quota = storage.used; (await take(V1)).cause === "full"; storage.quota += 20) {
    expect(storage.items).toEqual(before);
    refusals++;
  }
  expect(refusals).toBeGreaterThan(50);
  expect(loadDraft(DRAFT).program).toEqual(THEIRS);
});

test("a tab closed after any write of an import has lost nothing, and the next import ends it", async () => {
  async function importUntilClosed(writes) {
    freshStorage();
    storage.setItem(draftKey(DRAFT), draftText(MINE, 1));
    const write = storage.setItem.bind(storage);
    const spy = vi.spyOn(storage, "setItem").mockImplementation((key, text) => {
      if (writes-- > 0) write(key, text);
    });
    await take(V1);
    const attempted = spy.mock.calls.length;
    spy.mockRestore();
    return attempted;
  }
  const total = await importUntilClosed(Infinity);
  const whole = storage.items;
  expect(total).toBe(10);
  for (let writes = 0; writes < total; writes++) {
    await importUntilClosed(writes);
    const copies = storedProgramIds().map((id) => loadProgram(id).saved.files);
    expect([loadDraft(DRAFT).program, ...copies]).toContainEqual(MINE);
    expect(exportAll().leftOut).toBe(0);
    await take(V1);
    expect(storage.items).toEqual(whole);
  }
});

test("blocked storage is named", async () => {
  vi.stubGlobal("localStorage", BLOCKED_STORAGE);
  expect(await take(V1)).toEqual({ cause: "blocked" });
  expect(exportAll()).toBe("blocked");
});

const slotsOf = (value) =>
  typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];

test("any content is either imported whole, or refused with a cause", async () => {
  const replaced = fc
    .tuple(fc.nat(), fc.option(fc.jsonValue(), { nil: undefined }))
    .map(([at, value]) =>
      edited((file) => {
        const slots = slotsOf(file);
        const [holder, key] = slots[at % slots.length];
        holder[key] = value;
      }),
    );
  const spliced = fc
    .tuple(fc.nat(V1.length), fc.nat(9), fc.string({ maxLength: 3 }))
    .map(([at, length, text]) => V1.slice(0, at) + text + V1.slice(at + length));
  const contents = fc.oneof(fc.json(), fc.uint8Array(), replaced, replaced, spliced);
  await fc.assert(
    fc.asyncProperty(contents, async (content) => {
      freshStorage();
      const result = await take(content);
      if (result.cause) {
        expect(result.cause).toMatch(/^(empty|foreign|encoding|not-json|damaged|newer)$/);
        expect(storage.length).toBe(0);
      } else {
        const entries = JSON.parse(content).sections.flatMap((section) => section.entries);
        expect(storage.length).toBe(entries.length);
        expect(exportAll()).toMatchObject({ tally: result.tally, leftOut: 0 });
      }
    }),
    propertyRuns(500),
  );
});
