import type { Difference } from "../../src/course/reference/entries.ts";

/** differences.test.ts asserts both sides of each row. */
export const DIFFERENCES: readonly Difference[] = [
  {
    id: "unset-key",
    topic: "state",
    en: [
      "Reading a key that nobody wrote",
      "Gives `undefined`.",
      "Raises `KeyError`.",
    ],
    zh: ["读取没人写过的字段", "得到 `undefined`。", "抛出 `KeyError`。"],
  },
  {
    id: "invalid-field",
    topic: "state",
    shownIn: "errors",
    en: [
      "Writing a value of the wrong type",
      "`StateSchema` throws.",
      "A `TypedDict` accepts it.",
    ],
    zh: [
      "写入类型不对的值",
      "`StateSchema` 会报错。",
      "`TypedDict` 照单全收。",
    ],
  },
  {
    id: "mutation-after-resume",
    topic: "state",
    en: [
      "A list changed in place, after a pause and a resume",
      "The change is still there, with `MemorySaver`.",
      "The change is lost, with `InMemorySaver`.",
    ],
    zh: [
      "原地修改列表，再经历暂停和恢复",
      "用 `MemorySaver` 时，改动还在。",
      "用 `InMemorySaver` 时，改动丢失。",
    ],
  },
  {
    id: "node-named-like-key",
    topic: "building",
    shownIn: "errors",
    en: [
      "A node named like a state key",
      "`addNode` throws.",
      "It is allowed.",
    ],
    zh: ["节点与字段同名", "`addNode` 报错。", "允许。"],
  },
  {
    id: "orphan-node",
    topic: "building",
    en: [
      "A node that nothing leads to",
      "`compile` throws `UnreachableNodeError`.",
      "It compiles, and the node never runs.",
    ],
    zh: [
      "没有任何路通向的节点",
      "`compile` 抛出 `UnreachableNodeError`。",
      "可以编译，这个节点永远不执行。",
    ],
  },
  {
    id: "unreachable-node",
    topic: "building",
    shownIn: "errors",
    en: [
      "A node that only a `goto` reaches",
      "It must be in the sender's `ends`.",
      "It needs no declaration.",
    ],
    zh: ["只靠 `goto` 到达的节点", "必须写进发起方的 `ends`。", "不需要声明。"],
  },
  {
    id: "no-entry",
    topic: "building",
    en: [
      "No edge from `START`",
      "`UnreachableNodeError`, about the first node.",
      "`ValueError`, which says that there is no entry point.",
    ],
    zh: [
      "没有从 `START` 出发的边",
      "抛出 `UnreachableNodeError`，说第一个节点无法到达。",
      "抛出 `ValueError`，直接指出缺少入口。",
    ],
  },
  {
    id: "edge-to-list",
    topic: "building",
    en: [
      "A list as an edge's target",
      "Untyped code gets as far as `compile`, which throws `UnreachableNodeError`.",
      "`add_edge` raises `TypeError`.",
    ],
    zh: [
      "边的终点写成列表",
      "没有类型检查时，要到 `compile` 才抛出 `UnreachableNodeError`。",
      "`add_edge` 抛出 `TypeError`。",
    ],
  },
  {
    id: "drawing-without-map",
    topic: "building",
    en: [
      "Drawing a router that has no path map",
      "Edges to every other node, and to `END`.",
      "One edge, to `END`.",
    ],
    zh: [
      "画出没有路径映射的路由函数",
      "连向其他每个节点和 `END`。",
      "只有一条连向 `END` 的边。",
    ],
  },
  {
    id: "unknown-route",
    topic: "routing",
    shownIn: "errors",
    en: [
      "A label that the path map lacks",
      "An `Error` that does not name the label.",
      "A `KeyError` that does.",
    ],
    zh: [
      "路径映射里没有的标签",
      "抛出 `Error`，不说是哪个标签。",
      "抛出 `KeyError`，带有这个标签。",
    ],
  },
  {
    id: "unknown-destination",
    topic: "routing",
    shownIn: "findings",
    en: [
      "A route to no node, with no path map",
      "The branch ends in silence.",
      "The branch ends, and a warning is logged.",
    ],
    zh: [
      "没有路径映射，去向又不存在",
      "分支悄悄结束。",
      "分支结束，并留下一条警告。",
    ],
  },
  {
    id: "unknown-send",
    topic: "routing",
    shownIn: "errors",
    en: [
      "A `Send` to no node",
      "Throws `InvalidUpdateError`.",
      "It is skipped, and a warning is logged.",
    ],
    zh: [
      "`Send` 发往不存在的节点",
      "抛出 `InvalidUpdateError`。",
      "跳过它，并留下一条警告。",
    ],
  },
  {
    id: "tool-throws",
    topic: "routing",
    en: [
      "A tool that throws inside `ToolNode`",
      "The error becomes a tool message, and the run goes on.",
      "The exception ends the run.",
    ],
    zh: [
      "`ToolNode` 里的工具抛错",
      "错误变成一条工具消息，运行继续。",
      "异常会终止这次运行。",
    ],
  },
  {
    id: "recursion-limit",
    topic: "limits",
    shownIn: "errors",
    en: ["The default recursion limit", "25.", "10,007."],
    zh: ["默认的递归上限", "25。", "10007。"],
  },
  {
    id: "remaining-steps",
    topic: "limits",
    en: [
      "Asking how many steps are left",
      "There is no `RemainingSteps`. Keep a count in the state.",
      "A `RemainingSteps` key holds the number.",
    ],
    zh: [
      "想知道还剩几步",
      "没有 `RemainingSteps`，需要自己在状态里计数。",
      "声明一个 `RemainingSteps` 字段即可读到。",
    ],
  },
  {
    id: "limit-in-compile",
    topic: "limits",
    en: [
      "Giving the limit to `compile`",
      "In untyped code it is ignored.",
      "Raises `TypeError`.",
    ],
    zh: [
      "把上限传给 `compile`",
      "没有类型检查时，会被忽略。",
      "抛出 `TypeError`。",
    ],
  },
  {
    id: "pause-without-checkpointer",
    topic: "pausing",
    en: [
      "`interrupt` with no checkpointer",
      "Throws `GraphValueError`.",
      "It pauses, and only the resume fails.",
    ],
    zh: [
      "没有 checkpointer 时调用 `interrupt`",
      "抛出 `GraphValueError`。",
      "可以暂停，到恢复时才报错。",
    ],
  },
  {
    id: "one-answer-many-pauses",
    topic: "pausing",
    shownIn: "findings",
    en: [
      "One resume value for several interrupts",
      "Every one of them receives it.",
      "Raises `RuntimeError`.",
    ],
    zh: [
      "用一个值恢复多个中断",
      "每个中断都收到这个值。",
      "抛出 `RuntimeError`。",
    ],
  },
  {
    id: "empty-resume",
    topic: "pausing",
    shownIn: "errors",
    en: [
      "Resuming with `null` or `None`",
      "Throws `EmptyInputError`.",
      "Raises `UnboundLocalError`.",
    ],
    zh: [
      "用 `null` 或 `None` 恢复",
      "抛出 `EmptyInputError`。",
      "抛出 `UnboundLocalError`。",
    ],
  },
  {
    id: "stream-not-awaited",
    topic: "streaming",
    shownIn: "errors",
    en: [
      "What `stream` returns",
      "A promise of a stream, so await it first.",
      "A generator.",
    ],
    zh: [
      "`stream` 的返回值",
      "是 Promise，要先 `await` 才得到流。",
      "是生成器。",
    ],
  },
  {
    id: "empty-update",
    topic: "streaming",
    en: [
      "The update of a node that returns `{}`",
      "Streams as `{}`.",
      "Streams as `None`.",
    ],
    zh: ["节点返回 `{}` 时，流里的更新", "是 `{}`。", "是 `None`。"],
  },
  {
    id: "values-at-pause",
    topic: "streaming",
    en: [
      "The `values` chunk at a pause",
      "Holds only `__interrupt__`.",
      "Holds the state and `__interrupt__`.",
    ],
    zh: [
      "暂停时的 `values` 数据块",
      "只有 `__interrupt__`。",
      "既有状态，也有 `__interrupt__`。",
    ],
  },
];
