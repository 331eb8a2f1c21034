import type {
  Action,
  Check,
} from "../../../../../../src/trace/checks/check.ts";
import { inAnyOrder } from "../../../../../../src/trace/checks/pattern.ts";

// The store outlives a check, so each check has users of its own.
const visit = (
  user_id: string,
  thread: string,
  add: string[],
  remove: string[] = [],
): Action => ({
  invoke: { add, remove },
  thread,
  context: { user_id },
});

const DOZEN =
  "celery crab egg fish kiwi lupin milk mustard oats sesame soy wheat".split(
    " ",
  );

export const checks: Check[] = [
  {
    title: {
      en: "The list follows its user to a new thread",
      zh: "换了线程，同一位用户的清单还在",
    },
    script: [
      visit("guest-1", "lunch", ["egg"]),
      visit("guest-1", "dinner", ["soy", "egg"]),
    ],
    expect: [{ state: { avoid: inAnyOrder("egg", "soy") } }],
  },
  {
    title: {
      en: "Each user has a separate list",
      zh: "不同用户的清单互不相干",
    },
    script: [
      visit("guest-2", "lunch", ["milk"]),
      visit("guest-3", "dinner", ["fish"]),
    ],
    expect: [{ state: { avoid: ["fish"] } }],
  },
  {
    title: {
      en: "A removed food is gone from older threads too",
      zh: "删掉的食物，回到旧线程也不会再出现",
    },
    script: [
      visit("guest-4", "lunch", ["kiwi", "crab"]),
      visit("guest-4", "dinner", [], ["kiwi"]),
      visit("guest-4", "lunch", []),
    ],
    expect: [{ state: { avoid: ["crab"] } }],
  },
  {
    title: { en: "A long list comes back whole", zh: "清单再长，也一项不少" },
    script: [visit("guest-5", "lunch", DOZEN), visit("guest-5", "dinner", [])],
    expect: [{ state: { avoid: inAnyOrder(...DOZEN) } }],
  },
];
