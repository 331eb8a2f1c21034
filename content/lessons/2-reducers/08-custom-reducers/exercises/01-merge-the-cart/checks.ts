import type { Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: { en: "A change is added exactly once", zh: "每项变动只累加一次" },
    script: [{ invoke: { cart: { tea: 2, jam: 4 }, changes: { tea: 1 } } }],
    expect: [{ state: { cart: { tea: 3, jam: 4 } } }],
  },
  {
    title: { en: "A new item joins the cart", zh: "新商品能加进购物车" },
    script: [{ invoke: { cart: { jam: 1 }, changes: { honey: 2 } } }],
    expect: [{ state: { cart: { jam: 1, honey: 2 } } }],
  },
  {
    title: {
      en: "An item at zero or below is dropped",
      zh: "数量减到零或以下的商品会被移除",
    },
    script: [
      {
        invoke: {
          cart: { tea: 3, jam: 1, honey: 1 },
          changes: { tea: -1, jam: -1, honey: -4, milk: -1 },
        },
      },
    ],
    expect: [{ state: { cart: { tea: 2 } } }],
  },
  {
    title: {
      en: "The free cup is added to the cups already there",
      zh: "赠送的杯子与已有的杯子合计",
    },
    script: [{ invoke: { cart: { tea: 3, cup: 2 }, changes: { tea: 2 } } }],
    expect: [{ state: { cart: { tea: 5, cup: 3 } } }],
  },
];
