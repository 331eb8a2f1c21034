import { catalogue } from "./catalogue.ts";

type Sentence = string | ((subject: string) => string);

const explained = (
  title: string,
  cause: Sentence,
  fix: string,
): { title: string; cause: Sentence; fix: string } => ({ title, cause, fix });

/** LangGraph's errors, by id. Backticks mark code, and a subject arrives already marked. */
export const engineErrorText = catalogue(
  {
    "concurrent-update": explained(
      "Two writes to one key",
      (key) => `${key} has no reducer, so it takes one write a step, even if the values are equal.`,
      "Give the key a reducer with `ReducedValue`, or let each task write a key of its own.",
    ),
    "double-overwrite": explained(
      "Two Overwrites in one step",
      (key) =>
        `${key} got more than one \`Overwrite\` in a step, and the engine will not choose between them.`,
      "Let one task overwrite the key, and move the other write to a later step.",
    ),
    "recursion-limit": explained(
      "Out of steps",
      (limit) =>
        `The run used up its \`recursionLimit\` of ${limit}, which counts steps, not tasks.`,
      "Give every loop a way to `END`. If the run needs more steps, pass a higher `recursionLimit` at the top of the config: N steps need N + 1.",
    ),
    "unknown-route": explained(
      "A label that the path map lacks",
      "A router returned nothing, or a label that is not in its path map.",
      "Add the label to the map (`END` too needs an entry), or have the router turn whatever it does not know into a label that is there.",
    ),
    "unknown-send": explained(
      "A Send to no node",
      (node) => `A \`Send\` is addressed to ${node}, and the graph has no such node.`,
      "Use the name that was given to `addNode`, not the name of the function or a path-map label.",
    ),
    "invalid-node-return": explained(
      "A return value that is no update",
      (node) => `${node} returned something that is neither an update nor a \`Command\`.`,
      "Return an object of the keys that changed. A list of Sends goes in `new Command({ goto: sends })`, or comes from a router.",
    ),
    "invalid-field": explained(
      "A value that the schema refuses",
      (key) =>
        `The value for ${key} does not fit its schema. \`StateSchema\` checks the input and every update.`,
      "Convert the value before you write it, or widen the key's schema.",
    ),
    "invalid-input": explained(
      "An input that the schema refuses",
      (key) =>
        `The value for ${key} does not fit its schema. A state made with \`z.object\` checks the input.`,
      "Convert the value before you pass it, or widen the key's schema.",
    ),
    "unknown-node": explained(
      "A name that is no node",
      (node) =>
        `An edge, a path map or a breakpoint names ${node}, and no node has been added under that name.`,
      "Check the spelling against `addNode`, and add nodes before their edges. For the two ends, use the `START` and `END` constants.",
    ),
    "unreachable-node": explained(
      "A node that nothing leads to",
      (node) => `\`compile\` found nothing that leads to ${node}.`,
      "Add an edge to it, from `START` if it comes first. If a `goto` reaches it, list it in the sender's `ends`. `addEdge` takes one target, never a list.",
    ),
    "duplicate-node": explained(
      "One name for two nodes",
      (node) => `\`addNode\` was called twice with the name ${node}.`,
      "Give each node its own name. To run a node again, lead an edge back to it.",
    ),
    "node-named-like-key": explained(
      "A node named like a state key",
      (name) => `${name} is a state key, and in JavaScript a node may not share its name.`,
      "Rename the node, in its edges too. Verbs for nodes and nouns for keys keep them apart.",
    ),
    "not-compiled": explained(
      "A graph that was not compiled",
      (name) =>
        `${name} cannot be run. Usually it is still a \`StateGraph\` builder, which only describes a graph.`,
      "Call `compile()` on the builder, and call `invoke` or `stream` on what that returns.",
    ),
    "stream-not-awaited": explained(
      "A stream that was not awaited",
      "`for await` was given something that is not a stream. Usually it is the promise that `stream()` returns.",
      "Await it first: `for await (const chunk of await graph.stream(input))`.",
    ),
    "missing-checkpointer": explained(
      "No checkpointer",
      "`interrupt`, `getState` and `updateState` work on saved checkpoints, and this graph saves none.",
      "Compile with `{ checkpointer: new MemorySaver() }`, and pass `{ configurable: { thread_id } }` with each call.",
    ),
    "missing-thread-id": explained(
      "No thread",
      "The graph has a checkpointer, and the call did not say which thread to save under.",
      'Pass `{ configurable: { thread_id: "1" } }` as the second argument.',
    ),
    "resume-without-checkpointer": explained(
      "Nothing to resume from",
      "`resume` continues from a saved checkpoint, and this graph saves none.",
      "Compile with a checkpointer, run until the pause, then resume with the same `thread_id`.",
    ),
    "empty-resume": explained(
      "An empty Command",
      "The `Command` holds nothing to act on: `null` and `undefined` count as no answer.",
      'Resume with any other value. `false`, `0` and `""` all work.',
    ),
    "empty-input": explained(
      "No input",
      "An input of `null` means continue from the last checkpoint, and there is none.",
      "Pass an object to start a run. To continue one, use the checkpointer and `thread_id` that it ran with.",
    ),
    "interrupt-outside-graph": explained(
      "An interrupt outside a run",
      "`interrupt` found no run to pause: it was called outside a node, or LangGraph was loaded only through its `/web` entry.",
      "Call it in a node that a compiled graph is running, and import from `@langchain/langgraph`.",
    ),
  },
  {
    "concurrent-update": explained(
      "同一个字段被写了两次",
      (key) => `${key} 没有 reducer，一步之内只能写一次，即使写的值相同也不行。`,
      "用 `ReducedValue` 给这个字段加上 reducer，或者让各个任务写不同的字段。",
    ),
    "double-overwrite": explained(
      "一步里有两个 Overwrite",
      (key) => `${key} 在同一步收到了不止一个 \`Overwrite\`，引擎不会替你取舍。`,
      "只让一个任务覆盖这个字段，把另一次写入挪到后面的超步。",
    ),
    "recursion-limit": explained(
      "步数用完了",
      (limit) => `这次运行用完了 \`recursionLimit\`（${limit}）。它数的是超步，不是任务。`,
      "让每个循环都有机会走到 `END`。确实需要更多步，就在 config 顶层传入更大的 `recursionLimit`：N 步需要 N + 1。",
    ),
    "unknown-route": explained(
      "路径映射里没有这个标签",
      "路由函数没有返回值，或者返回的标签不在路径映射里。",
      "把标签加进映射（`END` 也要列出），或者让路由函数把不认识的情况都归到一个已有的标签。",
    ),
    "unknown-send": explained(
      "Send 发给了不存在的节点",
      (node) => `有一个 \`Send\` 发往 ${node}，但图里没有这个节点。`,
      "请写 `addNode` 时起的名字，不要写函数名或路径映射的标签。",
    ),
    "invalid-node-return": explained(
      "节点返回的不是更新",
      (node) => `${node} 的返回值既不是更新，也不是 \`Command\`。`,
      "返回一个对象，只放有变化的字段。一组 Send 要放进 `new Command({ goto: sends })`，或者由路由函数返回。",
    ),
    "invalid-field": explained(
      "值不符合 schema",
      (key) => `${key} 的值不符合它的 schema。输入和每次更新都要经过 \`StateSchema\` 校验。`,
      "写入之前先转换类型，或者放宽这个字段的 schema。",
    ),
    "invalid-input": explained(
      "输入不符合 schema",
      (key) => `${key} 的值不符合它的 schema。用 \`z.object\` 定义的状态会校验输入。`,
      "传入之前先转换类型，或者放宽这个字段的 schema。",
    ),
    "unknown-node": explained(
      "名字对不上任何节点",
      (node) => `某条边、路径映射或断点用到了 ${node}，但还没有添加叫这个名字的节点。`,
      "对照 `addNode` 检查拼写，并且先加节点、再加边。起点和终点请用常量 `START` 和 `END`。",
    ),
    "unreachable-node": explained(
      "节点无法到达",
      (node) => `\`compile\` 没找到任何通往 ${node} 的路。`,
      "加一条通向它的边；如果它是第一个节点，就从 `START` 连过来。靠 `goto` 到达的节点，要写进发起方的 `ends`。`addEdge` 的终点只能有一个，不能是数组。",
    ),
    "duplicate-node": explained(
      "两个节点同名",
      (node) => `${node} 这个名字被 \`addNode\` 用了两次。`,
      "给每个节点起不同的名字。想让一个节点再执行一次，连一条回到它的边即可。",
    ),
    "node-named-like-key": explained(
      "节点与状态字段同名",
      (name) => `${name} 已经是状态的字段，JavaScript 版不允许节点与它同名。`,
      "给节点改名，相关的边也一起改。节点用动词、字段用名词，就不会撞名。",
    ),
    "not-compiled": explained(
      "图还没有编译",
      (name) => `${name} 不能运行。多半因为它还是 \`StateGraph\` 构建器，只描述了图的结构。`,
      "先调用构建器的 `compile()`，再对返回值调用 `invoke` 或 `stream`。",
    ),
    "stream-not-awaited": explained(
      "stream 前少了 await",
      "交给 `for await` 的不是流，多半是 `stream()` 返回的 Promise。",
      "先等它兑现：`for await (const chunk of await graph.stream(input))`。",
    ),
    "missing-checkpointer": explained(
      "没有 checkpointer",
      "`interrupt`、`getState` 和 `updateState` 都离不开检查点，而这张图不保存检查点。",
      "编译时传入 `{ checkpointer: new MemorySaver() }`，每次调用都带上 `{ configurable: { thread_id } }`。",
    ),
    "missing-thread-id": explained(
      "没有指定线程",
      "这张图带有 checkpointer，调用时却没说检查点存到哪个线程。",
      '把 `{ configurable: { thread_id: "1" } }` 作为第二个参数传入。',
    ),
    "resume-without-checkpointer": explained(
      "无从恢复",
      "`resume` 要从保存的检查点继续，而这张图不保存检查点。",
      "编译时加上 checkpointer，先运行到暂停，再用同一个 `thread_id` 恢复。",
    ),
    "empty-resume": explained(
      "Command 是空的",
      "这个 `Command` 里没有可执行的内容：`null` 和 `undefined` 都算没有回答。",
      '换一个值来恢复，`false`、`0` 和 `""` 都可以。',
    ),
    "empty-input": explained(
      "没有输入",
      "输入 `null` 表示从上一个检查点继续，但现在没有检查点。",
      "要开始新的运行，请传入一个对象；要继续之前的运行，请沿用它的 checkpointer 和 `thread_id`。",
    ),
    "interrupt-outside-graph": explained(
      "在运行之外调用了 interrupt",
      "`interrupt` 找不到可以暂停的运行：要么是在节点之外调用的，要么只加载了 LangGraph 的 `/web` 入口。",
      "在编译后的图所执行的节点里调用它，并从 `@langchain/langgraph` 导入。",
    ),
  },
);
