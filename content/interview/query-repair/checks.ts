import type { Check } from "../../../src/trace/checks/index.ts";

const BAD = "SELECT name FROM users";
const GOOD = "SELECT name FROM users LIMIT 9";
const ran = { result: `ran ${GOOD}` };

export const checks: Check[] = [
  {
    title: {
      en: "A valid first draft is run at once",
      zh: "第一稿合格就直接执行",
    },
    script: [{ invoke: { drafts: [GOOD] } }],
    expect: [{ visits: { write: 1, execute: 1 } }, { state: ran }],
  },
  {
    title: { en: "A repaired query is run", zh: "改对的查询会被执行" },
    script: [{ invoke: { drafts: [BAD, GOOD] } }],
    expect: [{ visits: { write: 2, execute: 1 } }, { state: ran }],
  },
  {
    title: {
      en: "A repair at the last attempt counts",
      zh: "最后一次才改对也算数",
    },
    script: [{ invoke: { drafts: [BAD, BAD, GOOD] } }],
    expect: [{ visits: { write: 3, execute: 1 } }, { state: ran }],
  },
  {
    title: { en: "An invalid query is never run", zh: "不合格的查询绝不执行" },
    script: [{ invoke: { drafts: [BAD] } }],
    expect: [
      { visits: { write: 3, execute: 0 } },
      { state: { result: "gave up: Add a LIMIT." } },
    ],
  },
];
