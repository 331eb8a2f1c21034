import type { Check } from "../../../src/trace/checks/index.ts";
import { containing, message } from "../../../src/trace/checks/index.ts";

const ask = (...items: string[]) =>
  items.map((content) => ({
    invoke: { messages: [{ role: "user", content }] },
  }));
const said = (text: string) => containing(message("ai", text));

export const checks: Check[] = [
  {
    title: {
      en: "The third question is answered, and the history is kept",
      zh: "第三个问题能得到回答，历史也还在",
    },
    script: ask("tea", "jam", "oil"),
    expect: [
      { state: { messages: said("2 left") } },
      { state: { messages: said("4 left") } },
    ],
  },
  {
    title: {
      en: "A stuck question gets two rounds, then the apology",
      zh: "查不出结果的问题，两轮之后道歉",
    },
    script: ask("tea", "saffron"),
    expect: [
      { visits: { tools: 2 } },
      { state: { messages: said("I could not find out.") } },
    ],
  },
  {
    title: {
      en: "The question after an apology gets a full budget",
      zh: "道歉之后的下一个问题，额度是满的",
    },
    script: ask("saffron", "truffle", "jam"),
    expect: [
      { run: 2, visits: { tools: 2 } },
      { state: { messages: said("9 left") } },
    ],
  },
];
