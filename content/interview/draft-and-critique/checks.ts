import type { Check } from "../../../src/trace/checks/index.ts";

const run = (max_rounds: number, ...scores: number[]) => [
  { invoke: { scores, max_rounds } },
];

export const checks: Check[] = [
  {
    title: {
      en: "It stops at the first draft that passes",
      zh: "一有草稿及格就停下",
    },
    script: run(4, 3, 8, 10, 10),
    expect: [
      { path: "write > critique > write > critique" },
      { state: { status: "passed", best_draft: "draft 2" } },
    ],
  },
  {
    title: {
      en: "When it gives up, it keeps the best draft",
      zh: "放弃时留下最好的一稿",
    },
    script: run(3, 5, 7, 4, 9),
    expect: [
      { visits: { write: 3 } },
      { state: { status: "gave_up", best_draft: "draft 2" } },
    ],
  },
  {
    title: {
      en: "A pass in the last round counts",
      zh: "最后一轮才及格，也算及格",
    },
    script: run(3, 2, 1, 9),
    expect: [{ state: { status: "passed", best_draft: "draft 3" } }],
  },
  {
    title: {
      en: "The earlier draft wins a tie, even at zero",
      zh: "同分取较早的一稿，零分也一样",
    },
    script: run(2, 0, 0),
    expect: [{ state: { status: "gave_up", best_draft: "draft 1" } }],
  },
];
