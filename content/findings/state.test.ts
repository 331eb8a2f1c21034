import { testCases } from "./cases.ts";

testCases([
  [
    "a misspelt key in a loop is reported once, with the nearest key",
    `await run(make({ a: (s) => ({ ...next(s), itmes: 1 }) }).addConditionalEdges("a", (s) => s.count < 3 ? "a" : END))`,
    ["undeclared-key a"],
    { key: "itmes", nearest: "items" },
  ],
  [
    "a plain zod schema drops keys too",
    `await run(make({ a: () => ({ userName: "x" }) }, ">a", z.object({ user_name: z.string().optional() })))`,
    ["undeclared-key a"],
    { nearest: "user_name" },
  ],
  [
    "so does the channels object",
    `await run(make({ a: () => ({ zebra: 1 }) }, ">a", { channels: { count: null } }))`,
    ["undeclared-key a"],
    { nearest: undefined },
  ],
  [
    "a list of Commands is read",
    `await run(make({ a: () => [new Command({ update: { count: 1 } }), new Command({ update: [["logs", 1]] })] }))`,
    ["undeclared-key a"],
    { key: "logs" },
  ],
  [
    "the input is read",
    `await run(make({ a: idle }), { cuont: 1 })`,
    ["undeclared-key START"],
    { nearest: "count" },
  ],
  [
    "a key outside the input schema is a note",
    `await run(make({ a: idle }, ">a", { stateSchema: State, input: Annotation.Root({ count: Annotation() }) }), { count: 1, items: 2 })`,
    ["note undeclared-key START"],
  ],
  [
    "a bare message is no update",
    `await run(make({ a: () => new AIMessage("hi") }, ">a", MessagesAnnotation))`,
    ["undeclared-key a"],
  ],
  [
    "a subgraph's slip is reported there alone",
    `await run(make({ a: make({ b: () => ({ typo: 1 }) }, ">b").compile() }))`,
    ["undeclared-key b"],
  ],
  [
    "a subgraph may return keys that its parent lacks",
    `const sub = make({ b: () => ({ own: 1 }) }, ">b", Annotation.Root({ own: Annotation() })).compile();
    await run(make({ a: sub, c: (s) => sub.invoke(s) }, ">a a>c"), { count: 1 })`,
    [],
  ],
  [
    "a Command to the parent uses the parent's keys",
    `const up = (update) => make({ b: () => new Command({ graph: Command.PARENT, update }) }, ">b", Annotation.Root({ own: Annotation() })).compile();
    await run(make({ a: up({ count: 1, cont: 2 }) }))`,
    ["undeclared-key b"],
    { key: "cont" },
  ],
  [
    "a worker may spread its payload",
    `await run(make({ a: idle, w: (s) => ({ ...s, log: [1] }) }).addConditionalEdges("a", () => [new Send("w", { job: 1 })]))`,
    [],
  ],
  [
    "an assignment is a mutation",
    `await run(make({ a: (s) => { s.count = 2 } }), { count: 1 })`,
    ["mutated-state a"],
  ],
  [
    "a subgraph's mutation is not its parent's",
    `const sub = make({ b: (s) => { s.items.push(1) } }, ">b").compile();
    await run(make({ a: (s) => sub.invoke(s) }), { items: [] })`,
    ["mutated-state b"],
  ],
  [
    "a sibling is not blamed for a mutation",
    `await run(make({ a: async () => ({}), b: (s) => { s.items.push(1) }, c: idle }, ">a >b >c"), { items: [] })`,
    ["mutated-state b"],
  ],
  [
    "a copy may be changed",
    `await run(make({ a: (s) => ({ items: [...s.items].sort() }) }), { items: [2, 1] })`,
    [],
  ],
  [
    "a reducer that assigns into an object mutates",
    `await run(make({ a: () => ({ seen: { x: 1 } }), b: () => ({ seen: { y: 1 } }) }, ">a a>b", Annotation.Root({ seen: Annotation({ reducer: Object.assign, default: () => ({}) }) })))`,
    ["mutating-reducer a"],
  ],
  [
    "returning the whole state duplicates its lists",
    `await run(make({ a: (s) => ({ ...s, count: 1 }) }), { log: ["x"] })`,
    ["duplicated-items a"],
  ],
  [
    "a subgraph duplicates a shared list",
    `await run(make({ a: make({ b: idle }, ">b").compile() }), { log: ["x"] })`,
    ["duplicated-items a"],
    { subgraph: true },
  ],
  [
    "sending a thread its history again duplicates it",
    `const g = make({ a: () => ({ log: ["reply"] }) }).compile(saved());
    const { log } = await g.invoke({ log: ["hi"] }, thread);
    await g.invoke({ log: [...log, "more"] }, thread)`,
    ["duplicated-items START"],
  ],
  [
    "equal items may be honest appends",
    `await run(make({ a: (s) => ({ ...next(s), log: ["tick", "tick"] }) }).addConditionalEdges("a", (s) => s.count < 4 ? "a" : END), { log: ["tick"] })`,
    [],
  ],
  [
    "messages merged by id are not duplicated",
    `await run(make({ a: (s) => ({ messages: [...s.messages, new AIMessage("a")] }), b: () => ({ messages: [new AIMessage("b")] }) }, ">a >b", MessagesAnnotation), { messages: ["hi"] })`,
    [],
  ],
  [
    "a reducer may remove repeats",
    `await run(make({ a: (s) => ({ log: [...s.log, "y"] }) }, ">a", Annotation.Root({ log: list((a, b) => [...new Set([...a, ...b])]) })), { log: ["x"] })`,
    [],
  ],
  [
    "a filtered list is added, not put in place",
    `await run(make({ a: (s) => ({ log: s.log.filter((x) => x !== "y") }) }), { log: ["x", "y", "z"] })`,
    ["note duplicated-items a"],
    { after: '["x", "y", "z", "x", "z"]' },
  ],
  [
    "a trimmed list is added too",
    `await run(make({ a: (s) => ({ log: [...s.log, 4].slice(-3) }) }), { log: [1, 2, 3] })`,
    ["note duplicated-items a"],
  ],
  [
    "so is a plain copy",
    `await run(make({ a: (s) => ({ log: [...s.log] }) }), { log: [1, 2] })`,
    ["note duplicated-items a"],
  ],
  [
    "a filtered list may go to a reducer that replaces or removes repeats",
    `for (const reducer of [(a, b) => b, (a, b) => [...new Set([...a, ...b])]])
      await run(make({ a: (s) => ({ log: s.log.slice(1) }) }, ">a", Annotation.Root({ log: list(reducer) })), { log: [1, 2, 3] })`,
    [],
  ],
  [
    "a loop may add the same two items each time",
    `await run(make({ a: (s) => ({ ...next(s), log: ["open", "close"] }) }).addConditionalEdges("a", (s) => s.count < 2 ? "a" : END))`,
    [],
  ],
  [
    "a node's name does not make an empty list a warning",
    `await run(make({ flush_mail: () => ({ log: [] }) }, ">flush_mail"), { log: ["x"] })`,
    ["note empty-list-kept flush_mail"],
  ],
  [
    "finding nothing is a note",
    `await run(make({ a: () => ({ log: [] }) }), { log: ["x"] })`,
    ["note empty-list-kept a"],
  ],
  [
    "a reducer may clear on an empty list",
    `await run(make({ clear: () => ({ log: [] }) }, ">clear", Annotation.Root({ log: list((a, b) => b) })), { log: ["x"] })`,
    [],
  ],
]);
