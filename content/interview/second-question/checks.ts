import type { Check } from "../../../src/trace/checks/index.ts";

const ask = (question: string) => ({ invoke: { question } });
const PASSWORD = "Reset it in Settings.";
const INVOICE = "Find it under Billing.";
const NOTHING = "Nothing found.";

export const checks: Check[] = [
  {
    title: {
      en: "A first question searches until it finds an article",
      zh: "第一个问题会一直查到文章为止",
    },
    script: [ask("invoice")],
    expect: [{ state: { replies: [INVOICE] } }, { visits: { search: 2 } }],
  },
  {
    title: {
      en: "Later questions are answered, and earlier replies kept",
      zh: "后面的问题也能答上，之前的回复还在",
    },
    script: [ask("invoice"), ask("password"), ask("invoice")],
    expect: [{ state: { replies: [INVOICE, PASSWORD, INVOICE] } }],
  },
  {
    title: {
      en: "A question with no article does not spoil the next",
      zh: "一个问题没查到，不影响下一个",
    },
    script: [ask("weather"), ask("password")],
    expect: [{ state: { replies: [NOTHING, PASSWORD] } }],
  },
  {
    title: {
      en: "Each question gets two searches at most",
      zh: "每个问题最多查两次",
    },
    script: [ask("password"), ask("weather")],
    expect: [
      { state: { replies: [PASSWORD, NOTHING] } },
      { visits: { search: 2 } },
    ],
  },
];
