import type { Check } from "../../../src/trace/checks/index.ts";

/** One run for each answer, all of which must reach their owner with the label intact. */
function routes(owners: Record<string, string>): Omit<Check, "title"> {
  const cases = Object.entries(owners);
  return {
    script: cases.map(([model_says], i) => ({
      invoke: { model_says },
      thread: `ticket-${i}`,
    })),
    expect: cases.map(([label, owner], i) => ({
      run: i + 1,
      state: { label, owner },
    })),
  };
}

export const checks: Check[] = [
  {
    title: { en: "A team's name reaches that team", zh: "团队名对应到该团队" },
    ...routes({ billing: "billing", delivery: "delivery" }),
  },
  {
    title: {
      en: "Case and surrounding white space do not matter",
      zh: "不受大小写和首尾空白影响",
    },
    ...routes({ "Delivery\n": "delivery", " BILLING ": "billing" }),
  },
  {
    title: {
      en: "Any other answer reaches a person",
      zh: "其他回答一律转人工",
    },
    ...routes({ sales: "human", "": "human", "not billing": "human" }),
  },
  {
    title: {
      en: "The model cannot name just any node, or END",
      zh: "模型不能随意指定节点或 END",
    },
    ...routes({ classify: "human", __end__: "human" }),
  },
];
