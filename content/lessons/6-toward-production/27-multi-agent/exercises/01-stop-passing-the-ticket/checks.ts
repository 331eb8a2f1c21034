import type { Check } from "../../../../../../src/trace/checks/index.ts";

const CHAIN = { network: "accounts", accounts: "hardware" };

export const checks: Check[] = [
  {
    title: {
      en: "A ticket is not handed straight back",
      zh: "工单不会被原路退回",
    },
    script: [
      { invoke: { blames: { network: "hardware", hardware: "network" } } },
    ],
    expect: [
      { path: "network > hardware > human" },
      { state: { seen: ["network", "hardware"], closed_by: "human" } },
    ],
  },
  {
    title: {
      en: "Useful hand-offs still go through",
      zh: "正常的交接不受影响",
    },
    script: [{ invoke: { blames: CHAIN } }],
    expect: [
      { path: "network > accounts > hardware" },
      {
        state: {
          seen: ["network", "accounts", "hardware"],
          closed_by: "hardware",
        },
      },
    ],
  },
  {
    title: {
      en: "A circle of three, or of one, ends with a person",
      zh: "三方互推或推给自己，都转人工",
    },
    script: [
      { invoke: { blames: { ...CHAIN, hardware: "network" } } },
      { invoke: { blames: { network: "network" } } },
    ],
    expect: [
      { run: 1, path: "network > accounts > hardware > human" },
      { run: 2, path: "network > human" },
    ],
  },
  {
    title: {
      en: "An invented colleague does not lose the ticket",
      zh: "交给不存在的同事，工单也不会丢",
    },
    script: [{ invoke: { blames: { network: "printers" } } }],
    expect: [{ path: "network > human" }, { state: { closed_by: "human" } }],
  },
];
