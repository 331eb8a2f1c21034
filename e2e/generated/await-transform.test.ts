import * as fc from "fast-check";
import { expect, test } from "vitest";
import { propertyRuns } from "../support/property-runs.ts";
import { asyncPrograms, FORMS } from "./async-programs.ts";
import { runNatively, runTransformed } from "./async-realms.ts";

const QUICK_RUNS = 200;
const parameters = propertyRuns(QUICK_RUNS);
const LONG_RUN = parameters.numRuns > QUICK_RUNS ? { timeout: 0 } : {};

test("the generated programs use every form", async () => {
  const programs = (await fc.sample(asyncPrograms, { seed: 1, numRuns: QUICK_RUNS })).join();
  expect(FORMS.filter((form) => !programs.includes(`/*${form} */`))).toEqual([]);
});

test("a transformed program keeps Node's values, order and context", LONG_RUN, async () => {
  await fc.assert(
    fc.property(asyncPrograms, async (source) => {
      const native = await runNatively(source);
      expect(native.join()).toContain(" in context ");
      expect(await runTransformed(source)).toEqual(native);
    }),
    parameters,
  );
});

const TWICE = `async function* twice() {
  try { yield at("first"); yield at("second"); } catch { at("caught"); } finally { at("closed"); }
}`;

test.each([
  [
    "a generator that is delegated to after an await starts in its delegator's context",
    "for await (const _ of (async function* () { await 0; yield* twice(); })());",
    "first in context A",
  ],
  [
    "a generator asked twice at once goes on in its own context",
    "const g = twice(); await Promise.all([g.next(), g.next()]);",
    "second in context A",
  ],
  [
    "a generator catches in the context of whoever threw into it",
    'const g = twice(); await g.next(); await inside("B", () => g.throw(1));',
    "caught in context B",
  ],
  [
    "a generator closes in the context of whoever closed it",
    'const g = twice(); await g.next(); await inside("B", () => g.return());',
    "closed in context B",
  ],
  [
    "an iterator is closed in the loop's context when an await in the loop rejects",
    `const endless = { next: () => ({}), return: () => (at("closed"), {}) };
     try { for await (const _ of { [Symbol.asyncIterator]: () => endless }) await Promise.reject(); } catch {}`,
    "closed in context A",
  ],
  [
    "a thenable that is yielded is called in the generator's context",
    'await (async function* () { yield { then: (done) => done(at("called")) }; })().next();',
    "called in context A",
  ],
  [
    "leaving a for await over an array takes no longer than in Node",
    `let ticks = 0; (async () => { while (ticks < 9) await ticks++; })();
     for await (const _ of [1]) break; at("left at tick " + ticks);`,
    "left at tick 4 in context A",
  ],
])("%s", async (_, body, note) => {
  const source = `${TWICE} await inside("A", async () => { ${body} });`;
  expect(await runNatively(source)).toContain(`${note}: undefined`);
  expect(await runTransformed(source)).toContain(`${note}: undefined`);
});
