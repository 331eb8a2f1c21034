kind: explain
topic: send
level: 1
shows:
  - path: plan > download, download > summarise, summarise > combine
  - visits: { download: 2, summarise: 2, combine: 1 }
  - node: summarise
    input: [{ text: text of /pricing }, { text: text of /home }]
  - state: { report: text of /pricing; text of /home }
en:
  question: What is Send for, and what can it do that ordinary parallel edges cannot?
  spoken: >-
    Edges can start several different nodes, but each runs once and reads the shared state. Send
    starts a task with an input of its own, and I can return as many as the data needs, even to the
    same node. That gives me map-reduce: one Send for each document, all running in one superstep, a
    reducer to collect the results, and a following node to combine them.
  deeper: |
    `new Send(node, payload)` is usually returned from a router. The task [sees the payload in place of the state](lesson:send), but its update goes to the shared state as usual. The results merge in the order sent, whichever finishes first.

    Test three sizes. With several tasks, [a shared key needs a reducer](lesson:send/mistake), which a test with one would not reveal. With none, [the node after the workers never runs](lesson:send/empty), so route to it directly.
  points:
    - The number of tasks is decided at run time.
    - Each task gets its own payload, and sees nothing else.
    - The tasks share a step, and a reducer gathers what they write.
    - The empty list needs a route of its own.
  wrong: >-
    "Send makes a copy of the graph for each item." The graph does not change. Each Send is [one
    ordinary task of one node](myth:send-makes-subgraphs).
  followUps:
    - ask: Can a node return the Sends itself?
      answer: >-
        Not as a bare list, which [throws](myth:node-returns-sends). It can [put them in a Command's
        `goto`](question:what-send-is-for), along with an update.
    - ask: One task in fifty throws. What happens?
      answer: >-
        [The run fails](question:twenty-minute-report), as it does for any node. If partial results are
        useful, [catch the error in the task and return it as data](lesson:send/paragraphs).
zh:
  question: Send 是干什么用的？有什么是它能做、普通的并行边做不到的？
  spoken: >-
    用边可以同时启动几个不同的节点，但每个只执行一次，读的都是共享状态。Send 启动的是一个带独立输入的任务，数据有多少就能发多少个，还可以都发给同一个节点。map-reduce 就是这么做的：每篇文档一个 Send，在同一个超步里执行，用 reducer 收集结果，再由后面的节点汇总。
  deeper: |
    `new Send(node, payload)` 一般由路由函数返回。任务[看到的是载荷，而不是状态](lesson:send)，但它返回的更新照常写进共享状态。结果按发出的顺序合并，和谁先完成无关。

    测试时要试三种规模。有多个任务时，[共用的字段必须有 reducer](lesson:send/mistake)，只测一个任务是发现不了的。一个任务都没有时，[后面的汇总节点根本不会执行](lesson:send/empty)，要直接路由过去。
  points:
    - 任务数量在运行时才确定。
    - 每个任务有自己的载荷，也只看得到它。
    - 这些任务在同一步执行，写入由 reducer 收集。
    - 列表为空时要单独给一条路。
  wrong: >-
    “Send 会给每一项复制一份图。”图并没有变，每个 Send 只是[某个节点的一个普通任务](myth:send-makes-subgraphs)。
  followUps:
    - ask: 节点能自己返回这些 Send 吗？
      answer: >-
        直接返回列表[会报错](myth:node-returns-sends)。可以[放进 Command 的 `goto`](question:what-send-is-for)，还能顺带更新状态。
    - ask: 五十个任务里有一个抛了异常，会怎样？
      answer: >-
        和别的节点一样，[整次运行失败](question:twenty-minute-report)。如果部分结果也有用，就[在任务里捕获错误，当作数据返回](lesson:send/paragraphs)。
