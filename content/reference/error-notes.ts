import type { ErrorNotes } from "../../src/course/reference/entries.ts";

/** What an error's page adds to the workbench's own explanation. */
export const ERROR_NOTES: ErrorNotes = {
  "concurrent-update": {
    terms: ["superstep", "reducer", "channel"],
    en: {
      background:
        "Tasks in one superstep run side by side, so none of their writes is the last. The engine stops instead of picking one. The same two writes in different steps raise nothing, and the later one wins.",
    },
    zh: {
      background:
        "同一个超步里的任务是并行的，写入没有先后之分，所以引擎宁可报错，也不替你挑一个。同样两次写入如果落在不同的超步，就不会报错，后写的生效。",
    },
  },
  "double-overwrite": {
    terms: ["overwrite", "reducer", "superstep"],
    en: {
      background:
        "A reducer can merge any number of ordinary writes. An `Overwrite` says what the whole value is to be, so two of them contradict each other. One `Overwrite` also discards what its siblings add in that step, which is why the mended program adds the gift a step later.",
    },
    zh: {
      background:
        "普通的写入有多少，reducer 都能合并；`Overwrite` 却是在指定整个值，两个放在一起就互相矛盾。即使只有一个，它也会冲掉同一步里其他任务追加的内容，所以改好的程序把赠品放到下一步再加。",
    },
  },
  "recursion-limit": {
    terms: ["recursion-limit", "business-limit", "loop"],
    en: {
      background:
        "The limit is a safety net, and has nothing to do with the call stack. Look at the last steps before you raise it: if the same nodes repeat and get no nearer to an answer, a higher limit only delays the error. Count the attempts in the state, and let the router give up.",
      python:
        "The default limit is far higher, so an endless loop does thousands of rounds before it fails.",
    },
    zh: {
      background:
        "这个上限是一道保险，与调用栈无关。调高之前先看看最后几步：如果总是那几个节点在重复，离答案却没有更近，调高只会让错误来得晚一些。应当在状态里记下尝试次数，让路由函数适时放弃。",
      python: "默认上限高得多，死循环要转上几千圈才会报错。",
    },
  },
  "unknown-route": {
    terms: ["router", "path-map", "fallback"],
    en: {
      background:
        "`compile` checks where the map leads, but cannot know what the router will return. So this error waits for the first input that produces a new label. No entry of the map is a catch-all, whatever it is called.",
      python: "The error names the label, and nothing else.",
    },
    zh: {
      background:
        "`compile` 会检查映射通向哪里，却不知道路由函数会返回什么，所以这个错误要等某个输入带来新标签时才暴露。映射里的条目不管叫什么名字，都不会自动兜底。",
      python: "报错里只有那个标签。",
    },
  },
  "unknown-send": {
    terms: ["send", "payload"],
    en: {
      background:
        "A `Send` is made while the graph runs, so `compile` never sees its address. The list given to `addConditionalEdges` says which nodes may be reached; it does not translate the names in Sends.",
      python:
        "Nothing is raised. The Send is skipped with a warning, and the run finishes without that work.",
    },
    zh: {
      background:
        "`Send` 是运行时才创建的，`compile` 看不到它发往哪里。传给 `addConditionalEdges` 的列表只说明可能到达哪些节点，不会转换 Send 里的名字。",
      python:
        "不会报错。这个 Send 被跳过，只留下一条警告，运行照常结束，那份工作却没有做。",
    },
  },
  "invalid-node-return": {
    terms: ["node", "update", "command", "send"],
    en: {
      background:
        "Nodes and routers are both functions of the state, so it is easy to register one as the other. A router returns destinations. A node returns changes to the state, and names destinations only through a `Command`.",
    },
    zh: {
      background:
        "节点和路由函数都以状态为参数，很容易把一个当成另一个来注册。路由函数返回的是去向；节点返回的是对状态的修改，想顺带指定去向，就用 `Command`。",
    },
  },
  "invalid-field": {
    terms: ["schema", "update"],
    en: {
      background:
        "TypeScript's types are gone when the program runs, and `JSON.parse` returns `any`, so the compiler let this through. The schema catches it at the write. The message names the key but not the node, so look for whatever writes that key.",
      python:
        "A `TypedDict` checks nothing at run time. The string gets into the state, and nothing is raised.",
    },
    zh: {
      background:
        "程序运行时 TypeScript 的类型已经不存在，`JSON.parse` 返回的又是 `any`，所以编译器没有拦住，直到写入时才被 schema 发现。报错只提字段、不提节点，要从写这个字段的地方查起。",
      python:
        "`TypedDict` 在运行时不做任何检查，字符串会直接进入状态，不会报错。",
    },
  },
  "invalid-input": {
    terms: ["schema", "state"],
    en: {
      background:
        "This error comes from zod, before any node has run. Its message is a list of problems, and each one's `path` names the key. Forms and query strings are the usual source, since their numbers arrive as text.",
      python:
        'A Pydantic state checks its input too. It converts `"2"` to a number, and refuses `"two"`.',
    },
    zh: {
      background:
        "这个错误来自 zod，此时还没有任何节点执行。报错内容是一份问题清单，每一项的 `path` 就是出问题的字段。常见的来源是表单和查询参数，那里的数字都是字符串。",
      python:
        '用 Pydantic 定义的状态也会校验输入：`"2"` 会被转换成数字，`"two"` 则被拒绝。',
    },
  },
  "unknown-node": {
    terms: ["node", "edge", "compile"],
    en: {
      background:
        "Edges refer to nodes by name, and the graph is checked before anything runs, so there are no steps to look at. TypeScript can catch the slip sooner: in one chain of calls, the builder's type knows every name added so far.",
    },
    zh: {
      background:
        "边是按名字引用节点的，而图在运行之前就要接受检查，所以这里没有任何一步可看。TypeScript 能更早发现这种笔误：只要写成一条链式调用，构建器的类型就记得已添加的每个名字。",
    },
  },
  "unreachable-node": {
    terms: ["compile", "command", "edge"],
    en: {
      background:
        "`compile` reads the wiring, never the code inside a node. It cannot see a `goto`, so a node that only a `Command` leads to looks abandoned. `ends` tells it about the jump, and puts the jump in the drawing.",
      python:
        "There is no such check. The same graph compiles, and the `goto` is followed.",
    },
    zh: {
      background:
        "`compile` 只看连线，不看节点里的代码。它看不见 `goto`，于是只靠 `Command` 到达的节点就像被遗忘了一样。`ends` 把这次跳转告诉它，画出来的图里也就有了这条线。",
      python: "没有这项检查。同样的图可以编译，`goto` 也照常生效。",
    },
  },
  "duplicate-node": {
    terms: ["node", "edge"],
    en: {
      background:
        "A name is a node's only identity: edges, streamed updates and checkpoints all use it. So a second `addNode` does not replace the first. One function may serve as several nodes, under different names.",
    },
    zh: {
      background:
        "名字是节点唯一的身份，边、流里的更新和检查点都靠它来指认，所以第二次 `addNode` 不会替换第一次。同一个函数倒是可以用不同的名字注册成多个节点。",
    },
  },
  "node-named-like-key": {
    terms: ["node", "state-key", "channel"],
    en: {
      background:
        "It is natural to name a node after the thing that it makes, and Python allows it. So this error often appears when a Python graph is ported. Rename the node, not the key: callers and saved checkpoints depend on the keys.",
      python: "A node may share a key's name, and the graph runs.",
    },
    zh: {
      background:
        "用节点的产物给节点起名很自然，Python 版也允许，所以把 Python 的图移植过来时常会遇到这个错误。建议改节点名而不是字段名，因为调用方和已保存的状态都依赖字段名。",
      python: "节点可以与字段同名，图照常运行。",
    },
  },
  "not-compiled": {
    terms: ["graph", "compile"],
    en: {
      background:
        "The message is JavaScript's own, and never mentions compiling. `compile()` returns a new object and leaves the builder as it was, so calling it and dropping the result gives the same error.",
    },
    zh: {
      background:
        "这条报错是 JavaScript 自己给的，只字不提编译。`compile()` 会返回一个新对象，构建器还是构建器；所以调用了却没有接住返回值，也会得到同样的错误。",
    },
  },
  "stream-not-awaited": {
    terms: ["stream-mode", "run"],
    en: {
      background:
        "The line needs `await` twice. The inner one waits for the stream to be made, and `for await` waits for each chunk. The message is JavaScript's own, and does not say which is missing.",
      python:
        "`graph.stream` returns an ordinary generator, so there is no `await` to forget.",
    },
    zh: {
      background:
        "这一行需要两个 `await`：里面那个等流创建出来，`for await` 则等每一块数据。这条报错是 JavaScript 自己给的，不会告诉你少了哪一个。",
      python: "`graph.stream` 返回的是普通的生成器，没有 `await` 可漏。",
    },
  },
  "missing-checkpointer": {
    terms: ["checkpointer", "interrupt", "thread"],
    en: {
      background:
        "A paused run is not a function that sits waiting. It has ended, and a later call rebuilds it from a checkpoint. A `thread_id` only says where to save; it takes a checkpointer to do the saving.",
      python:
        "`interrupt` pauses even without a checkpointer, though the run cannot be resumed. It is `get_state` that raises this.",
    },
    zh: {
      background:
        "暂停并不是有个函数停在那里等。那次运行已经结束，之后的调用要靠检查点把它重建出来。`thread_id` 只说明存到哪里，真正负责保存的是 checkpointer。",
      python:
        "没有 checkpointer，`interrupt` 也能暂停，只是无法恢复。下面这个错误是 `get_state` 抛出的。",
    },
  },
  "missing-thread-id": {
    terms: ["thread", "checkpointer", "config"],
    en: {
      background:
        "One checkpointer holds many conversations, and there is no default one. The key is `thread_id`, in snake case even in JavaScript, and it goes under `configurable`.",
    },
    zh: {
      background:
        "一个 checkpointer 里存着许多段对话，其中没有哪一段是默认的。这个键叫 `thread_id`，在 JavaScript 里也是下划线写法，而且要放在 `configurable` 下面。",
    },
  },
  "resume-without-checkpointer": {
    terms: ["resume", "checkpointer", "thread"],
    en: {
      background:
        "A resume carries only the answer. The state, and the node that asked, come from the thread's last checkpoint. If one request pauses and another resumes, both need a graph that uses the same saved checkpoints.",
    },
    zh: {
      background:
        "恢复时带去的只有回答；状态是什么、是哪个节点在问，都要从线程最后一个检查点里读。如果暂停和恢复发生在两次请求里，两边的图必须读写同一份检查点。",
    },
  },
  "empty-resume": {
    terms: ["resume", "interrupt", "command"],
    en: {
      background:
        "The usual source is an answer that never arrived, such as a field missing from a request's body. Check the answer before you build the `Command`, and give a refusal a value of its own.",
      python:
        "`Command(resume=None)` fails too, with a message that does not point to the cause.",
    },
    zh: {
      background:
        "常见的原因是回答根本没传到，比如请求体里少了一个字段。创建 `Command` 之前先检查回答，“拒绝”也要用一个明确的值来表示。",
      python: "`Command(resume=None)` 同样会失败，而且从报错里看不出原因。",
    },
  },
  "empty-input": {
    terms: ["checkpoint", "thread", "breakpoint"],
    en: {
      background:
        "`null` is how a run goes on after a breakpoint or a failure. If you meant that, the thread is empty: its id differs from the first call's, or the checkpointer is a new one. A `MemorySaver` forgets everything when its process restarts.",
    },
    zh: {
      background:
        "`null` 是用来在断点或失败之后继续运行的。如果你正是这个意思，那说明线程是空的：要么 id 与第一次调用不同，要么 checkpointer 是新建的。进程一重启，`MemorySaver` 里的内容就全没了。",
    },
  },
  "interrupt-outside-graph": {
    terms: ["interrupt", "node", "run"],
    en: {
      background:
        "`interrupt` takes no graph as an argument: it finds the run that is calling it. A node's function that is called directly, as in a unit test, has no run around it. Test such a node in a graph of one node, with a checkpointer.",
    },
    zh: {
      background:
        "`interrupt` 的参数里没有图，它要自己找到正在调用它的那次运行。像单元测试那样直接调用节点函数，外面就没有运行可找。测试这类节点时，把它放进一张带 checkpointer 的单节点图里。",
    },
  },
};
