import {
  containing,
  UNSET,
  type Check,
} from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: {
      en: "The node records what it found",
      zh: "节点把查到的结果写进状态",
    },
    script: [{ invoke: { guests: 2 } }],
    expect: [
      { node: "find_table", state: { available: true, table: "window" } },
    ],
  },
  {
    title: { en: "A party that fits is confirmed", zh: "坐得下就确认订位" },
    script: [{ invoke: { guests: 6 } }],
    expect: [
      { path: "find_table > confirm" },
      { state: { table: "garden", reply: containing("garden") } },
    ],
  },
  {
    title: { en: "A party that does not fit is declined", zh: "坐不下就婉拒" },
    script: [{ invoke: { guests: 7 } }],
    expect: [
      { path: "find_table > decline" },
      { state: { reply: containing("7") } },
    ],
  },
  {
    title: {
      en: "With no free table, none is written",
      zh: "没有空桌时不写 table",
    },
    script: [{ invoke: { guests: 12 } }],
    expect: [
      { state: { available: false, table: UNSET, reply: containing("12") } },
    ],
  },
];
