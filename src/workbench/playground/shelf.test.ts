import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CODE_CHOICE_KEY, chooseCode } from "../../learner/code-choice.ts";
import { programKey } from "../../learner/programs.ts";
import { Desk } from "../stores/desk.ts";
import { scriptedBench } from "../stores/scripted-bench.ts";
import { PYTHON_SCRATCH, Shelf } from "./shelf.ts";
import { pythonExample, Templates } from "./templates.ts";

let leave = () => {};
beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  leave();
  leave = () => {};
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A page load of the playground, over what earlier ones stored. */
async function visit(stored = new Map<string, string>()) {
  leave();
  const { bench } = await scriptedBench({ stored });
  Object.defineProperties(localStorage, {
    length: { get: () => stored.size },
    key: { value: (index) => [...stored.keys()][index] },
  });
  vi.stubGlobal("fetch", () => Promise.reject(new Error("offline")));
  const files = { loop: { "main.ts": "loop" } } as never;
  const python = { starter: { "main.py": "starter" }, loop: { "main.py": "python loop" } } as never;
  const scratch = new Desk("test", pythonExample(python, "starter", PYTHON_SCRATCH));
  scratch.draft.connect();
  bench.add(scratch);
  const shelf = new Shelf(bench, new Templates(bench.desk.value.example, files, python));
  leave = shelf.connect();
  return { shelf, stored };
}

const codeOf = ({ desk }) => desk.draft.program.value["main.ts"];
const nameOf = ({ store }) => store?.saved.value.name;

test("the next visit opens the last program as it was left, and lists the newest first", async () => {
  const { shelf, stored } = await visit();
  const first = shelf.create("Loop", "loop");
  vi.advanceTimersByTime(1);
  shelf.create("loop", "loop");
  shelf.open(first);
  first.desk.draft.edit("main.ts", "mine");

  const later = (await visit(stored)).shelf;
  expect(later.entries.value.map(nameOf)).toEqual(["loop 2", "Loop", undefined]);
  expect(codeOf(later.current.value)).toBe("mine");
});

test("a copy is edited apart from its original, and resets to the same template", async () => {
  const { shelf } = await visit();
  const original = shelf.create("Loop", "loop");
  original.desk.draft.edit("main.ts", "mine");
  const copy = shelf.duplicate(original, "Copy");
  expect(codeOf(copy)).toBe("mine");
  copy.desk.draft.reset();
  expect([original, copy].map(codeOf)).toEqual(["mine", "loop"]);
});

test("a deleted program comes back whole, under a free name", async () => {
  const { shelf, stored } = await visit();
  const entry = shelf.create("Loop", "loop") as Parameters<Shelf["delete"]>[0];
  entry.desk.draft.edit("main.ts", "mine");
  shelf.delete(entry);
  expect(shelf.current.value).toBe(shelf.scratch);
  expect(stored.has(entry.store.key)).toBe(false);

  shelf.create("Loop", "loop");
  shelf.restore(entry);
  expect(JSON.parse(stored.get(entry.store.key) ?? "")).toMatchObject({
    name: "Loop 2",
    files: { "main.ts": "mine" },
  });
});

test("naming the scratch program empties it only once the copy is stored", async () => {
  const { shelf } = await visit();
  shelf.scratch.desk.draft.edit("main.ts", "mine");
  const full = vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  shelf.rename(shelf.scratch, "Unsaved");
  expect(codeOf(shelf.scratch)).toBe("mine");

  full.mockRestore();
  shelf.rename(shelf.scratch, "Kept");
  expect([shelf.current.value, shelf.scratch].map(codeOf)).toEqual(["mine", "a"]);
});

test("a damaged program is listed, and an edit does not write over it", async () => {
  const { shelf, stored } = await visit(new Map([[programKey("x"), "{half"]]));
  const { draft } = shelf.entries.value[0].desk;
  draft.edit("main.ts", "new");
  expect(draft.problem.value).toBe("damaged");
  expect(stored.get(programKey("x"))).toBe("{half");
});

const lent = (name) => ({ name, program: { "main.ts": "theirs" }, fromLink: true });

test("a link's program is stored only once edited, and it and its copies stay untrusted", async () => {
  const { shelf, stored } = await visit();
  shelf.receive(lent("first"), "Link");
  const entry = shelf.receive(lent("second"), "Link");
  expect(shelf.entries.value.map(nameOf)).toEqual(["Link", undefined]);
  expect(stored.size).toBe(0);
  entry.desk.draft.edit("main.ts", "mine");

  const later = (await visit(stored)).shelf;
  const kept = later.current.value;
  expect([nameOf(kept), codeOf(kept), codeOf(later.scratch)]).toEqual(["Link", "mine", "a"]);
  const copy = later.duplicate(kept, "Copy");
  expect([kept.desk.trusted.value, copy.desk.trusted.value]).toEqual([false, false]);
});

test("receiving a program under the same id brings back the work on it", async () => {
  const { shelf, stored } = await visit();
  shelf.receive(lent("first"), "Task", "id").desk.draft.edit("main.ts", "mine");
  const later = (await visit(stored)).shelf;
  expect(codeOf(later.receive(lent("second"), "Task", "id"))).toBe("mine");
  expect(later.entries.value.map(nameOf)).toEqual(["Task", undefined]);
});

test("each language lists its own programs, and the next visit opens in the last language", async () => {
  const { shelf, stored } = await visit();
  const mine = shelf.create("Mine", "loop");
  shelf.chooseLanguage("python");
  shelf.current.value.desk.draft.edit("main.py", "scribble");
  const twin = shelf.create("Twin", "loop");
  expect(twin.desk.draft.program.value).toEqual({ "main.py": "python loop" });
  expect(shelf.entries.value.map(nameOf)).toEqual(["Twin", undefined]);
  shelf.chooseLanguage("typescript");
  expect(shelf.current.value).toBe(mine);
  expect(shelf.entries.value.map(nameOf)).toEqual(["Mine", undefined]);

  shelf.chooseLanguage("python");
  expect(nameOf((await visit(stored)).shelf.current.value)).toBe("Twin");
  shelf.delete(twin);
  const { desk } = (await visit(stored)).shelf.current.value;
  expect(desk.draft.program.value).toEqual({ "main.py": "scribble" });
});

test("a Python program kept from a link resets to its own code, not to the starter", async () => {
  const { shelf, stored } = await visit();
  const program = { "main.py": "theirs" };
  shelf.receive({ name: "link", program, fromLink: true }, "Link").desk.draft.save();
  const { desk } = (await visit(stored)).shelf.current.value;
  expect([desk.language, desk.example.program]).toEqual(["python", program]);
});

test("a choice made on another page opens that language's last program", async () => {
  const { shelf, stored } = await visit();
  shelf.create("Mine", "loop");
  shelf.chooseLanguage("python");
  shelf.create("Twin", "loop");
  expect(stored.get(CODE_CHOICE_KEY)).toBe("python");

  stored.set(CODE_CHOICE_KEY, "typescript");
  const later = (await visit(stored)).shelf;
  expect(nameOf(later.current.value)).toBe("Mine");
  chooseCode("python");
  expect(nameOf(later.current.value)).toBe("Twin");

  later.receive(lent("link"), "Link");
  expect([nameOf(later.current.value), stored.get(CODE_CHOICE_KEY)]).toEqual(["Link", "python"]);
});

test("with no choice stored, the program last open decides the language", async () => {
  const record = '{"format":"superstep-open-program","version":1,"id":"python"}';
  const { shelf, stored } = await visit(new Map([["superstep:open-program", record]]));
  expect([shelf.current.value.desk.language, stored.get(CODE_CHOICE_KEY)]).toEqual([
    "python",
    "python",
  ]);
});
