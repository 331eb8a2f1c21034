import type { Check } from "../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: { en: "Heavy debt is declined", zh: "负债过高就拒绝" },
    script: [{ invoke: { salary: 1000, loans: [5000, 9000] } }],
    expect: [
      { visits: { approve: 0, decline: 1 } },
      { state: { decision: "declined" } },
    ],
  },
  {
    title: {
      en: "Debt of up to half the income is approved",
      zh: "负债不超过收入的一半就批准",
    },
    script: [
      { invoke: { salary: 1000, loans: [2000, 4000] } },
      { invoke: { salary: 500, loans: [] }, thread: "other" },
    ],
    expect: [
      { run: 1, visits: { approve: 1, decline: 0 } },
      { run: 2, visits: { approve: 1, decline: 0 } },
      { state: { decision: "approved" } },
    ],
  },
  {
    title: {
      en: "The two checks still share one step",
      zh: "两项核查仍在同一步执行",
    },
    script: [{ invoke: { salary: 2000, loans: [700] } }],
    expect: [
      { visits: { check_income: 1, check_debt: 1 } },
      { node: "check_income", state: { income: 24000, debt: 700 } },
      { node: "check_debt", state: { income: 24000, debt: 700 } },
    ],
  },
];
