import type { Check } from "../../../src/trace/checks/index.ts";

const headline = "Town opens new bridge today";
// Where nothing is cut, no node need write `cuts`, and a TypedDict has no default.
const uncut = { cuts: 0 };

export const checks: Check[] = [
  {
    title: { en: "It cuts until the headline fits", zh: "一直删到标题放得下" },
    script: [{ invoke: { headline, max_length: 14, max_cuts: 5 } }],
    expect: [
      { visits: { cut: 2 } },
      { state: { headline: "Town opens new", cuts: 2, status: "fits" } },
    ],
  },
  {
    title: { en: "A short headline is left alone", zh: "本来就够短的标题不动" },
    script: [
      {
        invoke: { headline: "Rain due", max_length: 20, max_cuts: 3, ...uncut },
      },
    ],
    expect: [
      { visits: { cut: 0 } },
      { state: { headline: "Rain due", cuts: 0, status: "fits" } },
    ],
  },
  {
    title: { en: "It stops when the budget is spent", zh: "次数用完就停下" },
    script: [
      { invoke: { headline, max_length: 4, max_cuts: 3 } },
      {
        invoke: { headline, max_length: 4, max_cuts: 0, ...uncut },
        thread: "other",
      },
    ],
    expect: [
      {
        run: 1,
        state: { headline: "Town opens", cuts: 3, status: "too_long" },
      },
      { run: 2, state: { headline, cuts: 0, status: "too_long" } },
    ],
  },
  {
    title: {
      en: "Fitting on the last cut counts",
      zh: "最后一次删完才放得下，也算成功",
    },
    script: [{ invoke: { headline, max_length: 4, max_cuts: 4 } }],
    expect: [{ state: { headline: "Town", cuts: 4, status: "fits" } }],
  },
];
