import * as fc from "fast-check";

/** `at` notes where the program is, in which context and with what; `inside` makes a context. */
export const PRELUDE = `
const storage = new AsyncLocalStorage();
const show = (value) => (typeof value === "object" ? (value?.message ?? JSON.stringify(value)) : value);
const at = (place, value) => (note(place + " in " + storage.getStore() + ": " + show(value)), place);
const inside = (name, run) => storage.run("context " + name, run);
const handled = (promise) => (promise.catch(() => {}), promise);
const fail = (place) => { throw new Error("failed at " + place); };
const bystander = (turns) => turns && atRoot(() => (at("bystander"), bystander(turns - 1)));
bystander(12);
`;

/**
 * `<kind>` is a hole, `#` a number of its own and `@` the depth. The first form of a kind ends the
 * recursion. A form whose name starts with "yield" is used only in a generator.
 */
const GRAMMAR: Record<string, Record<string, string>> = {
  value: {
    probe: "at(#)",
    await: "at(#, await <awaited>)",
    "await of await": "at(#, await await <awaited>)",
    operands: "(await <awaited> + <value>)",
    conditional: "(await <awaited> ? <value> : <value>)",
    "short circuit": "(await <awaited> ?? <value>)",
    template: "`${<value>} ${await <awaited>}`",
    spread: "at(#, [...[await <awaited>], { [<value>]: <value> }])",
    "optional call": "(await <awaited>)?.toString(at(#) && 10)",
    "computed class key": "at(#, new (class { [await <awaited>] = at(#); })())",
    yield: "at(#, yield <awaited>)",
    "yield*": "at(#, yield* <iterable>)",
  },
  awaited: {
    "plain value": "at(#)",
    promise: "handled(<promise>)",
    "promise in a context": "inside(#, () => handled((async () => { <async> })()))",
    thenable: "({ then(done) { done(at(#)); } })",
    "slow thenable": "({ then(done, fail) { at(#); setTimeout(() => fail(at(#))); } })",
  },
  promise: {
    resolved: "Promise.resolve(at(#))",
    rejected: 'Promise.reject(new Error("rejected at #"))',
    timeout: "new Promise((done) => setTimeout(() => done(at(#))))",
    immediate: "new Promise((done) => setImmediate(() => done(at(#))))",
    microtask: "new Promise((done) => queueMicrotask(() => done(at(#))))",
    "settled in another context": "new Promise((done) => inside(#, () => setTimeout(done)))",
    then: "handled(<promise>).then(async (value) => { at(#, value); <async> })",
    catch: "handled(<promise>).catch((error) => at(#, error))",
    finally: "handled(<promise>).finally(() => at(#))",
    all: "Promise.all([handled(<promise>), handled(<promise>)])",
    allSettled: "Promise.allSettled([handled(<promise>), handled(<promise>)])",
    race: "Promise.race([handled(<promise>), handled(<promise>)])",
    any: "Promise.any([handled(<promise>), handled(<promise>)])",
    function: "(async function () { <async> })()",
    "concise arrow": "(async () => <async value>)()",
    "default parameters": "(async (a = at(#), b = async () => { <async> }) => at(a, await b()))()",
    "object method": "({ async run() { <async> } }).run()",
    "class method":
      "new (class extends (class { async run() { <async> } }) { async run() { return at(#, await super.run()); } })().run()",
    "class field": "new (class { run = async () => { <async> }; })().run()",
  },
  iterable: {
    array: "[at(#), at(#)]",
    "array of promises": "[handled(<promise>), handled(<promise>)]",
    "async generator": "<generator object>",
    "sync generator": "(function* () { try { yield at(#); yield at(#); } finally { at(#); } })()",
    "hand-written iterator":
      "({ left: 2, [Symbol.asyncIterator]() { at(#); return this; }, async next() { return { value: at(#), done: !this.left-- }; }, async return() { return { value: at(#), done: true }; } })",
  },
  "generator object": {
    "short generator": "(async function* () { yield at(#); yield at(#); })()",
    "generator function": "(async function* () { <generator> yield at(#); <generator> })()",
    "guarded generator":
      "(async function* () { try { yield at(#); <generator> } catch (error) { yield at(#, error); } finally { at(#); <generator> } })()",
    "generator method": "({ async *run() { <generator> yield at(#); } }).run()",
  },
  statement: {
    expression: "<value>;",
    sequence: "<statement> <statement> at(#);",
    "await statement": "await <awaited>; at(#); <statement>",
    "no semicolons": "{ const a = await <awaited>\nat(#, a)\n}",
    "yield nothing": "{ const a = yield; at(#, a); }",
    "yield, then go on": "yield <awaited>; <statement>",
    "yield* after an await": "await <awaited>; yield* <iterable>; at(#);",
    "left running": "handled(<promise>); <statement>",
    "left running in a context": "inside(#, () => handled((async () => { <async> })()));",
    "try catch": "try { <statement> } catch (error) { at(#, error); <statement> }",
    "try finally": "try { <statement> } finally { at(#); <statement> }",
    throw: "try { <statement> fail(#); } catch { at(#); }",
    return: "if (<value>) return handled(<promise>);",
    loop: "for (let i = 0; i < 2; i++) { <statement> }",
    switch: "switch (<value>) { case <value>: default: <statement> }",
    "default in a pattern": "{ const { a = <value> } = {}; at(#, a); }",
    "for await": "for await (const item of <iterable>) { at(#, item); <statement> } at(#);",
    "for await, bare": "for await (const item of <iterable>) at(#, item);",
    "for await, break": "for await (const item of <iterable>) { <statement> break; } at(#);",
    "for await, label":
      "outer@: for await (const a of <iterable>) for await (const b of <iterable>) { at(#, b); continue outer@; }",
    "next in turn, from other contexts":
      "{ const g = <generator object>; at(#, await inside(#, () => g.next())); at(#, await inside(#, () => g.next(#))); at(#, await g.next()); }",
    "next from no context":
      "{ const g = <generator object>; await g.next(); at(#, await storage.run(undefined, () => g.next())); }",
    "next, queued":
      "{ const g = <generator object>; at(#, await Promise.all([g.next(), inside(#, () => g.next()), g.next()])); }",
    "throw into a generator":
      "{ const g = <generator object>; await g.next(); at(#, await inside(#, () => g.throw(#))); }",
    "return from a generator":
      "{ const g = <generator object>; await g.next(); at(#, await inside(#, () => g.return(#))); }",
  },
};

/** Holes that start a function's body: what fills each, and whether it may yield. */
const BODIES = {
  async: ["statement", false],
  "async value": ["value", false],
  generator: ["statement", true],
};

export const FORMS = Object.values(GRAMMAR).flatMap(Object.keys);

const known = new Map();

function code(hole: string, inGenerator: boolean, depth: number): fc.Arbitrary<string> {
  const [kind, mayYield] = BODIES[hole] ?? [hole, inGenerator];
  const key = `${kind} ${mayYield} ${depth}`;
  if (known.has(key)) return known.get(key);
  const forms = Object.entries(GRAMMAR[kind])
    .filter(([name], index) => (depth > 0 || index === 0) && (mayYield || !/^yield/.test(name)))
    .map(([name, form]) => {
      const parts = `/*${name} */${form.replaceAll("@", String(depth))}`.split(/<([a-z ]+)>/);
      const fill = (part, index) =>
        index % 2 ? code(part, mayYield, depth - 1) : fc.constant(part);
      return fc.tuple(...parts.map(fill)).map((filled) => filled.join(""));
    });
  known.set(key, fc.oneof({ withCrossShrink: true }, ...forms));
  return known.get(key);
}

/** Modules that run two contexts side by side and await at their top level. Comments name the forms. */
export const asyncPrograms = fc
  .tuple(code("async", false, 7), code("async", false, 5), code("value", false, 4))
  .map(([first, second, last]) => {
    const start = (body) =>
      `inside(#, async () => { ${body} }).then((value) => at(#, value), (error) => at(#, error));`;
    const source = `${start(first)}\n${start(second)}\ntry { ${last}; } catch (error) { at(#, error); }`;
    let count = 0;
    return source.replaceAll("#", () => String(++count));
  });
