import {
  containing,
  UNSET,
  type Check,
} from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "It waits for a person before it publishes",
      zh: "发布之前先等人审核",
    },
    script: [{ invoke: { topic: "night trains" } }],
    expect: [
      { outcome: "paused" },
      { interrupts: [{ draft: containing("risk of delay"), feedback: "" }] },
      { state: { final_report: UNSET } },
    ],
  },
  {
    title: { en: "An approval publishes the draft", zh: "批准后发布草稿" },
    script: [{ invoke: { topic: "bike lanes" } }, { resume: ["approve"] }],
    expect: [
      { path: "review > finalize" },
      {
        state: { decision: "approve", final_report: containing("40 km built") },
      },
    ],
  },
  {
    title: {
      en: "A rejection publishes nothing, and keeps the draft",
      zh: "驳回后不发布，草稿保留",
    },
    script: [{ invoke: { topic: "night trains" } }, { resume: ["reject"] }],
    expect: [
      { state: { final_report: UNSET, draft: containing("12 routes") } },
      { visits: { finalize: 0 } },
      { state: { decision: "reject" } },
    ],
  },
  {
    title: { en: "An unclear answer is no approval", zh: "含糊的答复不算批准" },
    script: [
      { invoke: { topic: "bike lanes" } },
      { resume: ["I cannot approve yet"] },
    ],
    expect: [{ state: { final_report: UNSET } }, { visits: { finalize: 0 } }],
  },
  {
    title: {
      en: "A draft that failed its check is reviewed too",
      zh: "没通过校验的草稿也交给人审核",
    },
    script: [{ invoke: { topic: "deep sea farms" } }],
    expect: [
      { outcome: "paused" },
      {
        interrupts: [{ draft: containing("deep sea farms"), feedback: "cost" }],
      },
    ],
  },
];
