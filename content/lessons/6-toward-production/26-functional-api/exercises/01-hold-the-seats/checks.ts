import type { Check } from "../../../../../../src/trace/checks/index.ts";

// The box office outlives a check, so each check has a row of its own.
export const checks: Check[] = [
  {
    title: {
      en: "Seats are held before the question, one task each",
      zh: "提问之前先占座，每个座位一个任务",
    },
    script: [{ invoke: ["K1", "K2", "K3"] }],
    expect: [
      { outcome: "paused" },
      { visits: { hold_seat: 3 } },
      { interrupts: [["K1 is yours", "K2 is yours", "K3 is yours"]] },
    ],
  },
  {
    title: {
      en: "A yes returns the holds without making them again",
      zh: "回答 yes 后返回原来的占座结果，不重复占座",
    },
    script: [{ invoke: ["L7", "L8"] }, { resume: ["yes"] }],
    expect: [
      { result: ["L7 is yours", "L8 is yours"] },
      { visits: { hold_seat: 0 } },
    ],
  },
  {
    title: {
      en: "A no frees the seats for the next booking",
      zh: "回答 no 后释放座位，下一单可以再订",
    },
    script: [
      { invoke: ["M4", "M5"] },
      { resume: ["no"] },
      { invoke: ["M4", "M5"], thread: "next" },
      { resume: ["yes"] },
    ],
    expect: [
      { run: 2, result: [] },
      { result: ["M4 is yours", "M5 is yours"] },
    ],
  },
  {
    title: {
      en: "A no leaves other people's seats alone",
      zh: "回答 no 时，不会释放别人的座位",
    },
    script: [
      { invoke: ["N1"] },
      { resume: ["yes"] },
      { invoke: ["N1", "N2"], thread: "second" },
      { resume: ["no"] },
      { invoke: ["N1", "N2"], thread: "third" },
      { resume: ["yes"] },
    ],
    expect: [{ result: ["N1 is taken", "N2 is yours"] }],
  },
];
