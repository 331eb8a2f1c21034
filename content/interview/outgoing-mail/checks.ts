import type { Check } from "../../../src/trace/checks/index.ts";

const mail = (name: string) => ({ invoke: { name } });
const approve = { resume: [{ action: "approve" }] };
const reject = { resume: [{ action: "reject" }] };
const edit = (text: string) => ({ resume: [{ action: "edit", text }] });

export const checks: Check[] = [
  {
    title: {
      en: "It pauses with the draft, and sends on approval",
      zh: "带着草稿暂停，批准后才发送",
    },
    script: [mail("Ada"), approve],
    expect: [
      { run: 1, interrupts: [{ draft: "Hello, Ada" }] },
      { run: 1, state: { sent: null } },
      { state: { sent: "Hello, Ada" } },
    ],
  },
  {
    title: { en: "A rejection sends nothing", zh: "驳回就不发送" },
    script: [mail("Bo"), reject],
    expect: [{ state: { sent: null } }],
  },
  {
    title: {
      en: "Each edit is shown again, and the last is sent",
      zh: "每次修改都重新送审，发出的是最后一版",
    },
    script: [mail("Cy"), edit("Hi Cy"), edit("Dear Cy"), approve],
    expect: [
      { run: 2, interrupts: [{ draft: "Hi Cy" }] },
      { run: 3, interrupts: [{ draft: "Dear Cy" }] },
      { state: { sent: "Dear Cy" } },
    ],
  },
  {
    title: {
      en: "Any other answer brings the same question back",
      zh: "其他回答一律原样再问一次",
    },
    script: [
      mail("Di"),
      { resume: [{ action: "maybe" }] },
      { resume: [{ action: "edit" }] },
      approve,
    ],
    expect: [
      { run: 2, interrupts: [{ draft: "Hello, Di" }] },
      { run: 3, interrupts: [{ draft: "Hello, Di" }] },
      { state: { sent: "Hello, Di" } },
    ],
  },
  {
    title: {
      en: "A second mail on the thread starts unsent",
      zh: "同一线程的第二封邮件从未发送开始",
    },
    script: [mail("Ed"), approve, mail("Flo"), reject],
    expect: [{ state: { sent: null } }],
  },
];
