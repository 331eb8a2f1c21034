import type { Check } from "../../../src/trace/checks/index.ts";
import { containing, message } from "../../../src/trace/checks/index.ts";

const say = (content: string) => ({
  invoke: { messages: [{ role: "user", content }] },
});
const has = (role: string, text: string) => ({
  messages: containing(message(role, text)),
});
const yes = { resume: [true] };
const no = { resume: [false] };

export const checks: Check[] = [
  {
    title: {
      en: "A refund waits for a yes, and is then paid",
      zh: "退款先等审批，同意后才执行",
    },
    script: [say("Refund A123."), yes],
    expect: [
      { run: 1, outcome: "paused" },
      { run: 1, visits: { tools: 0 } },
      { state: has("tool", "A123 is refunded.") },
    ],
  },
  {
    title: {
      en: "After a no, nothing is paid and the chat goes on",
      zh: "驳回后不退款，对话还能继续",
    },
    script: [say("Refund A123."), no, say("Hello?")],
    expect: [
      { run: 1, outcome: "paused" },
      { run: 2, visits: { tools: 0 } },
      { run: 2, state: has("ai", "That was not approved.") },
      { state: has("human", "Refund A123.") },
      { state: has("ai", "How can I help?") },
    ],
  },
  {
    title: {
      en: "After a no to two orders at once, a third can be refunded",
      zh: "一次驳回两笔订单之后，第三笔仍然能退",
    },
    script: [say("Refund A123 and B456."), no, say("Refund C789."), yes],
    expect: [
      { run: 1, outcome: "paused" },
      { run: 2, visits: { tools: 0 } },
      { run: 3, outcome: "paused" },
      { state: has("tool", "C789 is refunded.") },
    ],
  },
];
