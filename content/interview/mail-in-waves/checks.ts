import type { Check } from "../../../src/trace/checks/index.ts";

const five = ["a", "b", "c", "d", "e"];
const forty = Array.from({ length: 40 }, (_, i) => `r${i + 1}`);

export const checks: Check[] = [
  {
    title: {
      en: "Five recipients go as 2, 2 and 1",
      zh: "五位收件人按 2、2、1 分批",
    },
    script: [{ invoke: { recipients: five, wave_size: 2 } }],
    expect: [
      { visits: { mail: 5 } },
      { node: "mail", visit: 1, state: { sent: ["a", "b"] } },
      { node: "mail", visit: 2, state: { sent: ["a", "b", "c", "d"] } },
      { state: { sent: five } },
    ],
  },
  {
    title: { en: "A short list goes in one wave", zh: "名单较短时一批发完" },
    script: [{ invoke: { recipients: five, wave_size: 8 } }],
    expect: [{ visits: { mail: 5 } }, { node: "mail", state: { sent: five } }],
  },
  {
    title: { en: "An empty list sends nothing", zh: "名单为空就不发" },
    script: [{ invoke: { recipients: [], wave_size: 3 } }],
    expect: [{ visits: { mail: 0 } }, { state: { sent: [] } }],
  },
  {
    title: { en: "The longest mailing finishes", zh: "最长的一次群发也能跑完" },
    script: [{ invoke: { recipients: forty, wave_size: 1 } }],
    expect: [
      { visits: { mail: 40 } },
      { node: "mail", state: { sent: ["r1"] } },
      { state: { sent: forty } },
    ],
  },
];
