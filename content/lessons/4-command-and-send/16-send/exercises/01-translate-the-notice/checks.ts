import type { Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "Each language gets a task, all in one step",
      zh: "每种语言一个任务，都在同一步里",
    },
    script: [{ invoke: { text: "Closed today", languages: ["zh", "fr"] } }],
    expect: [
      { visits: { translate: 2, collect: 1 } },
      {
        node: "translate",
        state: { translations: ["[zh] Closed today", "[fr] Closed today"] },
      },
    ],
  },
  {
    title: {
      en: "The translations keep the order of the languages",
      zh: "译文的顺序和语言列表一致",
    },
    script: [{ invoke: { text: "Hi", languages: ["fr", "de", "zh", "es"] } }],
    expect: [
      {
        state: {
          translations: ["[fr] Hi", "[de] Hi", "[zh] Hi", "[es] Hi"],
          summary: "4 done, 0 failed",
        },
      },
    ],
  },
  {
    title: {
      en: "A failure is recorded, and the rest are kept",
      zh: "失败的记下来，其余的照常保留",
    },
    script: [{ invoke: { text: "Exit", languages: ["es", "la", "de"] } }],
    expect: [
      {
        state: {
          translations: ["[es] Exit", "[de] Exit"],
          failed: ["la"],
          summary: "2 done, 1 failed",
        },
      },
    ],
  },
  {
    title: {
      en: "With no languages there is still a summary",
      zh: "一种语言都没有，也要给出汇总",
    },
    script: [{ invoke: { text: "Exit", languages: [] } }],
    expect: [
      { visits: { translate: 0, collect: 1 } },
      { state: { summary: "0 done, 0 failed" } },
    ],
  },
];
