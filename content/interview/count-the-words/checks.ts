import type { Check } from "../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "Each document has a task, all in one step",
      zh: "每篇文档一个任务，都在同一步",
    },
    script: [{ invoke: { documents: ["to be or not", "hello", "good day"] } }],
    expect: [
      { visits: { count: 3, report: 1 } },
      { node: "count", state: { counts: [4, 1, 2] } },
      { state: { total: 7 } },
    ],
  },
  {
    title: {
      en: "Equal documents are all counted",
      zh: "内容相同的文档也都计入",
    },
    script: [{ invoke: { documents: Array<string>(30).fill("same again") } }],
    expect: [{ visits: { count: 30, report: 1 } }, { state: { total: 60 } }],
  },
  {
    title: { en: "No documents make a total of 0", zh: "没有文档时总数为 0" },
    script: [{ invoke: { documents: [] } }],
    expect: [{ visits: { count: 0, report: 1 } }, { state: { total: 0 } }],
  },
];
