import { catalogue } from "./catalogue.ts";

export const exerciseText = catalogue(
  {
    tab: (number?: number) => (number ? `Exercise ${number}` : "Exercise"),
    open: "Open the exercise",
    hint: (number: number, count: number) => `Hint ${number} of ${count}`,
    solved: "Solved",
    unsolved: "Not solved yet",
  },
  {
    tab: (number) => (number ? `练习 ${number}` : "练习"),
    open: "打开练习",
    hint: (number, count) => `提示 ${number}/${count}`,
    solved: "已完成",
    unsolved: "尚未完成",
  },
);
