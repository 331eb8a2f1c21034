import type { Check } from "../../../../../../src/trace/checks/index.ts";

const busy = (times: number): string[] => Array(times).fill("busy");

export const checks: Check[] = [
  {
    title: {
      en: "A fresh rate is used as it is",
      zh: "一次就查到，直接用新汇率",
    },
    script: [{ invoke: { replies: ["3"], amount: 5, last_rate: 2 } }],
    expect: [{ state: { total: 15, stale: false } }],
  },
  {
    title: {
      en: "A rate on the fourth attempt still counts",
      zh: "第四次才查到，也用新汇率",
    },
    script: [
      { invoke: { replies: [...busy(3), "9"], amount: 10, last_rate: 7 } },
    ],
    expect: [
      { node: "fetch_rate", retries: 3 },
      { state: { total: 90, stale: false } },
    ],
  },
  {
    title: {
      en: "After four busy replies, it converts at the last rate",
      zh: "连续四次繁忙，就按上次的汇率换算",
    },
    script: [
      { invoke: { replies: [...busy(4), "9"], amount: 4, last_rate: 6 } },
    ],
    expect: [
      { node: "fetch_rate", retries: 3 },
      { state: { rate: 6, stale: true, total: 24 } },
      { visits: { convert: 1 } },
    ],
  },
  {
    title: {
      en: "A refusal is not retried",
      zh: "被拒绝访问时不重试",
    },
    script: [{ invoke: { replies: ["denied", "9"], amount: 3, last_rate: 5 } }],
    expect: [
      { node: "fetch_rate", retries: 0 },
      { state: { rate: 5, stale: true, total: 15 } },
    ],
  },
];
