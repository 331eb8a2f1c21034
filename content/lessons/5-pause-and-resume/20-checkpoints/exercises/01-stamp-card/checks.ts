import type { Check } from "../../../../../../src/trace/checks/index.ts";

const SIX_DRINKS = ["tea", "tea", "milk", "soda", "tea", "juice"];

export const checks: Check[] = [
  {
    title: { en: "Stamps add up on one thread", zh: "同一个线程上，章会累计" },
    script: [{ invoke: { drink: "tea" } }, { invoke: { drink: "juice" } }],
    expect: [{ state: { stamps: 2, receipt: "juice: paid" } }],
  },
  {
    title: {
      en: "Another thread starts from nothing",
      zh: "换一个线程就从零开始",
    },
    script: [
      { invoke: { drink: "tea" }, thread: "a" },
      { invoke: { drink: "soda" }, thread: "b" },
    ],
    expect: [{ state: { stamps: 1, receipt: "soda: paid" } }],
  },
  {
    title: { en: "Only every third drink is free", zh: "只有每逢第三杯才免单" },
    script: SIX_DRINKS.map((drink) => ({ invoke: { drink } })),
    expect: [
      { run: 3, state: { receipt: "milk: free" } },
      { run: 4, state: { receipt: "soda: paid" } },
      { run: 6, state: { receipt: "juice: free" } },
    ],
  },
  {
    title: {
      en: "The five purchases keep the two cards apart",
      zh: "五次购买里，两张卡互不相混",
    },
    expect: [
      { run: 3, state: { stamps: 1, receipt: "mocha: paid" } },
      { run: 4, state: { stamps: 3, receipt: "cocoa: free" } },
    ],
  },
];
