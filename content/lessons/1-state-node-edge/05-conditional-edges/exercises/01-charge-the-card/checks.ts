import type { Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "A paid order is shipped, and not held",
      zh: "扣款成功只发货，不挂起",
    },
    script: [{ invoke: { card: "4001", amount: 100, on_hold: false } }],
    expect: [
      { path: "charge_card > ship_order" },
      { state: { outcome: "paid", on_hold: false } },
    ],
  },
  {
    title: {
      en: "A refusal only asks for another card",
      zh: "银行拒绝时，只请顾客换卡",
    },
    script: [{ invoke: { card: "4002", amount: 250, on_hold: false } }],
    expect: [
      { path: "charge_card > ask_again" },
      { state: { outcome: "declined", on_hold: false } },
    ],
  },
  {
    title: { en: "A time-out is recorded as unknown", zh: "超时记为 unknown" },
    script: [{ invoke: { card: "9001", amount: 40, on_hold: false } }],
    expect: [{ node: "charge_card", state: { outcome: "unknown" } }],
  },
  {
    title: {
      en: "An unknown payment is held, and nothing else",
      zh: "结果未知时，只挂起订单",
    },
    script: [{ invoke: { card: "9734", amount: 250, on_hold: false } }],
    expect: [
      { path: "charge_card > hold_order" },
      { state: { on_hold: true } },
    ],
  },
];
