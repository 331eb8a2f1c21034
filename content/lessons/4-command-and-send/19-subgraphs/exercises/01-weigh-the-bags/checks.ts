import type { Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "Heavy bags pay first, then board once",
      zh: "超重的先付费，再登机，且只登机一次",
    },
    script: [{ invoke: { bags: [20, 8] } }],
    expect: [
      { path: "bag_drop > pay_fee > board" },
      { state: { pass: "28 kg, paid 50" } },
    ],
  },
  {
    title: {
      en: "Bags within the allowance go straight to boarding",
      zh: "没有超重的直接登机",
    },
    script: [{ invoke: { bags: [7] } }, { invoke: { bags: [11, 12] } }],
    expect: [
      { run: 1, path: "bag_drop > board" },
      { run: 1, state: { pass: "7 kg, paid 0" } },
      { run: 2, path: "bag_drop > board" },
      { run: 2, state: { pass: "23 kg, paid 0" } },
    ],
  },
  {
    title: {
      en: "The subgraph makes the jump, and brings the weight",
      zh: "跳转由子图发起，并带上重量",
    },
    script: [{ invoke: { bags: [10, 10, 4] } }],
    expect: [
      { node: "bag_drop", subgraphs: ["weigh > decide"] },
      { node: "bag_drop", via: "goto", to: ["pay_fee"] },
      { node: "bag_drop", state: { total_kg: 24 } },
    ],
  },
];
