import type { Check } from "../../../../../../src/trace/checks/index.ts";
import {
  containing,
  message,
} from "../../../../../../src/trace/checks/index.ts";

const ask = (content: string, max_calls: number) => [
  { invoke: { messages: [{ role: "user", content }], calls: 0, max_calls } },
];
const [HUMAN, AI, TOOL] = [message("human"), message("ai"), message("tool")];
const TOO_MANY = message("ai", "Too many lookups.");

export const checks: Check[] = [
  {
    title: {
      en: "It loops until the model answers, counting every call",
      zh: "一直循环到模型作答，每次调用都计数",
    },
    script: ask("Oslo and Lima then Cairo", 5),
    expect: [
      { visits: { tool_agent: 3, tool_executor: 2 } },
      {
        state: {
          calls: 3,
          messages: containing(
            message("ai", "Oslo: 12 C; Lima: 12 C; Cairo: 15 C"),
          ),
        },
      },
    ],
  },
  {
    title: {
      en: "Spending the budget exactly still gets an answer",
      zh: "额度恰好用完，仍能得到回答",
    },
    script: ask("Rome", 1),
    expect: [
      {
        state: {
          calls: 1,
          messages: [HUMAN, AI, TOOL, message("ai", "Rome: 12 C")],
        },
      },
    ],
  },
  {
    title: {
      en: "A reply that would overspend is neither run nor kept",
      zh: "会超出额度的回复，既不执行也不保留",
    },
    script: ask("Kyiv then Quito and Accra", 2),
    expect: [
      { visits: { tool_executor: 1 } },
      { state: { calls: 1, messages: [HUMAN, AI, TOOL, TOO_MANY] } },
    ],
  },
  {
    title: {
      en: "The budget holds from the first reply",
      zh: "第一条回复就受额度限制",
    },
    script: ask("Bern and Doha and Suva", 2),
    expect: [
      { visits: { tool_executor: 0 } },
      { state: { calls: 0, messages: [HUMAN, TOO_MANY] } },
    ],
  },
];
