import { catalogue } from "./catalogue.ts";
import type { engineErrorText } from "./engine-errors.ts";

type Explanations = typeof engineErrorText.en;
type Differences = { [Id in keyof Explanations]?: Partial<Explanations[Id]> };

/** Where an error of LangGraph's has another cause or another fix in Python. */
export const pythonErrorText = catalogue<Differences>(
  {
    "concurrent-update": {
      fix: "Give the key a reducer, as in `Annotated[list, operator.add]`, or let each task write a key of its own.",
    },
    "double-overwrite": {
      cause:
        "A key got more than one `Overwrite` in a step, and the engine will not choose between them.",
    },
    "recursion-limit": {
      cause: (limit) =>
        `The run used up its \`recursion_limit\` of ${limit}, which counts steps, not tasks.`,
      fix: "Give every loop a way to `END`. If the run needs more steps, pass a higher `recursion_limit` at the top of the config: N steps need N + 1.",
    },
    "invalid-node-return": {
      cause: "A node returned something that is neither an update nor a `Command`.",
      fix: "Return a dict of the keys that changed. A list of Sends goes in `Command(goto=sends)`, or comes from a router.",
    },
    "unknown-node": {
      fix: "Check the spelling against `add_node`. For the two ends, use the `START` and `END` constants.",
    },
    "duplicate-node": { cause: (node) => `\`add_node\` was called twice with the name ${node}.` },
    "not-compiled": { cause: "A `StateGraph` only describes a graph, and cannot be run." },
    "missing-checkpointer": {
      cause: "`get_state` and `update_state` work on saved checkpoints, and this graph saves none.",
      fix: 'Compile with `checkpointer=InMemorySaver()`, and pass `{"configurable": {"thread_id": "1"}}` with each call.',
    },
    "missing-thread-id": {
      fix: 'Pass `{"configurable": {"thread_id": "1"}}` as the second argument.',
    },
    "empty-resume": {
      cause: "The `Command` holds nothing to act on: `None` counts as no answer.",
      fix: 'Resume with any other value. `False`, `0` and `""` all work.',
    },
    "empty-input": {
      cause: "An input of `None` means continue from the last checkpoint, and there is none.",
      fix: "Pass a dict to start a run. To continue one, use the checkpointer and `thread_id` that it ran with.",
    },
    "interrupt-outside-graph": {
      cause: "`interrupt`, `get_config` and `get_stream_writer` need a run, and found none.",
      fix: "Call it in a node that a compiled graph is running.",
    },
  },
  {
    "concurrent-update": {
      fix: "给这个字段加上 reducer，例如 `Annotated[list, operator.add]`，或者让各个任务写不同的字段。",
    },
    "double-overwrite": { cause: "有个字段在同一步收到了不止一个 `Overwrite`，引擎不会替你取舍。" },
    "recursion-limit": {
      cause: (limit) => `这次运行用完了 \`recursion_limit\`（${limit}）。它数的是超步，不是任务。`,
      fix: "让每个循环都有机会走到 `END`。确实需要更多步，就在 config 顶层传入更大的 `recursion_limit`：N 步需要 N + 1。",
    },
    "invalid-node-return": {
      cause: "有个节点的返回值既不是更新，也不是 `Command`。",
      fix: "返回一个字典，只放有变化的字段。一组 Send 要放进 `Command(goto=sends)`，或者由路由函数返回。",
    },
    "unknown-node": { fix: "对照 `add_node` 检查拼写。起点和终点请用常量 `START` 和 `END`。" },
    "duplicate-node": { cause: (node) => `${node} 这个名字被 \`add_node\` 用了两次。` },
    "not-compiled": { cause: "`StateGraph` 只描述图的结构，不能直接运行。" },
    "missing-checkpointer": {
      cause: "`get_state` 和 `update_state` 都离不开检查点，而这张图不保存检查点。",
      fix: '编译时传入 `checkpointer=InMemorySaver()`，每次调用都带上 `{"configurable": {"thread_id": "1"}}`。',
    },
    "missing-thread-id": { fix: '把 `{"configurable": {"thread_id": "1"}}` 作为第二个参数传入。' },
    "empty-resume": {
      cause: "这个 `Command` 里没有可执行的内容：`None` 算作没有回答。",
      fix: '换一个值来恢复，`False`、`0` 和 `""` 都可以。',
    },
    "empty-input": {
      cause: "输入 `None` 表示从上一个检查点继续，但现在没有检查点。",
      fix: "要开始新的运行，请传入一个字典；要继续之前的运行，请沿用它的 checkpointer 和 `thread_id`。",
    },
    "interrupt-outside-graph": {
      cause: "`interrupt`、`get_config` 和 `get_stream_writer` 只能在运行之中调用。",
      fix: "请在编译后的图所执行的节点里调用它。",
    },
  },
);
