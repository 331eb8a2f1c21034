import {
  ofLength,
  type Check,
} from "../../../../../../src/trace/checks/index.ts";

const ROUND = "search > write_draft > check";

export const checks: Check[] = [
  {
    title: {
      en: "Each round fills the gap that the last one found",
      zh: "每一轮都补上一轮发现的缺口",
    },
    script: [{ invoke: { topic: "night trains" } }],
    expect: [
      { node: "check", state: { feedback: "cost" } },
      { node: "check", visit: 2, state: { feedback: "risk" } },
      { path: `${ROUND} > ${ROUND} > ${ROUND}` },
      { state: { feedback: "", notes: ofLength(9) } },
    ],
  },
  {
    title: {
      en: "A good first draft needs one round",
      zh: "初稿合格，一轮就结束",
    },
    script: [{ invoke: { topic: "bike lanes" } }],
    expect: [{ path: ROUND }, { state: { feedback: "" } }],
  },
  {
    title: {
      en: "Feedback that has been met is cleared",
      zh: "缺口补上后，反馈会清空",
    },
    script: [{ invoke: { topic: "night trains", notes: ["tracks cost 5"] } }],
    expect: [{ state: { feedback: "" } }, { visits: { search: 2 } }],
  },
  {
    title: {
      en: "It stops after three rounds, and says what is missing",
      zh: "三轮后停下，并留下还缺什么",
    },
    script: [{ invoke: { topic: "deep sea farms" } }],
    expect: [
      { visits: { search: 3 } },
      { state: { feedback: "cost", retry_count: 3 } },
    ],
  },
];
