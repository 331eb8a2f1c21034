import * as fc from "fast-check";
import { deflateSync, Inflate, strToU8 } from "fflate";
import { expect, test, vi } from "vitest";
import { propertyRuns } from "../../../e2e/support/property-runs.ts";
import { seal } from "./envelope.ts";
import fixtures from "./fixtures/links-v1.json";
import { readLink, writeLink } from "./link.ts";

const files = { "main.ts": "" };
const sealed = (text) => seal(deflateSync(strToU8(text)));
const forged = (fields) =>
  sealed(JSON.stringify({ format: "superstep-share", version: 1, files, ...fields }));
const { fragment } = fixtures[1];
const whole = { fragment, shared: fixtures[1].shared };

test.each(fixtures)("a version 1 link with $name still opens", ({ fragment, shared }) => {
  expect(readLink(fragment)).toEqual({ fragment, shared });
});

test("any text comes back as it was, in a link of letters, digits and hyphens", async () => {
  const unit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
  const text = fc.string({ unit, size: "medium" });
  await fc.assert(
    fc.property(text, text, (code, input) => {
      const shared = { files: { "main.ts": code }, actions: [{ kind: "invoke", graph: 0, input }] };
      const link = writeLink(shared);
      expect(link.fragment).toMatch(/^#share-1-\d+-[\dA-Za-z]+$/);
      expect(readLink(link.fragment)).toEqual(link);
    }),
    propertyRuns(300),
  );
});

const encodeAll = (text) => text.replace(/[^#]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
const wrap = (joint) => (text) => text.replace(/.{7}/g, `$&${joint}`);

test.each([
  ["percent-encoding", encodeAll],
  ["percent-encoding twice", (text) => encodeAll(text).replaceAll("%", "%25")],
  ["a full stop and a bracket", (text) => `${text}).`],
  ["Chinese words after it", (text) => `${text}。请看`],
  ["a tracking parameter", (text) => `${text}?utm_source=chat-1`],
  ["wrapped lines", wrap("\r\n")],
  ["wrapped and quoted lines", wrap("\n> ")],
  ["soft line breaks", wrap("=\r\n")],
  ["zero-width spaces", wrap("\u200b")],
  ["hyphenation", (text) => `${text.slice(0, 70)}-\n${text.slice(70)}`],
])("a link survives %s", (_, mangle) => {
  expect(readLink(mangle(fragment))).toEqual(whole);
  const pasted = new URL(`http://localhost/${mangle(fragment).replace(/\r?\n/g, " ")}`);
  expect(readLink(pasted.hash)).toEqual(whole);
});

test("a link cut anywhere says that it is cut off", () => {
  for (let length = "#share".length; length < fragment.length; length++) {
    expect(readLink(fragment.slice(0, length))).toBe("cut-off");
    expect(readLink(`${fragment.slice(0, length)}…`)).toBe("cut-off");
  }
});

test("a link with any one character of its data changed says that it is damaged", () => {
  for (let at = fragment.lastIndexOf("-") + 1; at < fragment.length; at++) {
    const other = fragment[at] === "a" ? "b" : "a";
    expect(readLink(fragment.slice(0, at) + other + fragment.slice(at + 1))).toBe("damaged");
  }
  expect(readLink(fragment.toLowerCase())).toBe("damaged");
});

test("other fragments are not links, and a later version is named as such", () => {
  for (const other of ["", "#", "#content", "#shared-state", "#%"]) {
    expect(readLink(other)).toBeUndefined();
  }
  expect(readLink("#share-2-anything")).toBe("newer");
});

test("200 kB is made and opened, and one byte more is neither", async () => {
  const room = 200_000 - '{"format":"superstep-share","version":1,"files":{"main.ts":""}}'.length;
  const noise = await fc.sample(fc.integer({ min: 35, max: 91 }), { seed: 1, numRuns: room });
  const code = noise.map((each) => String.fromCharCode(each)).join("");
  const link = writeLink({ files: { "main.ts": code } });
  expect(readLink(link.fragment).shared.files["main.ts"]).toBe(code);
  const over = { files: { "main.ts": `${code.slice(2)}字` } };
  expect([writeLink(over), readLink(forged(over))]).toEqual(["too-large", "too-large"]);
});

test("inflating stops at the limit", () => {
  const bytes = deflateSync(new Uint8Array(20_000_000).fill(32), { level: 1 });
  const push = vi.spyOn(Inflate.prototype, "push");
  expect(readLink(seal(bytes))).toBe("too-large");
  const read = push.mock.calls.reduce((sum, [slice]) => sum + slice.length, 0);
  push.mockRestore();
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(bytes.length / 50);
});

const passing = { input: {}, outcome: "finished" };
const exercise = { task: "Do it", cases: [passing] };
const withCase = (fields) => ({ exercise: { ...exercise, cases: [{ ...passing, ...fields }] } });
const manyFiles = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`${i}.ts`, ""]));

test.each([
  ["an exercise's id", { exercise: { ...exercise, id: "reducers/01-add" } }, "invalid"],
  ["an address", { exercise: { ...exercise, onward: { href: "/elsewhere/" } } }, "invalid"],
  ["checks", { exercise: { ...exercise, checks: [] } }, "invalid"],
  ["no case", { exercise: { ...exercise, cases: [] } }, "invalid"],
  ["a matcher", withCase({ result: { $: "any-order", items: [] } }), "invalid"],
  ["a huge result", withCase({ result: "x".repeat(20_000) }), "too-large"],
  ["a deep input", withCase({ input: JSON.parse("[".repeat(999) + "]".repeat(999)) }), "invalid"],
  ["markup for the editor", { highlighted: { "main.ts": "<b>" } }, "invalid"],
  ["no entry file", { files: { "a.ts": "" } }, "invalid"],
  ["a file outside", { files: { ...files, "../a.ts": "" } }, "invalid"],
  ["an absolute path", { files: { ...files, "/a.ts": "" } }, "invalid"],
  ["a file named __proto__", { files: { ...files, ["__proto__"]: "" } }, "invalid"],
  ["21 files", { files: { ...files, ...manyFiles } }, "too-many-files"],
  ["another format", { format: "superstep-draft" }, "invalid"],
])("a link with %s is refused", (_, fields, problem) => {
  expect(readLink(forged({ exercise })).shared).toEqual({ files, exercise });
  expect(readLink(forged(fields))).toBe(problem);
});

test("whatever is in a fragment, the answer is a program or a named problem", async () => {
  const key = fc.constantFrom("files", "actions", "at", "exercise");
  const fragments = fc.oneof(
    fc.string({ unit: "binary" }).map((text) => `#share-${text}`),
    fc.uint8Array({ size: "medium" }).map(seal),
    fc.json().map(sealed),
    fc.dictionary(key, fc.jsonValue()).map(forged),
  );
  await fc.assert(
    fc.property(fragments, (each) => {
      const link = readLink(each);
      if (typeof link === "object") expect(link.shared.files).toEqual(files);
      else expect(["cut-off", "damaged", "invalid", "newer", "too-large"]).toContain(link);
    }),
    propertyRuns(3000),
  );
});
