import type { Check } from "../../../src/trace/checks/index.ts";

const run = (max_turns: number, ...picks: string[]) => [
  { invoke: { picks, max_turns } },
];

export const checks: Check[] = [
  {
    title: {
      en: "Control comes back after each specialist",
      zh: "每位专员做完都回到主管",
    },
    script: run(5, "writer", "researcher", "writer", "done", "writer"),
    expect: [
      {
        path: "supervisor > writer > supervisor > researcher > supervisor > writer > supervisor",
      },
      {
        state: { status: "done", reports: ["writer", "researcher", "writer"] },
      },
    ],
  },
  {
    title: {
      en: "A name outside the team is reported",
      zh: "名字不在团队里时，如实报告",
    },
    script: run(5, "researcher", "lawyer", "writer", "done"),
    expect: [{ state: { status: "unknown_agent", reports: ["researcher"] } }],
  },
  {
    title: {
      en: "The budget stops a supervisor that never finishes",
      zh: "主管一直不收尾时，由额度叫停",
    },
    script: run(2, "writer", "writer", "writer", "writer", "done"),
    expect: [{ visits: { writer: 2 } }, { state: { status: "out_of_turns" } }],
  },
  {
    title: {
      en: "Finishing on the last turn counts as done",
      zh: "恰好在最后一轮完成，也算完成",
    },
    script: run(1, "researcher", "done"),
    expect: [{ state: { status: "done", reports: ["researcher"] } }],
  },
  {
    title: {
      en: "It can finish without any specialist",
      zh: "一位专员都不用也能结束",
    },
    script: run(3, "done"),
    expect: [{ path: "supervisor" }, { state: { status: "done" } }],
  },
];
