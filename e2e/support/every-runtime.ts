import { startInNode } from "../../src/runtime/node/node-runtime.ts";
import { comparable } from "../../src/trace/comparable.ts";
import { fold } from "../../src/trace/fold.ts";
import { openRuntimes, runner } from "./runtime-harness.ts";
import { expect, test as base } from "./stand-in/index.ts";

export const test = base.extend({
  /** Node, the built-in runtime, and WebContainer on the stand-in, by name. */
  runtimes: async ({ page, standIn }, use) => {
    await use({ node: runner(startInNode), ...(await openRuntimes(page, standIn)) });
  },

  /** Gives `drive` each runtime, demands equal events of them all, and returns their one trace. */
  agreed: async ({ runtimes }, use) => {
    await use(async (drive) => {
      const [inNode, ...others] = await Promise.all(
        Object.entries(runtimes).map(async ([name, run]) => ({ name, events: await drive(run) })),
      );
      for (const { name, events } of others) {
        expect(comparable(events), `${name} against Node`).toEqual(comparable(inNode.events));
      }
      const trace = fold(inNode.events);
      return { ...trace, events: inNode.events, lines: trace.console.map(({ text }) => text) };
    });
  },
});

export { expect };
