import type { Check } from "../../../src/trace/checks/index.ts";
import { inAnyOrder } from "../../../src/trace/checks/pattern.ts";

export const checks: Check[] = [
  {
    title: { en: "Both lookups run in one step", zh: "两次查询在同一步执行" },
    script: [{ invoke: { user_id: "u1" } }],
    expect: [
      { path: "fetch_plan, fetch_tickets > summarize" },
      { state: { summary: "pro, 2 open" } },
    ],
  },
  {
    title: { en: "Each lookup is logged once", zh: "每次查询只记一条日志" },
    script: [{ invoke: { user_id: "u2" } }],
    expect: [
      {
        state: { summary: "free, 0 open", log: inAnyOrder("plan", "tickets") },
      },
    ],
  },
  {
    title: {
      en: "Earlier entries are kept, once each",
      zh: "原有的日志保留，且不重复",
    },
    script: [{ invoke: { user_id: "u1", log: ["opened", "verified"] } }],
    expect: [
      { state: { log: inAnyOrder("opened", "verified", "plan", "tickets") } },
    ],
  },
];
