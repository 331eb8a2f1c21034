import type { Check } from "../../../../../../src/trace/checks/index.ts";

const PAUSED_ON_V1 = [
  { run: 1, outcome: "paused" },
  { run: 2, outcome: "paused" },
];

export const checks: Check[] = [
  {
    title: {
      en: "Old threads carry on from where they paused",
      zh: "旧线程从暂停的地方继续",
    },
    expect: [
      ...PAUSED_ON_V1,
      { run: 3, path: "confirm > write_letter" },
      { run: 4, path: "confirm > write_letter" },
    ],
  },
  {
    title: {
      en: "Their letters have the right name and answer",
      zh: "旧线程的信里，姓名和结果都正确",
    },
    expect: [
      ...PAUSED_ON_V1,
      { run: 3, state: { letter: "Ada: booked" } },
      { run: 4, state: { letter: "Bo: released" } },
    ],
  },
  {
    title: {
      en: "A new booking pauses at the new node only",
      zh: "新的预订只在新节点暂停",
    },
    script: [{ invoke: { guest_name: "Cy" } }],
    expect: [{ outcome: "paused" }, { path: "hold_room > ask_guest" }],
  },
  {
    title: { en: "A new booking gets its letter", zh: "新的预订也能收到信" },
    script: [{ invoke: { guest_name: "Di" } }, { resume: [true] }],
    expect: [
      { path: "ask_guest > write_letter" },
      { state: { letter: "Di: booked" } },
    ],
  },
];
