import { not, type Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "Each node runs after the one it needs",
      zh: "每个节点都排在它依赖的节点之后",
    },
    script: [{ invoke: { item: "mug", quantity: 4 } }],
    expect: [
      { path: "look_up_cost > add_markup > write_quote" },
      { state: { quote: "4 x mug: $24" } },
    ],
  },
  {
    title: {
      en: "The caller gets the quote and nothing else",
      zh: "调用方只拿到报价",
    },
    script: [{ invoke: { item: "lamp", quantity: 3 } }],
    expect: [{ result: { quote: "3 x lamp: $120" } }],
  },
  {
    title: {
      en: "The caller cannot set the markup",
      zh: "调用方改不了加价倍数",
    },
    script: [{ invoke: { item: "lamp", quantity: 1, markup: 0.5 } }],
    expect: [{ state: { markup: not(0.5), quote: "1 x lamp: $40" } }],
  },
];
