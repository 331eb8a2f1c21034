import type { Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "Both prices reach the total in one step",
      zh: "两项价格在同一步计入总价",
    },
    script: [{ invoke: { travellers: 2, nights: 3, budget: 600 } }],
    expect: [
      { node: "price_flight", state: { total: 560 } },
      { node: "price_hotel", state: { total: 560 } },
    ],
  },
  {
    title: {
      en: "The fee and each price count once",
      zh: "手续费和每项价格都只算一次",
    },
    script: [{ invoke: { travellers: 1, nights: 5, budget: 900 } }],
    expect: [
      { visits: { add_fee: 1, price_flight: 1, price_hotel: 1 } },
      { state: { total: 570 } },
    ],
  },
  {
    title: {
      en: "A trip within the budget is booked once",
      zh: "没超预算就预订，且只订一次",
    },
    script: [{ invoke: { travellers: 3, nights: 1, budget: 550 } }],
    expect: [{ visits: { book: 1 } }, { state: { booked: true } }],
  },
  {
    title: {
      en: "It does not book when only the sum is over budget",
      zh: "单项没超、合计超了预算，也不预订",
    },
    script: [
      { invoke: { travellers: 2, nights: 4, budget: 400, booked: false } },
    ],
    expect: [{ visits: { book: 0 } }, { state: { total: 640, booked: false } }],
  },
];
