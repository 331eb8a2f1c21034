import { expect, test } from "vitest";
import { TEMPLATE_IDS } from "../../src/i18n/templates.ts";
import { recordProgram } from "../../src/runtime/node/record.ts";
import {
  describePython,
  tracePython,
} from "../../src/runtime/python/tests/support.ts";
import { fold } from "../../src/trace/fold.ts";
import { PYTHON_TEMPLATES, TEMPLATES } from "./templates.ts";

const PRINTED = {
  blank: ["{ text: 'Hello, graph' }"],
  branch: ["{ grams: 1201, price: 8 }", "{ grams: 20, price: 2 }"],
  loop: ["3.000 after 4 tries"],
  "map-reduce": ["[ 4, 3, 2 ] 9"],
  tools: ["It is 408."],
  approval: ["Refund 80?", "refunded"],
  subgraph: ["{ text: 'Graphs can nest.' }"],
  functional: ["{ word: 'superstep', letters: 9 }"],
};

test.each(TEMPLATE_IDS)(
  "the %s template runs to its end and prints its result",
  async (id) => {
    const trace = fold((await recordProgram(TEMPLATES[id])).events);
    expect(trace.ending).toEqual({ kind: "finished" });
    expect(trace.console.map(({ text }) => text)).toEqual(PRINTED[id]);
  },
);

const PRINTED_BY_PYTHON = {
  starter: ["Graphs are simple.", "cut: ['basically', 'really', 'very']"],
  blank: ["{'text': 'Hello, graph'}"],
  branch: ["{'grams': 1201, 'price': 8}", "{'grams': 20, 'price': 2}"],
  loop: PRINTED.loop,
  "map-reduce": ["[4, 3, 2] 9"],
  tools: ["tool: 408", "ai: It is 408."],
  approval: PRINTED.approval,
  subgraph: ["{'text': 'Graphs can nest.'}"],
  functional: ["{'word': 'superstep', 'letters': 9}"],
};

describePython("Python templates", () => {
  test.each(Object.keys(PYTHON_TEMPLATES))(
    "%s runs to its end and prints its result",
    async (id) => {
      const trace = await tracePython(PYTHON_TEMPLATES[id]);
      expect(trace.ending).toEqual({ kind: "finished" });
      expect(trace.console.map(({ text }) => text)).toEqual(
        PRINTED_BY_PYTHON[id],
      );
    },
  );
});
