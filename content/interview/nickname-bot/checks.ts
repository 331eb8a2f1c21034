import type { Check } from "../../../src/trace/checks/index.ts";

const say = (user_id: string, thread: string, message: string) => ({
  invoke: { message },
  thread,
  context: { user_id },
});

export const checks: Check[] = [
  {
    title: {
      en: "Turns are counted for each thread",
      zh: "轮数按线程分别统计",
    },
    script: [
      say("u1", "a", "Hello"),
      say("u1", "b", "Hello"),
      say("u1", "a", "Hello"),
    ],
    expect: [
      { run: 2, state: { turns: 1 } },
      { state: { turns: 2, reply: "Hi, stranger" } },
    ],
  },
  {
    title: {
      en: "A name follows its user to a new thread",
      zh: "称呼会跟着用户进入新线程",
    },
    script: [say("u2", "a", "Call me Bo"), say("u2", "b", "Hello")],
    expect: [
      { run: 1, state: { reply: "Hi, Bo" } },
      { state: { reply: "Hi, Bo", turns: 1 } },
    ],
  },
  {
    title: { en: "Another user does not get it", zh: "别的用户拿不到这个称呼" },
    script: [say("u3", "a", "Call me Cy"), say("u4", "b", "Hello")],
    expect: [{ state: { reply: "Hi, stranger" } }],
  },
  {
    title: {
      en: "A new name reaches an old thread",
      zh: "改了称呼，旧线程也跟着变",
    },
    script: [
      say("u5", "a", "Call me Di"),
      say("u5", "b", "Call me Dr Lee"),
      say("u5", "a", "Hello"),
    ],
    expect: [{ state: { reply: "Hi, Dr Lee" } }],
  },
  {
    title: {
      en: "Forgetting works on every thread",
      zh: "忘记之后，所有线程都不再记得",
    },
    script: [
      say("u6", "a", "Call me Ed"),
      say("u6", "b", "Forget me"),
      say("u6", "a", "Hello"),
    ],
    expect: [
      { run: 2, state: { reply: "Hi, stranger" } },
      { state: { reply: "Hi, stranger" } },
    ],
  },
];
