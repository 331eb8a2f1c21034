import type { Check } from "../../../../../../src/trace/checks/index.ts";

const lunch = { invoke: { tab: ["water"], order: ["soup"] } };

export const checks: Check[] = [
  {
    title: {
      en: "An order joins what is already on the tab",
      zh: "新点的菜接在原有账目后面",
    },
    script: [lunch],
    expect: [{ node: "take_order", state: { tab: ["water", "soup"] } }],
  },
  {
    title: {
      en: "add_coffee returns only the coffee",
      zh: "add_coffee 只返回这杯咖啡",
    },
    script: [{ invoke: { order: ["salad", "bread"] } }],
    expect: [
      { node: "add_coffee", update: { tab: ["coffee"] } },
      { state: { receipt: ["salad", "bread", "coffee"] } },
    ],
  },
  {
    title: {
      en: "What is ordered twice is billed twice",
      zh: "点了两份就记两份",
    },
    script: [{ invoke: { tab: ["coffee", "cake"], order: ["cake"] } }],
    expect: [{ state: { receipt: ["coffee", "cake", "cake", "coffee"] } }],
  },
  {
    title: { en: "Paying empties the tab", zh: "结账后账目清空" },
    script: [lunch],
    expect: [{ state: { tab: [], receipt: ["water", "soup", "coffee"] } }],
  },
];
