import type { Check } from "../../../src/trace/checks/index.ts";

// A TypedDict has no defaults, so the input says that nothing is charged yet.
const book = (route: string) => ({ invoke: { route, charged: 0 } });

export const checks: Check[] = [
  {
    title: {
      en: "The customer pays the fare that they were shown",
      zh: "顾客看到多少，就扣多少",
    },
    script: [book("Lima-Quito"), { resume: [true] }],
    expect: [
      { run: 1, interrupts: [{ route: "Lima-Quito", fare: 100 }] },
      { run: 1, state: { charged: 0 } },
      { state: { charged: 100 } },
    ],
  },
  {
    title: {
      en: "The airline is asked once, before the pause",
      zh: "只在暂停之前询价一次",
    },
    script: [book("Bern-Riga"), { resume: [true] }],
    expect: [
      { run: 1, custom: ["quoted Bern-Riga"] },
      { run: 2, custom: [] },
    ],
  },
  {
    title: { en: "A no charges nothing", zh: "拒绝就不扣款" },
    script: [book("Cork-Graz"), { resume: [false] }],
    expect: [{ state: { charged: 0 } }],
  },
  {
    title: { en: "A new booking gets a new quote", zh: "新的预订要重新询价" },
    script: [
      book("Nice-Faro"),
      { resume: [false] },
      book("Nice-Faro"),
      { resume: [true] },
    ],
    expect: [
      { run: 3, interrupts: [{ route: "Nice-Faro", fare: 110 }] },
      { state: { charged: 110 } },
    ],
  },
];
