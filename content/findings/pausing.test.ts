import { testCases } from "./cases.ts";

testCases([
  [
    "a pause may be thrown again",
    `await make({ a: () => { try { interrupt("?") } catch (e) { if (isGraphInterrupt(e)) throw e } } }).compile(saved()).invoke({}, thread)`,
    [],
  ],
  [
    "a pause wrapped in another error is swallowed",
    `await make({ a: () => { try { interrupt("?") } catch { throw new Error("no") } } }).compile(saved()).invoke({}, thread).catch(idle)`,
    ["swallowed-interrupt a"],
    { failed: true },
  ],
  [
    "a subgraph's pause can be swallowed",
    `const sub = make({ b: () => interrupt("?") }, ">b").compile();
    await make({ a: (s) => sub.invoke(s).catch(idle) }).compile(saved()).invoke({}, thread)`,
    ["swallowed-interrupt a"],
  ],
  [
    "printing after the pause is only a note",
    `const g = make({ a: () => { console.log(interrupt("?")) } }).compile(saved());
    await g.invoke({}, thread);
    await g.invoke(resume(false), thread)`,
    ["note node-reran a"],
  ],
  [
    "a sibling's printing is not the node's",
    `const g = make({ a: async () => ({ count: interrupt(await "?") }), b: () => console.log("b") }, ">a >b").compile(saved());
    await g.invoke({}, thread);
    await g.invoke(resume(1), thread)`,
    ["note node-reran a"],
  ],
  [
    "a node in a subgraph reruns, and is reported once",
    `const sub = make({ b: async () => ({ count: interrupt(console.log(await "sent")) }) }, ">b").compile();
    const g = make({ a: sub }).compile(saved());
    await g.invoke({}, thread);
    await g.invoke(resume(1), thread)`,
    ["node-reran b"],
    { printed: '"sent"' },
  ],
  [
    "an entrypoint reruns but its task does not",
    `const send = task("send", () => console.log("sent"));
    const g = entrypoint({ name: label, ...saved() }, async () => interrupt(await send()));
    await g.invoke({}, thread);
    await g.invoke(resume(1), thread)`,
    ["note node-reran an entrypoint reruns but its task does not"],
  ],
  [
    "Sends share one answer",
    `const g = make({ a: idle, w: () => ({ log: [interrupt("?")] }) }).addConditionalEdges("a", () => [1, 2, 3].map((n) => new Send("w", { n }))).compile(saved());
    await g.invoke({}, thread);
    await g.invoke(resume({ ok: true }), thread)`,
    ["one-answer-many-pauses START"],
    { pauses: 3 },
  ],
  [
    "equal answers given by id are sound",
    `const ask = () => ({ log: [interrupt("?")] });
    const g = make({ a: ask, b: ask }, ">a >b").compile(saved());
    const { __interrupt__ } = await g.invoke({}, thread);
    await g.invoke(resume(Object.fromEntries(__interrupt__.map(({ id }) => [id, "yes"]))), thread)`,
    ["note node-reran a", "note node-reran b"],
  ],
  [
    "a plain resume key restarts",
    `const g = make({ a: () => interrupt("?") }).compile(saved());
    await g.invoke({}, thread);
    await g.invoke({ resume: 1 }, thread)`,
    ["restarted-not-resumed START"],
  ],
  [
    "a graph that is compiled for each request restarts and reruns alike",
    `const [options, builder] = [saved(), make({ a: () => ({ count: interrupt(console.log("sent")) }) })];
    for (const input of [{}, {}, resume(1)]) await builder.compile(options).invoke(input, thread)`,
    ["restarted-not-resumed START", "node-reran a"],
  ],
  [
    "each checkpointer has threads of its own",
    `const builder = make({ a: () => interrupt("?") });
    for (const options of [saved(), saved()]) await builder.compile(options).invoke({}, thread)`,
    [],
  ],
  [
    "input at a breakpoint restarts",
    `const g = make({ a: idle, b: idle }, ">a a>b").compile({ ...saved(), interruptAfter: ["a"] });
    await g.invoke({}, thread);
    await g.invoke({}, thread)`,
    ["restarted-not-resumed START"],
  ],
  [
    "null goes on from a breakpoint, and a new turn may follow",
    `const g = make({ a: idle }).compile({ ...saved(), interruptBefore: ["a"] });
    await g.invoke({}, thread);
    await g.invoke(null, thread);
    await g.invoke({ count: 1 }, thread)`,
    [],
  ],
  [
    "another thread, or a deleted one, starts afresh",
    `const options = saved();
    const g = make({ a: () => interrupt("?") }).compile(options);
    await g.invoke({}, thread);
    await g.invoke({}, { configurable: { thread_id: "u" } });
    await options.checkpointer.deleteThread("t");
    await g.invoke({}, thread)`,
    [],
  ],
]);
