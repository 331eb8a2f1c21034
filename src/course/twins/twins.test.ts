import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fold } from "../../trace/fold.ts";
import { writeTrace } from "./committed-trace.ts";
import { differencesBetween } from "./differences-between.ts";
import { passageIn, twinInlineCode, twinMarkup } from "./markup.ts";
import { twinOf } from "./twin.ts";

const LESSON = "content/lessons/3-branches-and-loops/11-evidence-loop";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "twins-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  writeTrace(join(folder, "main.py"), { "main.py": "print(1)\n" }, []);
  return join(folder, "main.ts");
}

test("a trace outlives a change of regions or line endings, but not of code", () => {
  const marked = folderWith({ "main.py": "# region all\r\nprint(1)\r\n# endregion\r\n" });
  expect(twinOf(marked).program).toEqual({ "main.py": "print(1)\n" });
  expect(() => twinOf(folderWith({ "main.py": "print(2)\n" }))).toThrow("npm run record");
  expect(twinOf(folderWith({}))).toBeUndefined();
});

test.each([
  ["main: { in: [ending], en: Why. }", "zh"],
  ["mian: { in: [ending], en: Why., zh: 因为。 }", "there is no mian.py"],
])("a faulty declaration is refused: %s", (yaml, reason) => {
  const file = folderWith({ "main.py": "print(1)\n", "differences.yaml": yaml });
  expect(() => twinOf(file)).toThrow(reason);
});

test("a changed value, step or ending is found, and nothing else", () => {
  const { trace, recording } = twinOf(`${LESSON}/main.ts`);
  const edited = (from, to) =>
    Object.keys(
      differencesBetween(
        trace,
        fold(JSON.parse(JSON.stringify(recording.events).replaceAll(from, to))),
      ),
    );
  expect(edited("nothing", "")).toEqual([]);
  expect(edited('"exhausted"', '"spent"')).toEqual(["key status"]);
  expect(edited('"check"', '"judge"')).toEqual(["run 1 steps", "run 2 steps"]);
  const failing = twinOf(`${LESSON}/mistake.ts`).trace;
  expect(differencesBetween(trace, failing)).toMatchObject({
    ending: ["finished", "failed"],
    "run 1 outcome": ["finished", "GraphRecursionError"],
  });
});

test("markup is doubled only where the languages differ", () => {
  expect(twinMarkup({ typescript: "1", python: "1" }, "span")).toBe("1");
  expect(twinMarkup({ typescript: "null", python: "None" }, "span")).toMatch(
    /"typescript">null<.*"python"[^>]*>None</,
  );
  expect(twinInlineCode("<code>a ~~ b</code> <code>~~c</code>")).toBe(
    '<code data-code="typescript">a</code><code data-code="python">b</code> <code>~~c</code>',
  );
  expect(passageIn("python", "a <code>dict</code>")).toMatch(/^<span/);
  expect(passageIn("python", "<p>A dict.</p>")).toMatch(/^<div/);
});
