import type { Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "A small account is exported whole",
      zh: "页数少的账户能完整导出",
    },
    script: [{ invoke: { total_pages: 5 } }],
    expect: [{ state: { saved: 5, report: "complete" } }],
  },
  {
    title: { en: "The worst path finishes", zh: "最长的路径也能走完" },
    script: [{ invoke: { total_pages: 12 } }],
    expect: [{ state: { saved: 12, report: "complete" } }],
  },
  {
    title: {
      en: "A large account gets 12 pages and a partial report",
      zh: "页数多的账户只导出 12 页，并报告 partial",
    },
    script: [{ invoke: { total_pages: 500 } }],
    expect: [
      { visits: { fetch_page: 12 } },
      { state: { saved: 12, report: "partial" } },
    ],
  },
  {
    title: {
      en: "The graph carries the smallest limit that is enough",
      zh: "图上预设的上限刚好够用",
    },
    script: [{ invoke: { total_pages: 1 } }],
    expect: [{ call: { recursionLimit: 27 } }],
  },
];
