import { catalogue } from "./catalogue.ts";

/** Why a task ran and a run ended. Names arrive already marked as code. */
export const whyText = catalogue(
  {
    list: (names: readonly string[], more: number) =>
      more > 0
        ? `${names.join(", ")} and ${more} more`
        : new Intl.ListFormat("en-GB").format(names),
    ranBecause: (nodes: string, reasons: readonly string[]) =>
      `${nodes} ran because ${reasons.join(", and ")}.`,
    dueBecause: (nodes: string, reasons: readonly string[]) =>
      `${nodes} came next because ${reasons.join(", and ")}.`,
    input: "The run starts by writing its input to the state.",
    functionalInput: "The run starts by handing its input to the entrypoint.",
    restored: "The run continues from a saved checkpoint.",
    reused: (nodes: string) => `${nodes} did not run again: a saved result was reused.`,
    moreReasons: (tasks: number) =>
      tasks === 1
        ? "The other task's reason is below."
        : `The other ${tasks} tasks' reasons are below.`,
    router: (name: string | undefined, from: string) =>
      name ? `the router ${name} after ${from}` : `the router after ${from}`,
    reasons: {
      edge: (from: string, count: number) =>
        count > 1 ? `fixed edges lead here from ${from}` : `a fixed edge leads here from ${from}`,
      route: (router: string, label: string) => `${router} returned ${label}`,
      goto: (from: string) => `${from} returned a \`Command\` whose \`goto\` leads here`,
      parentGoto: (from: string, inner: string) =>
        `${inner}, inside ${from}, jumped out here with \`Command.PARENT\``,
      send: (sender: string, count: number) =>
        count > 1
          ? `${sender} returned ${count.toLocaleString("en")} Sends, each with its own input`
          : `${sender} returned a Send with its own input`,
      join: (from: string) => `the join was complete: ${from} had finished`,
      errorHandler: (from: string) => `${from} failed and this is its error handler`,
      call: (from: string) => `${from} called it`,
      entrypoint: "it is the entrypoint",
      deferred: "it is deferred, so it waited until nothing else was left",
      answered: "its interrupt was answered; it starts again from its first line",
      "caller-goto": "the caller's `Command` named it in `goto`",
      restored: "the saved checkpoint had it as next",
    },
    waiting: (node: string, missing: string, arrived: string) =>
      `${node} waits for ${missing}; ${arrived} finished already.`,
    neverJoined: (node: string, missing: string) => `${node} was left waiting for ${missing}.`,
    ends: {
      "reached-end": (nodes: string) =>
        `The run ended: ${nodes} led to \`END\`, and nothing else was scheduled.`,
      "dead-end": (nodes: string) => `The run ended: nothing was scheduled after ${nodes}.`,
      interrupted: (nodes: string) => `The run paused: ${nodes} reached an \`interrupt\`.`,
      breakpoint: (nodes: string) =>
        `The run paused at a breakpoint${nodes && `, with ${nodes} still to run`}.`,
      threw: (nodes: string) => `The run ended: ${nodes} failed.`,
      returned: "The run ended: the entrypoint returned.",
      escalated: "The subgraph ended: `Command.PARENT` handed over to its parent.",
      "out-of-steps": "The run ended: it used up its `recursionLimit`.",
      refused: "The run ended with an error that no task threw.",
      "nothing-left": "The run ended: the checkpoint had nothing left to do.",
    },
    budget: (used: number, needed: number, limit: number, resumed: boolean) =>
      `${used} ${resumed ? "resumed " : ""}${used === 1 ? "step needs" : "steps need"} recursionLimit ${needed}; the limit is ${limit}`,
    budgetName: "Recursion limit used",
    why: "why",
    argumentsLabel: "arguments",
    result: "result",
  },
  {
    list: (names, more) => names.join("、") + (more > 0 ? ` 等 ${names.length + more} 个` : ""),
    ranBecause: (nodes, reasons) => `执行 ${nodes}，是因为 ${reasons.join("；同时，")}。`,
    dueBecause: (nodes, reasons) => `轮到 ${nodes}，是因为 ${reasons.join("；同时，")}。`,
    input: "运行开始，先把输入写进状态。",
    functionalInput: "运行开始，先把输入交给 entrypoint。",
    restored: "这次运行从保存的检查点继续。",
    reused: (nodes) => `${nodes} 没有重新执行，直接复用了已保存的结果。`,
    moreReasons: (tasks) => `其余 ${tasks} 个任务的原因见下方。`,
    router: (name, from) => `${from} 之后的路由函数${name ? ` ${name}` : ""}`,
    reasons: {
      edge: (from) => `${from} 有固定边通到这里`,
      route: (router, label) => `${router} 返回了 ${label}`,
      goto: (from) => `${from} 返回的 \`Command\` 用 \`goto\` 指向这里`,
      parentGoto: (from, inner) => `${from} 里的 ${inner} 用 \`Command.PARENT\` 跳到了这里`,
      send: (sender, count) =>
        `${sender} 发出了 ${count} 个 Send，${count > 1 ? "各带一份" : "带着自己的"}输入`,
      join: (from) => `${from} 都已完成，汇合条件满足`,
      errorHandler: (from) => `${from} 失败了，而这是它的错误处理函数`,
      call: (from) => `${from} 调用了它`,
      entrypoint: "它就是 entrypoint",
      deferred: "它设了 `defer`，要等其他任务都结束",
      answered: "它的中断得到了回答，于是从第一行重新执行",
      "caller-goto": "调用方传入的 `Command` 用 `goto` 指定了它",
      restored: "检查点里记着下一个就是它",
    },
    waiting: (node, missing, arrived) => `${node} 还在等 ${missing}；${arrived} 已经完成。`,
    neverJoined: (node, missing) => `${node} 直到最后也没等到 ${missing}。`,
    ends: {
      "reached-end": (nodes) => `运行结束：${nodes} 走到了 \`END\`，也没有别的任务要执行。`,
      "dead-end": (nodes) => `运行结束：${nodes} 之后没有任务要执行。`,
      interrupted: (nodes) => `运行暂停：${nodes} 遇到了 \`interrupt\`。`,
      breakpoint: (nodes) => `运行在断点处暂停${nodes && `，${nodes} 尚未执行`}。`,
      threw: (nodes) => `运行结束：${nodes} 失败了。`,
      returned: "运行结束：entrypoint 已返回。",
      escalated: "子图结束：`Command.PARENT` 把控制权交给了父图。",
      "out-of-steps": "运行结束：`recursionLimit` 用完了。",
      refused: "运行因错误结束，但错误不是任务抛出的。",
      "nothing-left": "运行结束：检查点里没有待执行的任务。",
    },
    budget: (used, needed, limit, resumed) =>
      `${resumed ? "恢复后的 " : ""}${used} 步需要 recursionLimit ${needed}，当前为 ${limit}`,
    budgetName: "递归上限的用量",
    why: "原因",
    argumentsLabel: "参数",
    result: "结果",
  },
);
