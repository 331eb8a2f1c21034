import { catalogue } from "./catalogue.ts";

/** The ways in to acting on a run. The sheets' own text loads with them. */
export const actionText = catalogue(
  {
    open: { invoke: "New input", fork: "Fork", history: "History", compare: "Compare" },
    hints: {
      invoke: "Invoke a graph again with another input",
      fork: "Edit the state at this step and go on from there",
      history: "The thread's checkpoints and forks",
      compare: "Two runs side by side",
    },
    asks: "asks",
    more: (count: number) => `and ${count} more`,
    answer: "Answer",
    breakpoint: "Paused at a breakpoint. Next:",
    proceed: "Continue",
    notLoaded: "This panel could not be loaded. Look at your connection, then reload the page.",
    dismiss: "Dismiss",
  },
  {
    open: { invoke: "换个输入", fork: "分叉", history: "历史", compare: "对比" },
    hints: {
      invoke: "换一个输入，再调用一次图",
      fork: "修改这一步的状态，从这里继续",
      history: "线程的检查点和分叉",
      compare: "并排查看两次运行",
    },
    asks: "问：",
    more: (count) => `另有 ${count} 个`,
    answer: "回答",
    breakpoint: "已在断点处暂停，接下来：",
    proceed: "继续",
    notLoaded: "面板没能加载。请检查网络，然后刷新页面。",
    dismiss: "知道了",
  },
);
