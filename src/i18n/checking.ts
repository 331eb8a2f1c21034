import { catalogue } from "./catalogue.ts";

type Summary = (count: number, passes: number) => string;
type State = "unchecked" | "checking" | "stale" | "halted" | "failed" | "passed";

const states = (summaries: Record<State, Summary>): Record<State, Summary> => summaries;

/** An exercise in the workbench: Check, its results and the solution. Backticks mark code. */
export const checkingText = catalogue(
  {
    check: "Check",
    checkHint: "Try your program on several inputs",
    results: "Results",
    states: states({
      unchecked: (count) => `${count} ${count === 1 ? "check" : "checks"} to pass`,
      checking: () => "Checking…",
      stale: () => "Edited since this check",
      halted: () => "The check did not finish",
      failed: (count, passes) => `${passes} of ${count} passed`,
      passed: (count) => `${count} of ${count} passed`,
    }),
    verdicts: { passed: "Passed", failed: "Failed", unchecked: "Not checked" },
    halts: {
      syntax:
        "A syntax error ended the program, so nothing was checked. Mend what the error points to, then press Check again.",
      error:
        "The program ended in an uncaught error, so the checks could not finish. Mend what the error points to, then press Check again.",
      "no-graph":
        "The checks call the compiled graph that the program exports as `graph`, and there is none. Write `export const graph = …`, ending in `.compile()`.",
      stopped: "The program was stopped before the checks finished. Press Check to start again.",
      endless:
        "The program did not end, so it was stopped. Look for a loop with no way out, or a timer that is never cleared.",
      limit: "The program went past a size limit, so the checks could not finish.",
      broken: "The runtime gave out before the checks finished. Press Check to try again.",
    },
    cutShort: "The program ended in the middle of this check.",
    given: {
      input: "Input",
      own: "Your input",
      answer: "Answer",
      proceed: "Resumed",
      thread: "Thread",
      context: "Context",
      recursionLimit: "Step limit",
    },
    expected: "Expected",
    actual: "Got",
    where: "Differs at",
    showStep: (index?: number): string =>
      index === undefined ? "Show the call" : index ? `Show step ${index}` : "Show the input",
    nextExercise: "Next exercise",
    next: (title: string) => `Next: ${title}`,
    toPlayground: "Go to the playground",
    solution: {
      show: "Show solution",
      title: "Solution",
      own: "Your version",
      note: "One way to solve it; any program that passes the checks is right. Your code is unchanged.",
      same: "Your code is the same as the solution.",
      notLoaded: "It did not load. Reload the page; your code is kept.",
    },
  },
  {
    check: "检查",
    checkHint: "用几组不同的输入检验你的程序",
    results: "结果",
    states: {
      unchecked: (count) => `共 ${count} 项检查`,
      checking: () => "正在检查…",
      stale: () => "代码已修改，请重新检查",
      halted: () => "检查没能完成",
      failed: (count, passes) => `${count} 项中通过 ${passes} 项`,
      passed: (count) => `${count} 项全部通过`,
    },
    verdicts: { passed: "通过", failed: "未通过", unchecked: "未检查" },
    halts: {
      syntax: "程序遇到语法错误，一项也没能检查。请按错误提示改好，再检查一次。",
      error: "程序抛出了未捕获的错误，检查没能完成。请按错误提示改好，再检查一次。",
      "no-graph":
        "检查要调用程序导出的 `graph`，但没有找到这张编译好的图。请写成 `export const graph = …`，并以 `.compile()` 结尾。",
      stopped: "检查还没做完，程序就被停止了。点“检查”可以重新开始。",
      endless: "程序迟迟不结束，已被停止。请看看有没有退不出的循环，或一直没清除的定时器。",
      limit: "程序超出了大小限制，检查没能完成。",
      broken: "检查还没做完，运行时就出了故障。请再检查一次。",
    },
    cutShort: "这一项查到一半，程序就结束了。",
    given: {
      input: "输入",
      own: "你的输入",
      answer: "回答",
      proceed: "继续",
      thread: "线程",
      context: "上下文",
      recursionLimit: "步数上限",
    },
    expected: "预期",
    actual: "实际",
    where: "差异位置",
    showStep: (index) =>
      index === undefined ? "查看这次调用" : index ? `查看第 ${index} 步` : "查看输入",
    nextExercise: "下一个练习",
    next: (title) => `接着学：${title}`,
    toPlayground: "去演练场",
    solution: {
      show: "查看解法",
      title: "参考答案",
      own: "你的写法",
      note: "这只是一种解法，能通过检查的写法都算对。你的代码不会被改动。",
      same: "你的代码和参考答案完全一样。",
      notLoaded: "加载失败，请刷新页面。代码不会丢失。",
    },
  },
);
