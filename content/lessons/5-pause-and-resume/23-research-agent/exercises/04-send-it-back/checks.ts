import {
  containing,
  ofLength,
  UNSET,
  type Check,
} from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "A request for more is researched, and reviewed again",
      zh: "要求补查后，查完再送审",
    },
    script: [{ invoke: { topic: "bike lanes" } }, { resume: ["more: winter"] }],
    expect: [
      { outcome: "paused" },
      { node: "review", state: { feedback: "winter" } },
      { interrupts: [{ draft: containing("gritted daily"), feedback: "" }] },
      { state: { notes: ofLength(6), final_report: UNSET } },
    ],
  },
  {
    title: {
      en: "The new draft is the one that is published",
      zh: "发布的是补查后的新草稿",
    },
    script: [
      { invoke: { topic: "bike lanes" } },
      { resume: ["more: winter"] },
      { resume: ["approve"] },
    ],
    expect: [{ state: { final_report: containing("gritted daily") } }],
  },
  {
    title: {
      en: "A request brings three new rounds",
      zh: "每次补查都重新给三轮",
    },
    script: [
      { invoke: { topic: "deep sea farms" } },
      { resume: ["more: fish stocks"] },
    ],
    expect: [
      { outcome: "paused" },
      { node: "review", state: { feedback: "fish stocks" } },
      { visits: { search: 3 } },
    ],
  },
  {
    title: {
      en: "A rejection still ends it, unpublished",
      zh: "驳回仍然直接结束，不发布",
    },
    script: [
      { invoke: { topic: "bike lanes" } },
      { resume: ["more: winter"] },
      { resume: ["reject"] },
    ],
    expect: [{ state: { final_report: UNSET } }, { path: "review" }],
  },
  {
    title: { en: "So does any other answer", zh: "其他答复也一样" },
    script: [
      { invoke: { topic: "night trains" } },
      { resume: ["no more, I cannot approve"] },
    ],
    expect: [{ state: { final_report: UNSET } }, { path: "review" }],
  },
];
