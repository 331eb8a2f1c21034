import type { Card } from "../../src/course/reference/entries.ts";

/** In reading order. Printed, they must fit two A4 pages, which e2e/reference.spec.ts checks. */
export const CARDS: readonly Card[] = [
  {
    program: "basics",
    region: "state",
    en: [
      "State",
      "A write replaces a key's value, unless the key has a reducer. Undeclared keys are dropped.",
    ],
    zh: [
      "状态",
      "写入默认是替换，有 reducer 的字段则交给它合并。没声明的字段会被丢掉。",
    ],
  },
  {
    program: "basics",
    region: "nodes",
    en: [
      "Nodes",
      "Return only what changed, and never change the argument. Give an appending key only the new items.",
    ],
    zh: [
      "节点",
      "改了什么就返回什么，不要改动参数。追加型的字段只给新增的部分。",
    ],
  },
  {
    program: "basics",
    region: "graph",
    en: [
      "Edges and routers",
      "A router reads and never writes. A fixed edge is always followed, so it cannot be a fallback.",
    ],
    zh: [
      "边与路由函数",
      "路由函数只读不写。固定边每次都会走，当不了默认分支。",
    ],
  },
  {
    program: "basics",
    region: "invoke",
    en: [
      "Invoke",
      "The limit counts supersteps: 25 by default, 10,007 in Python. N steps need N + 1.",
    ],
    zh: [
      "调用",
      "上限数的是超步，默认 25，Python 是 10007。走 N 步需要 N + 1。",
    ],
  },
  {
    program: "basics",
    region: "stream",
    en: [
      "Stream",
      "`updates` is the default. `values` gives each snapshot, and `messages` a model's tokens.",
    ],
    zh: [
      "流式输出",
      "默认是 `updates`。`values` 给出每份快照，`messages` 给出模型的 token。",
    ],
  },
  {
    program: "basics",
    region: "draw",
    en: ["Draw", "The drawing shows what may run, and the stream what did."],
    zh: ["画图", "图上是可能走的路，流里才是实际走的路。"],
  },
  {
    program: "branches",
    region: "command",
    en: [
      "Command",
      "`goto` adds to a node's edges, and never replaces them. List its destinations in `ends`.",
    ],
    zh: [
      "Command",
      "`goto` 是在原有的边之外再加去向，不会取代它们。去向要写进 `ends`。",
    ],
  },
  {
    program: "branches",
    region: "joins",
    en: [
      "Fan-out and fan-in",
      "Siblings read the same snapshot, and need a reducer to write the same key. Separate edges do not wait for each other.",
    ],
    zh: [
      "扇出与扇入",
      "同一步的任务读同一份快照，写同一个字段就需要 reducer。各连各的边不会互相等待。",
    ],
  },
  {
    program: "branches",
    region: "send",
    en: [
      "Send",
      "One task for each Send, which sees only its payload. With no Sends, nothing after the worker runs.",
    ],
    zh: [
      "Send",
      "一个 Send 一个任务，任务只看得到载荷。一个 Send 都没有时，后面的节点也不会执行。",
    ],
  },
  {
    program: "branches",
    region: "subgraph",
    en: [
      "Subgraphs",
      "A compiled graph can be a node. Keys that both states declare are shared.",
    ],
    zh: ["子图", "编译后的图可以当节点用，两边同名的字段是共享的。"],
  },
  {
    program: "services",
    region: "tools",
    en: [
      "The tool loop",
      "`toolsCondition` goes to `tools` while the last message has tool calls. Give the loop a budget.",
    ],
    zh: [
      "工具调用循环",
      "只要最后一条消息带有工具调用，`toolsCondition` 就转去 `tools`。记得给循环设预算。",
    ],
  },
  {
    program: "pausing",
    region: "checkpoints",
    en: [
      "Checkpoints",
      "One for each superstep, saved under the thread. `MemorySaver` lasts only as long as the process.",
    ],
    zh: [
      "检查点",
      "每个超步存一个，归在线程名下。进程结束，`MemorySaver` 里的内容就没了。",
    ],
  },
  {
    program: "pausing",
    region: "interrupt",
    en: [
      "Interrupt and resume",
      "The node starts again from its first line, so put side effects after `interrupt`. Never catch it.",
    ],
    zh: [
      "中断与恢复",
      "节点会从第一行重新执行，副作用要放在 `interrupt` 之后。不要捕获它。",
    ],
  },
  {
    program: "pausing",
    region: "breakpoint",
    en: [
      "Breakpoints",
      "Go on with an input of `null`. Ordinary input starts again from `START`.",
    ],
    zh: ["断点", "输入 `null` 即可继续；普通的输入会从 `START` 重新开始。"],
  },
  {
    program: "pausing",
    region: "fork",
    en: [
      "History and forks",
      "History comes newest first. The nodes after the chosen checkpoint really run again.",
    ],
    zh: [
      "历史与分叉",
      "历史从新到旧排列。所选检查点之后的节点会真的重新执行。",
    ],
  },
  {
    program: "services",
    region: "retry",
    en: ["Retries", "The whole node runs again, within the same superstep."],
    zh: ["重试", "整个节点重新执行，仍算同一个超步。"],
  },
  {
    program: "services",
    region: "store",
    en: [
      "Store",
      "A checkpoint belongs to one thread. A store is shared by all of them.",
    ],
    zh: ["Store", "检查点只属于一个线程，Store 则由所有线程共用。"],
  },
  {
    program: "services",
    region: "context",
    en: [
      "Run context",
      "It is given with each call, and is no part of the state.",
    ],
    zh: ["运行上下文", "每次调用时传入，不属于状态。"],
  },
  {
    program: "pausing",
    region: "functional",
    en: [
      "Functional API",
      "A resume runs the function again, and finished tasks return their saved results.",
    ],
    zh: [
      "函数式 API",
      "恢复时函数从头执行，已完成的 task 直接返回保存的结果。",
    ],
  },
];
