import { catalogue } from "./catalogue.ts";

/** The course map, and the marks beside lessons. */
export const progressText = catalogue(
  {
    description: "Every LangGraph lesson in order, with how far you have come in each.",
    start: "Start learning",
    continue: "Continue learning",
    upNext: "Up next",
    allDone: "All done. Try your own graph in the playground",
    states: { new: "Not started", visited: "Visited", done: "Done" },
    exercises: (count: number) => ["", "1 exercise"][count] ?? `${count} exercises`,
    solved: (solved: number, total: number) => `${solved} of ${total} solved`,
    solutionSeen: "Solution seen",
    overview: "Your progress",
    totals: { visited: "Lessons visited", solved: "Exercises solved", seen: "Solutions seen" },
    keptHere: "Progress is saved in this browser, and never leaves it unless you export it.",
    needsScript: "Progress is saved in this browser, and needs JavaScript to show.",
    problems: {
      blocked: "This browser blocks storage, so your progress cannot be saved.",
      full: "This browser's storage is full, so new progress cannot be saved.",
      newer: "Progress here is from a newer version of Superstep. Reload to save more.",
    },
  },
  {
    description: "按顺序列出全部 LangGraph 课程，每一课学到哪里一目了然。",
    start: "开始学习",
    continue: "继续学习",
    upNext: "接下来",
    allDone: "全部学完了，去演练场写一张自己的图吧",
    states: { new: "未开始", visited: "已浏览", done: "已完成" },
    exercises: (count) => (count ? `${count} 道练习` : ""),
    solved: (solved, total) => `练习通过 ${solved}/${total}`,
    solutionSeen: "看过答案",
    overview: "学习进度",
    totals: { visited: "浏览过的课", solved: "通过的练习", seen: "看过的答案" },
    keptHere: "进度只保存在这个浏览器里，不会上传。",
    needsScript: "进度保存在这个浏览器里，启用 JavaScript 后才能显示。",
    problems: {
      blocked: "浏览器禁用了本地存储，进度无法保存。",
      full: "浏览器的存储空间已满，新的进度无法保存。",
      newer: "这里的进度由更新版本的 Superstep 保存，刷新页面后才能继续记录。",
    },
  },
);
