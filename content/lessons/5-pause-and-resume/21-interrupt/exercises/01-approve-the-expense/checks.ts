import type { Check } from "../../../../../../src/trace/checks/index.ts";

const claim = (item: string, amount: number) => ({
  invoke: { item, amount, bank_account: "2222-3333", paid: 0 },
});

export const checks: Check[] = [
  {
    title: {
      en: "A large claim pauses with only its item and amount",
      zh: "大额报销会暂停，只传出项目和金额",
    },
    script: [claim("monitor", 101)],
    expect: [
      { outcome: "paused" },
      { interrupts: [{ item: "monitor", amount: 101 }] },
      { state: { paid: 0 } },
    ],
  },
  {
    title: { en: "A yes pays", zh: "批准就付款" },
    script: [claim("flight", 480), { resume: [true] }],
    expect: [{ state: { paid: 480 } }],
  },
  {
    title: { en: "A no does not", zh: "驳回就不付" },
    script: [claim("sofa", 900), { resume: [false] }],
    expect: [{ state: { paid: 0 } }],
  },
  {
    title: {
      en: "The manager gets one email, before the pause",
      zh: "经理只收到一封邮件，而且在暂停之前",
    },
    script: [claim("chair", 150), { resume: [true] }],
    expect: [
      { run: 1, custom: ["Please review: chair"] },
      { run: 2, custom: [] },
    ],
  },
  {
    title: {
      en: "A claim of 100 is paid without asking",
      zh: "100 的报销不用问，直接付款",
    },
    script: [claim("books", 100)],
    expect: [{ state: { paid: 100 } }, { custom: [] }],
  },
];
