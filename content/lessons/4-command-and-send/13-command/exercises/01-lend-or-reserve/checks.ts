import type { Check } from "../../../../../../src/trace/checks/index.ts";

export const checks: Check[] = [
  {
    title: { en: "A book on the shelf is lent", zh: "架上有书就借出" },
    script: [{ invoke: { fines: 0, copies: 2, waiting: 0 } }],
    expect: [
      { path: "decide > lend" },
      { state: { status: "lent", copies: 1, waiting: 0 } },
    ],
  },
  {
    title: { en: "With no copy left, it is reserved", zh: "书借完了就预约" },
    script: [{ invoke: { fines: 0, copies: 0, waiting: 4 } }],
    expect: [
      { path: "decide > reserve" },
      { state: { status: "reserved", copies: 0, waiting: 5 } },
    ],
  },
  {
    title: {
      en: "A reader with fines is refused, and nothing else runs",
      zh: "有欠款就拒绝，其他节点都不执行",
    },
    script: [{ invoke: { fines: 3, copies: 5 } }],
    expect: [{ path: "decide" }, { state: { status: "refused", copies: 5 } }],
  },
  {
    title: {
      en: "One Command carries the status and the destination",
      zh: "状态和去向由同一个 Command 给出",
    },
    script: [{ invoke: { fines: 0, copies: 1 } }],
    expect: [
      { node: "decide", via: "goto", to: ["lend"] },
      { node: "decide", state: { status: "lent" } },
    ],
  },
];
