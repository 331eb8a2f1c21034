import {
  containing,
  ofLength,
  type Check,
} from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: { en: "It searches, then drafts", zh: "先检索，再起草" },
    script: [{ invoke: { topic: "bike lanes" } }],
    expect: [
      { path: "search > write_draft" },
      { state: { notes: ofLength(3), draft: containing("40 km built") } },
      { state: { draft: containing("Report on bike lanes") } },
    ],
  },
  {
    title: { en: "Feedback changes the query", zh: "查询词会带上反馈" },
    script: [{ invoke: { topic: "night trains", feedback: "cost" } }],
    expect: [
      { state: { notes: ["beds cost 80", "seats cost 30", "meals cost 9"] } },
    ],
  },
  {
    title: {
      en: "Earlier notes are kept, once each",
      zh: "之前的笔记都在，也没有重复",
    },
    script: [{ invoke: { topic: "night trains", notes: ["an old note"] } }],
    expect: [
      {
        state: {
          notes: ["an old note", "12 routes", "9 hours a trip", "demand is up"],
        },
      },
      { state: { draft: containing("an old note") } },
    ],
  },
  {
    title: {
      en: "A search counts, even if it finds nothing",
      zh: "没查到东西也算一轮",
    },
    script: [{ invoke: { topic: "deep sea farms", retry_count: 2 } }],
    expect: [{ state: { retry_count: 3, notes: [] } }],
  },
];
