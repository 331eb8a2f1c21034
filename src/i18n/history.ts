import { catalogue } from "./catalogue.ts";

/** A thread's history, and two runs side by side. */
export const historyText = catalogue(
  {
    title: (thread: string) => `History of thread “${thread}”`,
    intro: "A checkpoint is saved after each step. Choose one to see it, or fork from it.",
    kinds: { input: "new input", resume: "resumed", fork: "fork", replay: "replay" },
    edited: "state edited",
    endings: {
      finished: "finished",
      paused: "paused",
      failed: "failed",
      escalated: "left to parent",
    },
    forkFrom: (run: number, step: number) => `Fork from step ${step} of invocation ${run}`,
    compare: {
      title: "Compare two runs",
      sides: { left: "Left", right: "Right" },
      same: "No difference: the same nodes ran and left the same state. Random ids are ignored.",
      differ: (step: number) => `They first differ at step ${step}, counted from the input.`,
      first: "First difference",
      differs: "Differs",
      shared: "Same",
      earlier: (count: number) => `Show ${count} earlier steps, the same in both`,
      ended: "no more steps",
      absent: "not set",
      unfinished: "did not finish",
    },
  },
  {
    title: (thread) => `线程“${thread}”的历史`,
    intro: "每一步之后都会保存一个检查点。点击可以查看，也可以从它分叉。",
    kinds: { input: "新的输入", resume: "恢复", fork: "分叉", replay: "重放" },
    edited: "状态已修改",
    endings: { finished: "已完成", paused: "已暂停", failed: "失败", escalated: "转交父图" },
    forkFrom: (run, step) => `从第 ${run} 次调用的第 ${step} 步分叉`,
    compare: {
      title: "对比两次运行",
      sides: { left: "左侧", right: "右侧" },
      same: "没有差异：执行的节点和留下的状态都相同（随机 id 不计）。",
      differ: (step) => `从输入算起，两者在第 ${step} 步首次出现差异。`,
      first: "首个差异",
      differs: "不同",
      shared: "相同",
      earlier: (count) => `显示前面相同的 ${count} 步`,
      ended: "没有后续步骤",
      absent: "未设置",
      unfinished: "未完成",
    },
  },
);
