import type { Check } from "../../../src/trace/checks/index.ts";

const clean = (table: string) => ({ invoke: { table } });

export const checks: Check[] = [
  {
    title: {
      en: "A table with rows is dropped after a yes",
      zh: "有数据的表，同意之后才删除",
    },
    script: [clean("old_logs"), { resume: [true] }],
    expect: [
      { run: 1, outcome: "paused" },
      { run: 1, interrupts: [{ table: "old_logs", rows: 1200 }] },
      { state: { status: "dropped" } },
    ],
  },
  {
    title: { en: "A no keeps it", zh: "不同意就保留" },
    script: [clean("old_logs"), { resume: [false] }],
    expect: [{ state: { status: "kept" } }],
  },
  {
    title: {
      en: "An empty table is dropped without asking",
      zh: "空表不用问，直接删除",
    },
    script: [clean("scratch")],
    expect: [{ state: { status: "dropped" } }],
  },
  {
    title: {
      en: "An unknown table is still reported as failed",
      zh: "表不存在，仍然报告 failed",
    },
    script: [clean("ghosts")],
    expect: [{ state: { status: "failed" } }],
  },
  {
    title: {
      en: "So is a locked table, after the yes",
      zh: "同意之后发现表被锁住，也报告 failed",
    },
    script: [clean("old_carts"), { resume: [true] }],
    expect: [{ state: { status: "failed" } }],
  },
];
