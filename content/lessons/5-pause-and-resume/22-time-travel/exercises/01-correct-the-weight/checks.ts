import type { Check } from "../../../../../../src/trace/checks/index.ts";

// Runs 1 and 2 post the parcels; 3, 4 and 5 are the corrections.
export const checks: Check[] = [
  {
    title: {
      en: "The book is priced again, and not weighed again",
      zh: "书重新计了价，没有重新称重",
    },
    expect: [
      { run: 3, path: "price" },
      { run: 3, state: { kg: 1, fee: 4 } },
      { run: 3, call: { thread: "parcel-1" } },
    ],
  },
  {
    title: {
      en: "The lamp is priced and declared again",
      zh: "台灯重新计价，也重新报关",
    },
    expect: [
      { run: 4, path: "price > customs" },
      { run: 4, state: { kg: 3, fee: 17 } },
      { run: 4, call: { thread: "parcel-2" } },
    ],
  },
  {
    title: { en: "A second correction works too", zh: "再改一次也没问题" },
    expect: [
      { run: 5, path: "price > customs" },
      { run: 5, state: { kg: 2, fee: 13 } },
    ],
  },
  {
    title: { en: "No item is in the log twice", zh: "log 里没有重复的条目" },
    expect: [
      { run: 3, state: { log: ["weighed", "priced"] } },
      { run: 5, state: { log: ["weighed", "priced", "declared"] } },
    ],
  },
];
