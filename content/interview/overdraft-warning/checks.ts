import type { Check } from "../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "Going below zero gives a warning",
      zh: "余额变成负数就发警告",
    },
    script: [{ invoke: { balance: 30, amount: 50 } }],
    expect: [
      { visits: { warn: 1, confirm: 0 } },
      { state: { balance: -20, notice: "Overdrawn: -20" } },
    ],
  },
  {
    title: { en: "A covered payment is confirmed", zh: "余额足够就确认" },
    script: [{ invoke: { balance: 100, amount: 70 } }],
    expect: [
      { visits: { warn: 0, confirm: 1 } },
      { state: { balance: 30, notice: "All fine: 30" } },
    ],
  },
  {
    title: { en: "Exactly zero is not overdrawn", zh: "正好为零不算透支" },
    script: [{ invoke: { balance: 40, amount: 40 } }],
    expect: [{ visits: { warn: 0, confirm: 1 } }, { state: { balance: 0 } }],
  },
  {
    title: {
      en: "An account that is already overdrawn is warned again",
      zh: "已经透支的账户会再次收到警告",
    },
    script: [{ invoke: { balance: -5, amount: 10 } }],
    expect: [{ visits: { warn: 1, confirm: 0 } }, { state: { balance: -15 } }],
  },
];
