import type { Check } from "../../../../../../src/trace/checks/index.ts";
import { UNSET } from "../../../../../../src/trace/checks/index.ts";

const unlisted = (note: string) => ({ invoke: { vendor: "Acme", note } });
const BOOKED = "by_rule > by_model > book";
const REVIEWED = "by_rule > by_model > review";

export const checks: Check[] = [
  {
    title: {
      en: "A known vendor is booked without the model",
      zh: "已知商家直接入账，不问模型",
    },
    script: [
      { invoke: { vendor: "City Rail", note: "to lunch" } },
      { invoke: { vendor: "Noodle Bar", note: "a gift" } },
    ],
    expect: [
      { run: 1, path: "by_rule > book" },
      { run: 1, state: { category: "travel" } },
      { run: 2, path: "by_rule > book" },
      { run: 2, state: { category: "meals" } },
    ],
  },
  {
    title: {
      en: "The model files the rest, whatever its case and spacing",
      zh: "其余交给模型，大小写和首尾空白不影响结果",
    },
    script: [unlisted("team lunch"), unlisted("airport taxi")],
    expect: [
      { run: 1, path: BOOKED },
      { run: 1, state: { category: "meals" } },
      { run: 2, path: BOOKED },
      { run: 2, state: { category: "travel" } },
    ],
  },
  {
    title: {
      en: "An answer that is not a category goes to review",
      zh: "回答不是合法类别时转人工复核",
    },
    script: [unlisted("leaving gift"), unlisted("printer ink")],
    expect: [
      { run: 1, path: REVIEWED },
      { run: 1, state: { category: UNSET } },
      { run: 2, path: REVIEWED },
      { run: 2, state: { category: UNSET } },
    ],
  },
  {
    title: {
      en: "A failed call goes to review",
      zh: "模型调用失败时转人工复核",
    },
    script: [unlisted("see the scan")],
    expect: [{ path: REVIEWED }, { state: { category: UNSET } }],
  },
];
