import type { Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: { en: "The words are counted, then priced", zh: "先数词，再计价" },
    script: [{ invoke: { text: "Arriving Monday noon" } }],
    expect: [{ path: "count_words > price" }],
  },
  {
    title: { en: "Three words cost 35 cents", zh: "三个词收 35 分" },
    script: [{ invoke: { text: "Arriving Monday noon" } }],
    expect: [{ state: { words: 3, cents: 35 } }],
  },
  {
    title: {
      en: "Other telegrams get their own price",
      zh: "换一封电报，价钱也算得对",
    },
    script: [
      { invoke: { text: "Congratulations" } },
      { invoke: { text: "Missed the train send more money please" } },
    ],
    expect: [
      { run: 1, state: { cents: 25 } },
      { run: 2, state: { cents: 55 } },
    ],
  },
];
