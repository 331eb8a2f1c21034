import type { Check } from "../../../src/trace/checks/index.ts";

type Scores = Record<string, number>;

const hits = (scores: Scores) =>
  Object.entries(scores).map(([id, score]) => ({ id, score }));
const search = (keyword: Scores, vector: Scores) => [
  { invoke: { keyword_hits: hits(keyword), vector_hits: hits(vector) } },
];

export const checks: Check[] = [
  {
    title: {
      en: "Both searches run in one step, and the best three stay",
      zh: "两路检索在同一步执行，留下得分最高的三条",
    },
    script: search({ a: 2, b: 10 }, { c: 5, d: 1, e: 9 }),
    expect: [
      { path: "keyword_search, vector_search" },
      { state: { top: hits({ b: 10, e: 9, c: 5 }) } },
    ],
  },
  {
    title: {
      en: "A document found twice keeps its higher score",
      zh: "两路都命中的文档只留较高的得分",
    },
    script: search({ a: 9, b: 3, c: 2 }, { a: 4, b: 8 }),
    expect: [{ state: { top: hits({ a: 9, b: 8, c: 2 }) } }],
  },
  {
    title: { en: "Equal scores are ordered by id", zh: "得分相同时按 id 排序" },
    script: search({ d: 5, b: 5 }, { c: 5, a: 5 }),
    expect: [{ state: { top: hits({ a: 5, b: 5, c: 5 }) } }],
  },
  {
    title: { en: "A search may find nothing", zh: "检索结果可以为空" },
    script: [...search({}, { a: 1, b: 2 }), ...search({}, {})],
    expect: [
      { run: 1, state: { top: hits({ b: 2, a: 1 }) } },
      { run: 2, state: { top: [] } },
    ],
  },
];
