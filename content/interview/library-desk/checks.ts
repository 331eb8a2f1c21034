import type { Check } from "../../../src/trace/checks/index.ts";

const shelf = { Emma: 2, Dracula: 0, Walden: 1 };
const events = ["looked up", "replied"];

export const checks: Check[] = [
  {
    title: { en: "A book on the shelf is lent", zh: "架上有书就借出" },
    script: [{ invoke: { title: "Walden", shelf } }],
    expect: [{ path: "look_up > lend" }, { state: { reply: "lent", events } }],
  },
  {
    title: {
      en: "A book with no copies left is reserved",
      zh: "书借完了就预约",
    },
    script: [
      { invoke: { title: "Dracula", shelf } },
      { invoke: { title: "Emma", shelf: { Emma: 0 } } },
    ],
    expect: [
      { run: 1, path: "look_up > reserve" },
      { run: 2, path: "look_up > reserve" },
      { state: { reply: "reserved", events } },
    ],
  },
  {
    title: { en: "An unknown title is declined", zh: "没有这本书就婉拒" },
    script: [{ invoke: { title: "Ulysses", shelf } }],
    expect: [
      { path: "look_up > decline" },
      { state: { reply: "not stocked", events } },
    ],
  },
  {
    title: {
      en: "Earlier events are kept, once each",
      zh: "原有的事件保留，且不重复",
    },
    script: [{ invoke: { title: "Emma", shelf, events: ["asked"] } }],
    expect: [
      { node: "look_up", state: { events: ["asked", "looked up"] } },
      { state: { events: ["asked", ...events] } },
    ],
  },
];
