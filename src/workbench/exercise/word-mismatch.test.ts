import { beforeAll, expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { SAMPLE_PROGRAM } from "../../runtime/sample-program.ts";
import {
  ANYTHING,
  containing,
  having,
  inAnyOrder,
  message,
  not,
  ofLength,
  UNSET,
} from "../../trace/checks/index.ts";
import { judge } from "../../trace/checks/judge.ts";
import { fold } from "../../trace/fold.ts";
import { formatValue } from "../../trace/format-value.ts";
import { inputsUsed } from "./inputs-used.ts";
import { wordMismatch } from "./word-mismatch.ts";
import { wordPattern } from "./word-pattern.ts";

let runs;
beforeAll(async () => {
  ({ runs } = fold((await recordProgram(SAMPLE_PROGRAM)).events));
});

const join = (pieces) => pieces.map(({ text }) => text).join("");

function worded(about, lang, run = runs[0]) {
  const mismatch = judge({ expect: [about] }, [run], ["hello"]);
  const { sentence, expected, actual } = wordMismatch(mismatch, lang);
  return [
    sentence,
    join(expected),
    actual.pieces ? join(actual.pieces) : formatValue(actual.value),
  ];
}

const PATH = "count → count → jump → inner → work ×2";
const WHOLE = "count > count > jump > inner > work, work";

test.for([
  [{ path: "count > jump" }, "another path at step 2", "count → jump", PATH],
  [{ path: "count" }, "went on to step 2", "count", PATH],
  [{ path: `${WHOLE} > more` }, "ended too soon", `${PATH} → more`, PATH],
  [{ outcome: "paused" }, "should have paused", "paused", "finished"],
  [{ outcome: "TypeError" }, "did not end as", "failed with TypeError", "finished"],
  [{ state: { note: "a" } }, "`note` is wrong at the end", '"a"', "not set"],
  [{ node: "count", state: { n: "1" } }, "`n` is wrong after step 1", '"1"', "1"],
  [{ node: "count", update: {} }, "`count` wrote", "{}", "{ n: 1 }"],
  [{ node: "work", input: [] }, "`work` was given", "[]", "[{ n: 2 }, { n: 0 }]"],
  [{ node: "count", via: "router", to: ["jump"] }, "router after `count`", '["jump"]', '["count"]'],
  [{ node: "count", via: "goto", to: ["jump"] }, "`goto`", '["jump"]', "[]"],
  [{ node: "inner", via: "send", to: ofLength(3) }, "`Send`", "has length 3", '["work", "work"]'],
  [{ node: "jump", retries: 2 }, "`jump` was retried", "2", "1"],
  [{ node: "inner", subgraphs: [] }, "subgraphs inside `inner`", "[]", '["deep"]'],
  [{ visits: { count: 3 } }, "`count` ran", "3 times", "twice"],
  [{ node: "nobody", update: {} }, "`nobody` did not run", "at least once", "never"],
  [{ result: { n: 3 } }, "wrong result", "{ n: 3 }", "{ n: 2 }"],
  [{ interrupts: [ANYTHING] }, "interrupts", "[‹any value›]", "[]"],
  [{ custom: [] }, "`custom`", "[]", "[0, 1]"],
  [{ call: { thread: "b" } }, "`thread_id`", '"b"', '"a"'],
  [
    { edge: { from: "count", to: "jump", kind: "fixed" } },
    "needs the fixed edge `count → jump`",
    "it is there",
    "it is not there",
  ],
  [
    { edge: { from: "__start__", to: "count" }, absent: true },
    "not have the edge `START → count`",
    "it is not there",
    "it is there",
  ],
  [{ runs: 2 }, "`invoke` or `stream`", "twice", "once"],
  [{ printed: containing("bye") }, "printed", 'contains "bye"', '["hello"]'],
])("%j is told in both languages", ([about, phrase, expected, actual]) => {
  const english = worded(about, "en");
  expect(english).toEqual([expect.stringContaining(phrase), expected, actual]);

  const [sentence, wanted, got] = worded(about, "zh");
  const code = (text) => text.match(/`.*?`/g)?.sort();
  expect(code(sentence)).toEqual(code(english[0]));
  expect(sentence.replace(/`.*?`/g, "")).toMatch(/^[^a-z]+。$/i);
  expect(wanted).not.toBe(got);
});

test("an unexpected error is told with its own message", () => {
  expect(worded({ runs: 1 }, "zh", runs[3])).toEqual([
    "这次运行报错了。",
    "正常结束",
    "抛出 RangeError: n is negative",
  ]);
});

test("matchers inside a value are put in words", () => {
  const pattern = having({ a: inAnyOrder(1, not(UNSET)), "b c": [message("ai", "hi")] });
  expect(join(wordPattern(pattern, "en"))).toBe(
    'has at least { a: ‹in any order, [1, ‹anything but ‹not set››]›, "b c": [‹ai message with { content: "hi" }›] }',
  );
});

test("the inputs shown are those up to the run at fault", () => {
  const script = [{ invoke: { n: 10 }, thread: "b" }, { resume: ["yes"] }, { invoke: { n: 1 } }];
  const verdict = { kind: "failed", runs: runs.slice(1), mismatch: { run: runs[2] } };
  expect(inputsUsed({ script }, verdict, "en")).toEqual([
    ["Input", { n: 10 }],
    ["Thread", "b"],
    ["Answer", "yes"],
  ]);
  expect(inputsUsed({ script }, { kind: "unchecked" }, "en")).toEqual([]);
});
