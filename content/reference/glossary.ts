import type { Glossary } from "../../src/course/reference/entries.ts";

/** An id is an anchor that lessons link to, so it never changes. Backticks mark code, and `ts ~~ py` follows the code language. */
export const GLOSSARY = {
  graph: {
    lesson: "first-graph",
    en: [
      "Graph",
      "A workflow declared as state, nodes and edges. `StateGraph` is the builder that describes one.",
    ],
    zh: [
      "图",
      "用状态、节点和边声明出来的工作流，由构建器 `StateGraph` 来描述。",
    ],
  },
  compile: {
    lesson: "edges-and-compile",
    en: [
      "Compile",
      "To turn a builder into a graph that can run. `compile()` checks the wiring, but cannot know what a router will return.",
    ],
    zh: [
      "编译",
      "把构建器变成可以运行的图。`compile()` 会检查连线，但无从知道路由函数会返回什么。",
    ],
  },
  run: {
    lesson: "first-graph",
    en: [
      "Run",
      "One call of `invoke` or `stream`. It goes on until no node is left to run, a node pauses, or an error ends it.",
    ],
    zh: [
      "运行",
      "对 `invoke` 或 `stream` 的一次调用。没有节点可执行、有节点暂停或者出错时，它就结束。",
    ],
  },
  state: {
    lesson: "state-node-edge",
    en: [
      "State",
      "The data that a run carries from step to step. Nodes read it, and change it only by returning updates.",
    ],
    zh: [
      "状态",
      "一次运行中逐步传递的数据。节点可以读它，要改它则只能返回更新。",
    ],
  },
  "state-key": {
    lesson: "state-node-edge",
    en: [
      "State key",
      "One named field of the state. Each key has its own rule for taking a write: replace the value, or pass it to a reducer.",
    ],
    zh: [
      "字段",
      "状态里有名字的一项。每个字段有自己的写入规则：直接替换，或者交给 reducer。",
    ],
  },
  schema: {
    lesson: "partial-updates",
    en: [
      "Schema",
      "The declaration of a state's keys and their types. A write to a key that it does not declare is dropped without an error.",
    ],
    zh: [
      "schema",
      "对状态有哪些字段、各是什么类型的声明。写入没有声明的字段，值会被丢掉，也不报错。",
    ],
  },
  node: {
    lesson: "state-node-edge",
    en: [
      "Node",
      "A named function in a graph. It is given the state, does one piece of work and returns an update.",
    ],
    zh: ["节点", "图里一个有名字的函数：拿到状态，做一件事，返回更新。"],
  },
  update: {
    lesson: "partial-updates",
    en: [
      "Update",
      "What a node returns: only the keys that it changes. Keys that it leaves out keep their values.",
    ],
    zh: ["更新", "节点的返回值，只包含它要改的字段。没提到的字段保持原值。"],
  },
  edge: {
    lesson: "state-node-edge",
    en: [
      "Edge",
      "A rule for what runs after a node. A fixed edge, made by `addEdge ~~ add_edge`, is followed every time, whatever other edges the node has.",
    ],
    zh: [
      "边",
      "规定一个节点之后执行什么。`addEdge ~~ add_edge` 连出的是固定边：不管节点还有什么别的边，它每次都会走。",
    ],
  },
  "start-and-end": {
    lesson: "edges-and-compile",
    en: [
      "START and END",
      "Two markers that run no code. Edges from `START` choose the first nodes; `END` closes one branch, and leaves the others running.",
    ],
    zh: [
      "START 与 END",
      "两个不执行代码的标记。从 `START` 出发的边决定最先执行谁；`END` 只结束一条分支，其他分支照常进行。",
    ],
  },
  "conditional-edge": {
    lesson: "conditional-edges",
    en: [
      "Conditional edge",
      "An edge whose destination a router chooses while the graph runs. It is made by `addConditionalEdges ~~ add_conditional_edges`.",
    ],
    zh: [
      "条件边",
      "去向要到运行时才由路由函数决定的边，用 `addConditionalEdges ~~ add_conditional_edges` 添加。",
    ],
  },
  router: {
    lesson: "conditional-edges",
    en: [
      "Router",
      "The function of a conditional edge. It reads the state and says where to go, and cannot update the state.",
    ],
    zh: ["路由函数", "条件边上的函数：读状态，给出去向，但不能更新状态。"],
  },
  snapshot: {
    lesson: "state-node-edge",
    en: [
      "Snapshot",
      "The whole state as it stands after a step, with all of that step's updates merged in.",
    ],
    zh: ["快照", "某一步结束后的完整状态，这一步的所有更新都已合并进去。"],
  },
  "stream-mode": {
    lesson: "streaming",
    en: [
      "Stream mode",
      "What `stream` yields: `updates` gives each node's update, `values` each snapshot, `custom` what nodes write themselves, and `messages` a model's tokens.",
    ],
    zh: [
      "流模式",
      "决定 `stream` 产出什么：`updates` 是各节点的更新，`values` 是快照，`custom` 是节点自己写出的内容，`messages` 是模型的 token。",
    ],
  },
  config: {
    lesson: "two-limits",
    en: [
      "Config",
      'The second argument of `invoke` and `stream`. It holds the settings of one run, such as `recursionLimit ~~ recursion_limit` and `configurable.thread_id ~~ configurable["thread_id"]`.',
    ],
    zh: [
      "config",
      '`invoke` 和 `stream` 的第二个参数，放这一次运行的设置，例如 `recursionLimit ~~ recursion_limit` 和 `configurable.thread_id ~~ configurable["thread_id"]`。',
    ],
  },
  reducer: {
    lesson: "reducers",
    en: [
      "Reducer",
      "A function that makes a key's new value from its current value and an update. Without one, a write replaces the value.",
    ],
    zh: [
      "reducer",
      "根据字段的当前值和一次更新算出新值的函数。没有 reducer 的字段，写入就是替换。",
    ],
  },
  channel: {
    lesson: "supersteps",
    en: [
      "Channel",
      "The engine's word for the holder of one state key. Where an error names a channel, read it as that key.",
    ],
    zh: [
      "通道",
      "引擎内部存放一个字段的地方。报错信息里的 channel，按字段来理解即可。",
    ],
  },
  overwrite: {
    lesson: "reducers",
    en: [
      "Overwrite",
      "A wrapper that makes one write skip the reducer and replace the value. `new Overwrite([]) ~~ Overwrite([])` clears a list.",
    ],
    zh: [
      "Overwrite",
      "让某次写入绕过 reducer、直接替换原值的包装。`new Overwrite([]) ~~ Overwrite([])` 可以清空列表。",
    ],
  },
  "pure-function": {
    lesson: "custom-reducers",
    en: [
      "Pure function",
      "A function whose result depends only on its arguments, and which changes nothing. A reducer must be one, since the engine may call it twice for one update.",
    ],
    zh: [
      "纯函数",
      "结果只取决于参数、也不改动任何东西的函数。reducer 必须是纯函数，因为同一次更新，引擎可能调用它两次。",
    ],
  },
  "message-list": {
    lesson: "messages",
    en: [
      "Message list",
      "A key declared with `MessagesValue ~~ add_messages`. Its reducer appends a message with a new id, and replaces one whose id it already holds.",
    ],
    zh: [
      "消息列表",
      "用 `MessagesValue ~~ add_messages` 声明的字段。它的 reducer 遇到新的 id 就追加，遇到已有的 id 就替换那条消息。",
    ],
  },
  "path-map": {
    lesson: "path-maps",
    en: [
      "Path map",
      "The third argument of `addConditionalEdges ~~ add_conditional_edges`: the node that each of a router's labels leads to. A label that it lacks is an error.",
    ],
    zh: [
      "路径映射",
      "`addConditionalEdges ~~ add_conditional_edges` 的第三个参数，写明路由函数的每个标签通向哪个节点。返回映射里没有的标签会报错。",
    ],
  },
  fallback: {
    lesson: "path-maps",
    en: [
      "Fallback",
      "The route for whatever a router does not recognise. The engine has no default route, so the router must return this one itself.",
    ],
    zh: [
      "兜底",
      "留给路由函数认不出的情况的那条路。引擎没有默认分支，得由路由函数自己返回它。",
    ],
  },
  loop: {
    lesson: "evidence-loop",
    en: [
      "Loop",
      "A path that leads back to a node that has already run. It needs a router or a `Command` that can choose the way out.",
    ],
    zh: [
      "循环",
      "绕回已执行节点的路径。其中必须有路由函数或 `Command` 能选择出口。",
    ],
  },
  "business-limit": {
    lesson: "two-limits",
    en: [
      "Business limit",
      "A cap on a count kept in the state, such as the number of attempts, by which a router ends a loop with a proper result.",
    ],
    zh: [
      "业务上限",
      "记在状态里的计数（例如尝试次数）的上限。路由函数据此结束循环，并给出正常的结果。",
    ],
  },
  "recursion-limit": {
    lesson: "two-limits",
    en: [
      "Recursion limit",
      "The engine's cap on the supersteps of a run, by default 25 in JavaScript and 10,007 in Python. Reaching it throws `GraphRecursionError`; N steps need a limit of N + 1.",
    ],
    zh: [
      "递归上限",
      "引擎对一次运行的超步数所设的上限，JavaScript 默认是 25，Python 默认是 10007。到达上限会抛出 `GraphRecursionError`；走 N 步需要 N + 1。",
    ],
  },
  command: {
    lesson: "command",
    en: [
      "Command",
      "A node's return value that carries an `update` and a destination, `goto`, together. The `goto` adds to the node's edges and never replaces them.",
    ],
    zh: [
      "Command",
      "节点的一种返回值，同时带上更新 `update` 和去向 `goto`。`goto` 是在节点原有的边之外再加一个去向，不会取代它们。",
    ],
  },
  superstep: {
    lesson: "supersteps",
    en: [
      "Superstep",
      "One round of a run, or step for short. Every node that is due runs on the same snapshot, and then their updates are merged.",
    ],
    zh: [
      "超步",
      "运行中的一轮，简称“步”。轮到的节点都基于同一份快照执行，然后它们的更新一起合并。",
    ],
  },
  "fan-out": {
    lesson: "supersteps",
    en: [
      "Fan-out",
      "Going from one node to several tasks, which run side by side in the next superstep.",
    ],
    zh: ["扇出", "从一个节点分出多个任务，它们在下一个超步里并行执行。"],
  },
  "fan-in": {
    lesson: "fan-in",
    en: [
      "Fan-in",
      "Branches meeting at one node, the join. With separate edges, the join runs after every step in which a branch arrives.",
    ],
    zh: [
      "扇入",
      "多条分支汇到同一个节点，即汇合节点。如果各连各的边，那么每一步只要有分支到达，汇合节点就会随后执行一次。",
    ],
  },
  "list-edge": {
    lesson: "fan-in",
    en: [
      "List edge",
      'An edge from several nodes, `addEdge(["a", "b"], "join") ~~ add_edge(["a", "b"], "join")`. Its target waits until all of them have run.',
    ],
    zh: [
      "列表边",
      '起点是多个节点的边：`addEdge(["a", "b"], "join") ~~ add_edge(["a", "b"], "join")`。这些节点全部执行过，终点才会执行。',
    ],
  },
  "deferred-node": {
    lesson: "fan-in",
    en: [
      "Deferred node",
      "A node added with `{ defer: true } ~~ defer=True`. Once an edge has reached it, it waits until the run has no other work.",
    ],
    zh: [
      "延迟节点",
      "添加时带 `{ defer: true } ~~ defer=True` 的节点。有边到达之后，它还要等到这次运行没有别的事可做才执行。",
    ],
  },
  send: {
    lesson: "send",
    en: [
      "Send",
      "An order to run a node once in the next superstep, on an input of its own. A router can return as many as the data calls for.",
    ],
    zh: [
      "Send",
      "一条指令：在下一个超步里，用一份单独的输入执行某个节点一次。数据有多少，路由函数就可以返回多少个。",
    ],
  },
  task: {
    lesson: "send",
    en: [
      "Task",
      "One execution of one node in a superstep. Three Sends to a node make three tasks.",
    ],
    zh: [
      "任务",
      "一个节点在某个超步里的一次执行。向同一个节点发三个 Send，就有三个任务。",
    ],
  },
  payload: {
    lesson: "send",
    en: [
      "Payload",
      "The input that a `Send` gives its task. The task sees this and nothing else of the state.",
    ],
    zh: [
      "载荷",
      "`Send` 交给任务的输入。任务只看得到它，看不到状态里的其他内容。",
    ],
  },
  "idempotency-key": {
    lesson: "send",
    en: [
      "Idempotency key",
      "A stable name for one side effect, by which a service can tell a repeated request from a new one. It makes a node safe to run twice.",
    ],
    zh: [
      "幂等键",
      "给一次副作用起的固定名字，服务靠它分辨重复请求和新请求。有了它，节点执行两次也不会出事。",
    ],
  },
  "tool-call": {
    lesson: "tool-loop",
    en: [
      "Tool call",
      "A model's request to run a named function with given arguments. The model only asks; a node such as `ToolNode` runs it.",
    ],
    zh: [
      "工具调用",
      "模型提出的请求：用这些参数执行某个函数。模型只管提，真正执行的是 `ToolNode` 这样的节点。",
    ],
  },
  subgraph: {
    lesson: "subgraphs",
    en: [
      "Subgraph",
      "A compiled graph that runs inside a node of another. Added as a node, it shares the keys that both states declare.",
    ],
    zh: [
      "子图",
      "在另一张图的节点里运行的已编译图。直接作为节点添加时，两边状态里同名的字段是共享的。",
    ],
  },
  checkpoint: {
    lesson: "checkpoints",
    en: [
      "Checkpoint",
      "A saved snapshot, together with what is to run next. By default one is written for each superstep, not for each node.",
    ],
    zh: [
      "检查点",
      "保存下来的快照，连同接下来该执行什么。默认每个超步存一个，而不是每个节点存一个。",
    ],
  },
  checkpointer: {
    lesson: "checkpoints",
    en: [
      "Checkpointer",
      "The object given to `compile` that saves and loads checkpoints. `MemorySaver ~~ InMemorySaver` keeps them only as long as the process lives.",
    ],
    zh: [
      "checkpointer",
      "传给 `compile`、负责存取检查点的对象。`MemorySaver ~~ InMemorySaver` 只存在内存里，进程一结束就没了。",
    ],
  },
  thread: {
    lesson: "checkpoints",
    en: [
      "Thread",
      "The checkpoints saved under one `thread_id`. A run on a thread starts from the state that the last one left.",
    ],
    zh: [
      "线程",
      "存在同一个 `thread_id` 下的一串检查点。线程上的每次运行，都从上一次留下的状态开始。",
    ],
  },
  interrupt: {
    lesson: "interrupt",
    en: [
      "Interrupt",
      "A pause that a node asks for by calling `interrupt(value)`. The run returns to its caller with that value, and the thread waits for an answer.",
    ],
    zh: [
      "中断",
      "节点调用 `interrupt(value)` 发起的暂停。这次运行带着这个值返回给调用方，线程则等待回答。",
    ],
  },
  resume: {
    lesson: "interrupt",
    en: [
      "Resume",
      "To answer an interrupt with `new Command({ resume }) ~~ Command(resume=answer)`. The node starts again from its first line, and this time `interrupt` returns the answer.",
    ],
    zh: [
      "恢复",
      "用 `new Command({ resume }) ~~ Command(resume=answer)` 回答中断。节点会从第一行重新执行，这一次 `interrupt` 直接返回回答。",
    ],
  },
  breakpoint: {
    lesson: "interrupt",
    en: [
      "Breakpoint",
      "A pause before or after a node, set from outside it with `interruptBefore ~~ interrupt_before` or `interruptAfter ~~ interrupt_after`. An input of `null ~~ None` goes on from it.",
    ],
    zh: [
      "断点",
      "用 `interruptBefore ~~ interrupt_before` 或 `interruptAfter ~~ interrupt_after` 从外部设在节点前后的暂停。输入 `null ~~ None` 即可继续。",
    ],
  },
  "side-effect": {
    lesson: "interrupt",
    en: [
      "Side effect",
      "Anything that a node does besides returning its update, such as sending or charging. A resume or a retry can repeat it.",
    ],
    zh: [
      "副作用",
      "节点在返回更新之外做的事，例如发邮件、扣款。恢复和重试都可能让它再发生一次。",
    ],
  },
  replay: {
    lesson: "time-travel",
    en: [
      "Replay",
      "To run again from an earlier checkpoint. The steps before it are kept, and the nodes after it really run again.",
    ],
    zh: [
      "重放",
      "从较早的检查点再运行一遍。它之前的步骤保留，它之后的节点会真的重新执行。",
    ],
  },
  fork: {
    lesson: "time-travel",
    en: [
      "Fork",
      "A new line of a thread's history, made by calling `updateState ~~ update_state` on an earlier checkpoint. The old line stays.",
    ],
    zh: [
      "分叉",
      "对较早的检查点调用 `updateState ~~ update_state`，在线程的历史里另开一支。原来那一支仍然保留。",
    ],
  },
  "retry-policy": {
    lesson: "failures",
    en: [
      "Retry policy",
      "A node's rule for trying again after it throws: which errors, how often and how soon. Retries take no extra supersteps.",
    ],
    zh: [
      "重试策略",
      "节点抛错后如何再试的规则：哪些错误、试几次、隔多久。重试不额外占用超步。",
    ],
  },
  store: {
    lesson: "long-term-memory",
    en: [
      "Store",
      "Memory outside any thread: values filed by namespace and key, which a run on any thread can read and write.",
    ],
    zh: [
      "Store",
      "不属于任何线程的记忆：按命名空间和键存放，各个线程上的运行都能读写。",
    ],
  },
  context: {
    lesson: "long-term-memory",
    en: [
      "Run context",
      "Values that the caller gives to one run, such as the user's id. Nodes can read them, but they are no part of the state.",
    ],
    zh: [
      "运行上下文",
      "调用方交给某一次运行的值，例如用户 id。节点读得到，但它不属于状态。",
    ],
  },
  "functional-api": {
    lesson: "functional-api",
    en: [
      "Functional API",
      "A way to write a workflow as an ordinary function, with `entrypoint` and `task`. On a resume the function starts again, and finished tasks return their saved results.",
    ],
    zh: [
      "函数式 API",
      "用 `entrypoint` 和 `task` 把工作流写成普通函数。恢复时函数从头执行，已完成的 task 直接返回保存的结果。",
    ],
  },
  supervisor: {
    lesson: "multi-agent",
    en: [
      "Supervisor",
      "A node that chooses which agent works next, and to which each agent reports back.",
    ],
    zh: [
      "主管",
      "决定下一步由哪个 Agent 干活的节点，各个 Agent 做完都回到它这里。",
    ],
  },
  "hand-off": {
    lesson: "multi-agent",
    en: [
      "Hand-off",
      "One agent passing control straight to another, by returning a `Command` that names it.",
    ],
    zh: [
      "交接",
      "一个 Agent 返回指向另一个 Agent 的 `Command`，把控制权直接交给对方。",
    ],
  },
} satisfies Glossary;
