import { catalogue } from "./catalogue.ts";
import { findingsInEnglish } from "./findings/en.ts";
import { findingsInChinese } from "./findings/zh.ts";

export const findingsText = catalogue(
  {
    tab: "Findings",
    waiting: "Findings appear when the program ends.",
    none: "No likely mistakes in this trace.",
    onlyError: "Nothing to add to the error above.",
    severities: { warning: "Warning", note: "Note" },
    fix: { warning: "Fix:", note: "If it matters:" },
    showStep: (step: number): string => `Show step ${step}`,
    showLine: (line: number): string => `Show line ${line}`,
    separator: ", ",
    kinds: findingsInEnglish,
  },
  {
    tab: "诊断",
    waiting: "程序结束后给出诊断。",
    none: "这条轨迹里没有发现可疑之处。",
    onlyError: "除了上面的错误，没有别的发现。",
    severities: { warning: "警告", note: "提示" },
    fix: { warning: "改法：", note: "如需处理：" },
    showStep: (step) => `查看第 ${step} 步`,
    showLine: (line) => `查看第 ${line} 行`,
    separator: "、",
    kinds: findingsInChinese,
  },
);
