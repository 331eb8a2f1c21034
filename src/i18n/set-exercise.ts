import { catalogue } from "./catalogue.ts";

type Problem = "no-graph" | "failed" | "unfinished" | "unsteady" | "solved";
type Problems = Record<Problem, (input?: number) => string>;

const problems = (sentences: Problems): Problems => sentences;

/** The form in which an instructor sets an exercise by link. Backticks mark code. */
export const setExerciseText = catalogue(
  {
    task: "Task",
    taskPlaceholder: "What should the student do? Plain text.",
    noTask: "Write what the student should do.",
    longTask: (most: number) => `A task has at most ${most.toLocaleString("en")} characters.`,
    starter: (path: string) => `Starter: ${path}`,
    starterHint: "Students get exactly this. Take out the part that they should write.",
    inputs: "Inputs to try",
    input: (number: number) => `Input ${number}`,
    addInput: "Add an input",
    removeInput: (number: number) => `Remove input ${number}`,
    samePath: "Also require the same nodes in the same order",
    note: "The program in the editor is your solution. Its results go in the link; its code does not.",
    make: "Make the link",
    busy: "Running your solution on each input…",
    loadingPython: "Loading Python, to run your solution…",
    back: "Back to the form",
    linkHint: "It holds the task, the starter and the expected results, but not your solution.",
    varying: (keys: readonly string[]) =>
      `Not checked, because your solution gives another value each time: ${keys.join(", ")}.`,
    problems: problems({
      "no-graph": () =>
        "The checks call the compiled graph that is exported as `graph`. Write `export const graph = …` in your solution and in the starter.",
      failed: (input) =>
        input ? `Your solution fails on input ${input}.` : "Your solution ends in an error.",
      unfinished: () =>
        "Your solution did not finish in the built-in sandbox. Close this and press Run to see why; the form is kept.",
      unsteady: (input) =>
        `Your solution did something different each time on input ${input}, so there is nothing to expect of a student.`,
      solved: () =>
        "The starter already passes every check, so the link would give the answer away. Take out the part that students should write.",
    }),
    pythonProblems: {
      "no-graph": (): string =>
        "The checks call the compiled graph that is named `graph`. Write `graph = builder.compile()` at the top level of `main.py`, in your solution and in the starter.",
    },
  },
  {
    task: "任务",
    taskPlaceholder: "要学生做什么？用纯文本写。",
    noTask: "请写明要学生做什么。",
    longTask: (most) => `任务最多 ${most.toLocaleString("en")} 个字符。`,
    starter: (path) => `初始代码：${path}`,
    starterHint: "学生拿到的就是这份代码，请删去要他们自己写的部分。",
    inputs: "用来检查的输入",
    input: (number) => `输入 ${number}`,
    addInput: "添加输入",
    removeInput: (number) => `删除输入 ${number}`,
    samePath: "还要求经过的节点和顺序都相同",
    note: "编辑器里的程序就是你的答案。链接只带上它的结果，不带它的代码。",
    make: "生成链接",
    busy: "正在用每组输入运行你的答案……",
    loadingPython: "正在加载 Python，随后运行你的答案……",
    back: "返回修改",
    linkHint: "链接里有任务、初始代码和预期结果，没有你的答案。",
    varying: (keys) => `这些字段每次运行的值都不同，所以不检查：${keys.join("、")}。`,
    problems: problems({
      "no-graph": () =>
        "检查时调用的是以 `graph` 为名导出的已编译图。请在答案和初始代码里都写上 `export const graph = …`。",
      failed: (input) => (input ? `你的答案在输入 ${input} 上出错了。` : "你的答案运行时出错了。"),
      unfinished: () =>
        "你的答案在内置沙箱里没能跑完。请关掉对话框，点“运行”查看原因；已填的内容会保留。",
      unsteady: (input) => `你的答案在输入 ${input} 上每次表现都不同，得不出预期结果。`,
      solved: () => "初始代码已经能通过全部检查，发出去就等于给了答案。请删去要学生写的部分。",
    }),
    pythonProblems: {
      "no-graph": () =>
        "检查时调用的是名为 `graph` 的已编译图。请在答案和初始代码的 `main.py` 顶层都写上 `graph = builder.compile()`。",
    },
  },
);
