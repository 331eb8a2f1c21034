import type { Check } from "../../../../../../src/trace/checks/index.ts";

const room = { bed: "single", floor: "3", view: "yard" };
const stay = { name: "Mei", room, extras: ["parking"], total: 80 };

export const checks: Check[] = [
  {
    title: {
      en: "Breakfast joins the extras and the total",
      zh: "早餐计入附加项目和总价",
    },
    script: [{ invoke: { room, total: 100 } }, { invoke: stay }],
    expect: [
      { run: 1, state: { extras: ["breakfast"], total: 115 } },
      { run: 2, state: { extras: ["parking", "breakfast"], total: 95 } },
    ],
  },
  {
    title: {
      en: "The upgrade changes only the view",
      zh: "升级只改景观，房间其余信息不变",
    },
    script: [{ invoke: stay }],
    expect: [{ state: { room: { ...room, view: "sea" } } }],
  },
  {
    title: {
      en: "The greeting works with a name or without",
      zh: "有没有名字都能正常问候",
    },
    script: [{ invoke: stay }, { invoke: { room, total: 60 } }],
    expect: [
      { run: 1, state: { greeting: "Welcome, Mei." } },
      { run: 2, state: { greeting: "Welcome, guest." } },
    ],
  },
  {
    title: {
      en: "Each node returns just the keys it changes",
      zh: "每个节点只返回自己改动的字段",
    },
    script: [{ invoke: stay }],
    expect: [
      {
        node: "add_breakfast",
        update: { extras: ["parking", "breakfast"], total: 95 },
      },
      { node: "upgrade", update: { room: { ...room, view: "sea" } } },
      { node: "greet", update: { greeting: "Welcome, Mei." } },
    ],
  },
  {
    title: {
      en: "No node changes the state that it was given",
      zh: "没有节点原地修改拿到的状态",
    },
    script: [{ invoke: stay }, { invoke: { room, total: 60 } }],
    expect: [{ noFinding: "mutated-state" }],
  },
];
