import type { FindingNotes } from "../../src/course/reference/entries.ts";

/** What a finding's page adds to the workbench's own card. */
export const FINDING_NOTES: FindingNotes = {
  "undeclared-key": {
    terms: ["schema", "update", "state-key"],
    en: {
      title: "A write that vanishes",
      symptom: "A node returns a value, and the state never shows it.",
      background:
        "The engine keeps only the keys that the schema declares, and drops the rest without a word. A misspelt key therefore looks like a node that did nothing. TypeScript can miss it too, unless the function declares its return type.",
    },
    zh: {
      title: "写入凭空消失",
      symptom: "节点明明返回了值，状态里却始终没有。",
      background:
        "引擎只保留 schema 里声明过的字段，其余的一声不响地丢掉，所以字段名拼错，看起来就像节点什么也没做。函数不标注返回类型的话，TypeScript 也未必能发现。",
    },
  },
  "mutated-state": {
    terms: ["state", "update", "snapshot"],
    en: {
      title: "State changed in place",
      symptom:
        "A node alters the state that it was given, and returns no update for it.",
      background:
        "The engine does not copy values before it hands them to a node. A `push` changes the very list that other tasks hold, so it seems to work, yet the stream of updates never mentions it. Assigning to a key of the state is simply lost.",
    },
    zh: {
      title: "原地修改状态",
      symptom: "节点直接改了传给它的状态，却没有返回相应的更新。",
      background:
        "引擎把值交给节点之前不会复制。`push` 改的正是其他任务手里的那个列表，所以看上去生效了，更新流里却找不到这次改动。至于直接给状态的字段赋值，则会白白丢失。",
    },
  },
  "mutating-reducer": {
    terms: ["reducer", "pure-function", "router"],
    en: {
      title: "A reducer that changes its argument",
      symptom: "One update is applied twice, though its node ran once.",
      background:
        "A router must see its own node's update, so the engine runs the reducer once for the router and again for the step. Both calls start from the same list. That is harmless only if the first leaves the list as it was.",
    },
    zh: {
      title: "reducer 改动了参数",
      symptom: "节点只执行了一次，更新却生效了两次。",
      background:
        "路由函数需要看到自己节点的更新，所以引擎先为它调用一次 reducer，这一步结束时再调用一次。两次拿到的是同一个列表，只有第一次没有改动它，结果才是对的。",
    },
  },
  "duplicated-items": {
    terms: ["reducer", "update", "overwrite"],
    en: {
      title: "Items that appear twice",
      symptom: "A list repeats its old items each time a node writes to it.",
      background:
        "On a key with no reducer, a node returns the whole new value. On a key that appends, it returns only what to add. Keep the first habit on the second kind of key, and the list at least doubles with every write.",
    },
    zh: {
      title: "列表里出现重复项",
      symptom: "节点每写一次，列表里的旧内容就重复一遍。",
      background:
        "没有 reducer 的字段，节点返回的是完整的新值；追加型的字段，节点只该返回要添加的部分。把前一种习惯带到后一种字段上，每写一次，列表至少翻一倍。",
    },
  },
  "empty-list-kept": {
    terms: ["reducer", "overwrite"],
    en: {
      title: "A list that will not clear",
      symptom: "A node returns an empty list, and the old items stay.",
      background:
        "Every ordinary write goes through the reducer, and appending nothing changes nothing. A node that found nothing to add returns the same thing on purpose, so the workbench shows this as a note, not a warning.",
    },
    zh: {
      title: "清不空的列表",
      symptom: "节点返回了空列表，旧内容却还在。",
      background:
        "普通的写入都要经过 reducer，而追加一个空列表等于什么都没变。节点没有内容可加时，本来也会这样返回，所以工作台只给提示，不给警告。",
    },
  },
  "join-ran-twice": {
    terms: ["fan-in", "list-edge", "deferred-node"],
    en: {
      title: "A join that runs twice",
      symptom: "The node where two branches meet runs early, and then again.",
      background:
        'An edge means "after this, run that", and knows nothing of other edges. Branches of equal length arrive in the same step and hide the problem. It shows on the day that one of them gains a node.',
    },
    zh: {
      title: "汇合节点执行了两次",
      symptom: "两条分支汇合处的节点提前执行了一次，随后又执行一次。",
      background:
        "一条边只表示“这个之后执行那个”，并不知道还有别的边。分支一样长时，它们在同一步到达，问题就被盖住了；哪天其中一条多了一个节点，才会暴露。",
    },
  },
  "join-never-ran": {
    terms: ["fan-in", "list-edge", "deferred-node"],
    en: {
      title: "A join that never runs",
      symptom: "The run finishes without an error, and without its last node.",
      background:
        "A list edge waits for every node that it names, even one that a router has skipped. A run ends as soon as nothing is due to run, and an edge that is still waiting does not keep it alive.",
    },
    zh: {
      title: "汇合节点始终没有执行",
      symptom: "运行正常结束，没有报错，最后一个节点却没执行。",
      background:
        "列表边会等它列出的每一个节点，哪怕其中某个已被路由函数跳过。而只要没有节点轮到执行，运行就结束了，不会因为还有一条边在等而继续。",
    },
  },
  "goto-plus-edge": {
    terms: ["command", "edge"],
    en: {
      title: "A goto that does not replace the edge",
      symptom:
        "A node jumps to one place, and its usual successor runs as well.",
      background:
        "The next step is everything that a node's edges, routers and `goto` name, taken together. None of them outranks another, so a fixed edge cannot be a default. Even `goto: END` leaves the edge in force.",
    },
    zh: {
      title: "goto 没有取代固定边",
      symptom: "节点跳去了别处，原来的后继却照样执行。",
      background:
        "下一步执行哪些节点，是固定边、路由函数和 `goto` 各自去向的并集。三者没有优先级，所以固定边当不了默认分支，连 `goto: END` 也拦不住它。",
    },
  },
  "unknown-destination": {
    terms: ["router", "path-map", "command"],
    en: {
      title: "A route to nowhere",
      symptom: "The run stops after a router or a goto, and reports success.",
      background:
        "Without a path map, the engine takes whatever a router returns as a node's name, and ignores a name that it does not know. It treats a `goto` in the same way. With a map, the same slip becomes an error.",
      python: "The branch ends there too, but a warning is logged.",
    },
    zh: {
      title: "去向不存在",
      symptom: "运行在路由函数或 goto 之后就停了，却显示成功。",
      background:
        "没有路径映射时，引擎把路由函数的返回值直接当作节点名，不认识的名字就忽略；`goto` 也是如此。给路由函数配上映射，同样的笔误就会变成报错。",
      python: "分支同样就此结束，不过会留下一条警告。",
    },
  },
  "empty-fan-out": {
    terms: ["fan-out", "send", "task"],
    en: {
      title: "A fan-out with nothing to send",
      symptom:
        "On an empty list, the node that gathers the results never runs.",
      background:
        "An edge is followed when a task of its source finishes. No Sends means no tasks, so the edge after the worker is never followed. Sample data is seldom empty, which is how this gets past the tests.",
    },
    zh: {
      title: "没有任务可分发",
      symptom: "列表为空时，汇总结果的节点不会执行。",
      background:
        "起点节点执行完，边才会走。没有 Send 就没有任务，工作节点后面那条边也就永远不会走。测试数据很少是空的，这个问题因此容易漏掉。",
    },
  },
  "limit-misplaced": {
    terms: ["recursion-limit", "config"],
    fails: true,
    en: {
      title: "A recursion limit that is ignored",
      symptom: "You raise the limit, and the run still stops at 25 steps.",
      background:
        "The engine reads `recursionLimit` in one place: the top level of the config. `configurable` accepts any key, so neither the engine nor TypeScript complains when it is put there, beside `thread_id`.",
      python:
        "`recursion_limit` is ignored under `configurable` too. The default is so high that you may never notice.",
    },
    zh: {
      title: "递归上限没有生效",
      symptom: "明明调高了上限，运行还是停在第 25 步。",
      background:
        "引擎只在 config 的顶层读取 `recursionLimit`。`configurable` 里什么键都能放，所以把它和 `thread_id` 写在一起，引擎和 TypeScript 都不会提醒。",
      python:
        "`recursion_limit` 放在 `configurable` 里同样无效。只是默认上限很高，你可能一直察觉不到。",
    },
  },
  "swallowed-interrupt": {
    terms: ["interrupt", "resume"],
    en: {
      title: "A pause that never happens",
      symptom: "A node calls interrupt, and the run carries on without asking.",
      background:
        "A call can stop its caller only by throwing, so that is what `interrupt` does. The engine catches the signal outside the node. A `catch` inside the node gets it first, and takes the pause for a failure.",
      python: "`except Exception` swallows the pause in the same way.",
    },
    zh: {
      title: "该暂停却没有暂停",
      symptom: "节点调用了 interrupt，运行却没有发问就继续了。",
      background:
        "被调用的函数想让调用方中途停下，只能抛异常，`interrupt` 正是这么做的，再由引擎在节点外面接住。节点里的 `catch` 会抢先一步，把暂停当成了故障。",
      python: "`except Exception` 同样会吞掉暂停。",
    },
  },
  "node-reran": {
    terms: ["resume", "side-effect", "idempotency-key"],
    en: {
      title: "A side effect that happens twice",
      symptom: "What a node does before interrupt is done again on resume.",
      background:
        "A checkpoint holds the state between steps, never a place inside a function. To get back to the `interrupt` call, the engine has to run the node from the top. Nodes that finished in earlier steps are not repeated.",
    },
    zh: {
      title: "副作用发生了两次",
      symptom: "节点在 interrupt 之前做的事，恢复时又做了一遍。",
      background:
        "检查点保存的是两步之间的状态，而不是函数执行到了哪一行。要回到 `interrupt` 那里，引擎只能把节点从头再执行一遍。更早的步里已经完成的节点则不会重复。",
    },
  },
  "one-answer-many-pauses": {
    terms: ["interrupt", "resume", "task"],
    en: {
      title: "One answer for several questions",
      symptom: "Two nodes pause together, and approving one approves both.",
      background:
        "Parallel tasks can each pause, and each interrupt gets an id. A plain resume value does not say which one it answers, so the engine gives it to all of them.",
      python: "The resume is refused instead.",
    },
    zh: {
      title: "一个回答，答了所有问题",
      symptom: "两个节点同时暂停，批准一个，另一个也被批准了。",
      background:
        "并行的任务可以各自暂停，每个中断都有自己的 id。只给一个值来恢复，就没有说明回答的是哪一个，于是引擎把它交给了所有中断。",
      python: "这样的恢复会被直接拒绝。",
    },
  },
  "restarted-not-resumed": {
    terms: ["resume", "thread", "interrupt"],
    en: {
      title: "A restart in place of a resume",
      symptom:
        "You answer a paused thread, and it runs from the start and asks again.",
      background:
        "Ordinary input always begins a new run at `START`, whatever the thread was doing. The saved state is kept, so a key that appends now holds the work of both runs.",
    },
    zh: {
      title: "想恢复，却重新开始了",
      symptom: "回答了暂停中的线程，它却从头执行，又问了一遍。",
      background:
        "不管线程正停在哪里，普通的输入总是从 `START` 开始一次新的运行。已保存的状态还在，所以追加型的字段里会留下两次运行的内容。",
    },
  },
};
