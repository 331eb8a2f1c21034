import { testCases } from "./cases.ts";

testCases([
  [
    "an uneven join is reported once, and not the node after it",
    `await run(make({ a: idle, b: idle, c: idle, j: idle, k: idle }, ">a >b b>c a>j c>j j>k"))`,
    ["join-ran-twice j"],
    { first: ["a"], second: ["c"] },
  ],
  [
    "an even join in a loop is sound",
    `await run(make({ f: next, a: idle, b: idle, j: idle }, ">f f>a f>b a>j b>j").addConditionalEdges("j", (s) => s.count < 3 ? "f" : END))`,
    [],
  ],
  [
    "a list edge in a loop is sound",
    `await run(make({ f: next, a: idle, b: idle, c: idle, j: idle }, ">f f>a f>b b>c a+c>j").addConditionalEdges("j", (s) => s.count < 3 ? "f" : END))`,
    [],
  ],
  [
    "a loop may reach a node by another branch each turn",
    `await run(make({ f: next, a: idle, b: idle, j: idle }, ">f a>j b>j").addConditionalEdges("f", (s) => s.count % 2 ? "a" : "b").addConditionalEdges("j", (s) => s.count < 3 ? "f" : END))`,
    [],
  ],
  [
    "a side node called from each stage is a note",
    `await run(make({ a: idle, b: idle, audit: idle }, ">a a>b a>audit b>audit"))`,
    ["note join-ran-twice audit"],
  ],
  [
    "a deferred join is sound",
    `await run(make({ a: idle, b: idle, c: idle, j: [idle, { defer: true }] }, ">a >b b>c a>j c>j"))`,
    [],
  ],
  [
    "a join that is only paused is not lost",
    `await make({ a: idle, b: idle, c: () => interrupt("?"), j: idle }, ">a >b b>c a+c>j").compile(saved()).invoke({}, thread)`,
    [],
  ],
  [
    "one of two list edges is enough",
    `await run(make({ a: idle, b: idle, c: idle, j: idle }, ">a a+b>j a+c>j").addConditionalEdges(START, () => "b"))`,
    [],
  ],
  [
    "goto END does not cancel an edge",
    `await run(make({ a: go(END), b: idle }, ">a a>b"))`,
    ["goto-plus-edge a"],
    { edge: ["b"] },
  ],
  [
    "goto does not cancel a router",
    `await run(make({ a: go("b"), b: idle, c: idle }).addConditionalEdges("a", () => "c"))`,
    ["goto-plus-edge a"],
  ],
  [
    "the join that a stray edge causes is the same mistake",
    `await run(make({ a: go("b"), b: idle, c: idle }, ">a a>c b>c"))`,
    ["goto-plus-edge a"],
  ],
  [
    "a subgraph's goto does not cancel its parent's edge",
    `const sub = make({ s: () => new Command({ graph: Command.PARENT, goto: "b" }) }, ">s").compile();
    await run(make({ a: [sub, { ends: ["b"] }], b: idle, c: idle }, ">a a>c"))`,
    ["goto-plus-edge a"],
  ],
  [
    "goto may agree with the edge, or stand beside one to END",
    `await run(make({ a: go("b"), b: go("c"), c: idle }, ">a a>b b>"))`,
    [],
  ],
  [
    "a goto to no node is reported",
    `await run(make({ a: go("reveiw", ["review"]), review: idle }))`,
    ["unknown-destination a"],
    { nearest: "review" },
  ],
  [
    "a parent's node needs Command.PARENT",
    `await run(make({ a: make({ s: go("b", []) }, ">s").compile(), b: idle }, ">a a>b"))`,
    ["unknown-destination s"],
    { inParent: true },
  ],
  [
    "the word END is not END",
    `await run(make({ a: idle }).addConditionalEdges("a", () => "END"))`,
    ["unknown-destination a"],
    { nearest: "__end__" },
  ],
  [
    "an empty fan-out with no map skips the gatherer",
    `await run(make({ a: idle, w: idle, sum: idle }, ">a w>sum").addConditionalEdges("a", () => []))`,
    ["empty-fan-out a"],
    { skipped: ["sum"] },
  ],
  [
    "a work loop may end on an empty list",
    `await run(make({ a: next, w: idle }, ">a w>a").addConditionalEdges("a", (s) => s.count < 2 ? [new Send("w", {})] : [], ["w"]))`,
    ["note empty-fan-out a"],
  ],
  [
    "an empty goto is a note",
    `await run(make({ a: go([], ["w"]), w: idle, sum: idle }, ">a w>sum"))`,
    ["note empty-fan-out a"],
  ],
  [
    "a limit in snake_case is ignored",
    `await run(make({ a: idle }), {}, { recursion_limit: 5 })`,
    ["limit-misplaced START"],
    { key: "recursion_limit", limit: 25 },
  ],
  [
    "a limit given to compile is ignored",
    `await make({ a: idle }).compile({ recursionLimit: 5 }).invoke({})`,
    ["limit-misplaced START"],
    { place: "compile" },
  ],
  [
    "a limit in the input is ignored",
    `await run(make({ a: idle }), { recursionLimit: 5 })`,
    ["limit-misplaced START"],
    { place: "input" },
  ],
  [
    "a preset limit is sound",
    `await make({ a: idle }).compile().withConfig({ recursionLimit: 5 }).invoke({})`,
    [],
  ],
]);
