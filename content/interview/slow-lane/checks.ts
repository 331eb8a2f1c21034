import type { Check } from "../../../src/trace/checks/index.ts";

const ticket = (customer: string, text: string) => ({
  invoke: { customer, text },
});
const PAGED = { visits: { triage: 1, page_engineer: 1, add_to_queue: 0 } };
const QUEUED = { visits: { triage: 1, page_engineer: 0, add_to_queue: 1 } };

export const checks: Check[] = [
  {
    title: {
      en: "A gold customer's ticket is urgent",
      zh: "金牌客户的工单算紧急",
    },
    script: [ticket("eve", "The export is slow.")],
    expect: [PAGED, { state: { urgent: true } }],
  },
  {
    title: { en: "Other customers join the queue", zh: "其他客户照常排队" },
    script: [ticket("bob", "I cannot log in."), ticket("zoe", "Hello?")],
    expect: [{ run: 1, ...QUEUED }, QUEUED, { state: { urgent: false } }],
  },
  {
    title: {
      en: "An outage is urgent for anyone",
      zh: "不管谁报告宕机，都算紧急",
    },
    script: [ticket("bob", "We have an outage.")],
    expect: [PAGED, { state: { urgent: true } }],
  },
];
