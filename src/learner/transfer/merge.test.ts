import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MARK_KINDS } from "../marks.ts";
import { fileText, parseFile } from "./file-format.ts";
import { mergeItems } from "./merge.ts";
import { keyOf, textOf } from "./section.ts";
import { drafts } from "./sections/drafts.ts";
import { marks } from "./sections/marks.ts";
import { mocks } from "./sections/mocks.ts";
import { programs } from "./sections/programs.ts";
import { reviews } from "./sections/reviews.ts";

// Few ids, times and texts, so that conflicts and ties are common.
const id = fc.constantFrom("a", "b", "__proto__");
const time = fc.integer({ min: 1, max: 3 });
const code = fc.constantFrom("", "x", "你好\r\n", "\ud800");
const files = fc.record({ "main.ts": code, "b.ts": code }, { requiredKeys: ["main.ts"] });
const rating = fc.record({ at: time, grade: fc.constantFrom("again", "good"), due: time });
const turn = fc.record({
  question: id,
  reply: fc.array(code, { maxLength: 1 }),
  files: fc.option(files, { nil: undefined }),
  notes: code,
  submitted: fc.boolean(),
  followUpNotes: fc.constant([]),
  ticked: fc.constant([]),
});
const sitting = { minutes: fc.constant(15), position: fc.constant(0), turns: fc.tuple(turn) };
const itemOf = (section, fields) => fc.record(fields).map((entry) => ({ section, entry }));
const browser = fc.uniqueArray(
  fc.oneof(
    itemOf(marks, { kind: fc.constantFrom(...MARK_KINDS), id, value: time }),
    itemOf(mocks, { id, startedAt: time, edits: time, ...sitting }),
    itemOf(drafts, { id, savedAt: time, files }),
    itemOf(programs, { id, name: id, template: id, createdAt: time, updatedAt: time, files }),
    itemOf(reviews, { id, ratings: fc.array(rating, { maxLength: 3 }), broughtBackAt: time }),
  ),
  { selector: keyOf },
);

const merge = (here, inFile) => [...mergeItems(here, inFile).items.values()];
const stored = (items) => Object.fromEntries(items.map((item) => [keyOf(item), textOf(item)]));
const codeIn = (items) =>
  new Set(
    items.flatMap(({ section, entry }) => {
      const files = section.asProgram?.(entry).files;
      if (!files) return [];
      // A mock interview has a folder for each question, and is whole if each of its files is kept.
      const isMock = section === mocks || entry.name?.startsWith("interview/mock");
      return (isMock ? Object.entries(files).filter(([path]) => path.includes("/")) : [files]).map(
        (each) => JSON.stringify(each),
      );
    }),
  );
const rank = ({ entry }) =>
  entry.edits ?? entry.value ?? entry.savedAt ?? entry.updatedAt ?? entry.broughtBackAt;
const ratingsIn = (items) =>
  new Set(
    items.flatMap(({ entry }) =>
      (entry.ratings ?? []).map(({ at, grade, due }) => [entry.id, at, grade, due].join()),
    ),
  );

test("merging again changes nothing", async () => {
  await fc.assert(
    fc.property(browser, browser, (a, b) => {
      const both = merge(a, b);
      for (const again of [a, b, both]) expect(stored(merge(both, again))).toEqual(stored(both));
    }),
  );
});

test("two browsers that import each other's file end up alike", async () => {
  await fc.assert(
    fc.property(browser, browser, (a, b) => {
      expect(stored(merge(a, b))).toEqual(stored(merge(b, a)));
    }),
  );
});

test("in any order, each place gets its newest version and no code or rating is lost", async () => {
  await fc.assert(
    fc.property(browser, browser, browser, (a, b, c) => {
      const [one, other] = [merge(merge(a, b), c), merge(a, merge(c, b))];
      const all = [...a, ...b, ...c];
      for (const item of all) {
        expect(stored(one)[keyOf(item)]).toBe(stored(other)[keyOf(item)]);
        expect(rank(one.find((kept) => keyOf(kept) === keyOf(item)))).toBeGreaterThanOrEqual(
          rank(item),
        );
      }
      expect(codeIn(one)).toEqual(codeIn(all));
      expect(ratingsIn(one)).toEqual(ratingsIn(all));
      expect(codeIn(other)).toEqual(codeIn(all));
    }),
  );
});

test("whatever a merge makes survives a file", async () => {
  await fc.assert(
    fc.property(browser, browser, (a, b) => {
      const both = merge(a, b);
      expect(stored(parseFile(Buffer.from(fileText(both, new Date()))))).toEqual(stored(both));
    }),
  );
});

test("a copy that was edited is not overwritten by the next import", () => {
  const draft = (savedAt, text) => ({
    section: drafts,
    entry: { id: "a", savedAt, files: { "main.ts": text } },
  });
  const [kept, copy] = merge([draft(2, "new")], [draft(1, "old")]);
  const edited = {
    ...copy,
    entry: { ...copy.entry, updatedAt: 3, files: { "main.ts": "edited" } },
  };
  const again = merge([kept, edited], [draft(1, "old")]);
  expect(again.map(({ entry }) => entry.files["main.ts"])).toEqual(["new", "edited", "old"]);
});
