import {
  containing,
  having,
  inAnyOrder,
  type Check,
} from "../../../../../../src/trace/checks/index.ts";

const ALWAYS = ["account", "order", "laptop", "setup"];

export const checks: Check[] = [
  {
    title: {
      en: "The first jobs still start together",
      zh: "开头几件事仍然同时开始",
    },
    script: [{ invoke: { drives: true } }],
    expect: [
      {
        node: "create_account",
        state: { done: inAnyOrder("account", "order", "parking") },
      },
    ],
  },
  {
    title: {
      en: "The laptop is set up once, after it arrives",
      zh: "电脑到货后才配置，且只配置一次",
    },
    script: [{ invoke: { drives: false } }],
    expect: [
      { visits: { set_up_laptop: 1 } },
      { node: "set_up_laptop", input: having({ done: containing("laptop") }) },
    ],
  },
  {
    title: {
      en: "A driver is welcomed once, when all is done",
      zh: "开车的人：全部办完后欢迎一次",
    },
    script: [{ invoke: { drives: true } }],
    expect: [
      { visits: { welcome: 1 } },
      {
        node: "welcome",
        input: having({ done: inAnyOrder(...ALWAYS, "parking") }),
      },
    ],
  },
  {
    title: {
      en: "Someone who needs no parking is welcomed too",
      zh: "不需要车位的人同样会收到欢迎",
    },
    script: [{ invoke: { drives: false } }],
    expect: [
      { visits: { welcome: 1 } },
      { node: "welcome", input: having({ done: inAnyOrder(...ALWAYS) }) },
    ],
  },
];
