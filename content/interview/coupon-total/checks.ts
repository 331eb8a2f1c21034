import type { Check } from "../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: { en: "A coupon takes its share off", zh: "优惠券按比例减价" },
    script: [
      { invoke: { subtotal: 80, coupon: "ten" } },
      { invoke: { subtotal: 30, coupon: "HALF" } },
    ],
    expect: [
      { run: 1, state: { total: 72 } },
      { run: 2, state: { total: 15 } },
    ],
  },
  {
    title: {
      en: "No coupon, or an unknown one, means full price",
      zh: "没有优惠券或券码无效时按原价",
    },
    script: [
      { invoke: { subtotal: 80 } },
      { invoke: { subtotal: 45, coupon: "NOPE" } },
    ],
    expect: [
      { run: 1, state: { total: 80 } },
      { run: 2, state: { total: 45 } },
    ],
  },
  {
    title: { en: "GIFT makes the basket free", zh: "GIFT 券全额免单" },
    script: [{ invoke: { subtotal: 60, coupon: "GIFT" } }],
    expect: [{ state: { total: 0 } }],
  },
];
