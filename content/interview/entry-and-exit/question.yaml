kind: explain
topic: start-and-end
level: 1
en:
  question: What are START and END, and how does LangGraph know that a run is over?
  spoken: >-
    They are reserved names, with no code of mine behind them. Edges from START pick the first
    nodes, and a graph needs at least one. END says that nothing follows on this branch. The run
    itself is over when a step finishes and no node is due. So END is not a stop button: other
    branches carry on, and a node with no outgoing edge ends its branch just as well.
  deeper: |
    After each superstep LangGraph looks for nodes that have been pointed to. If there are none, `invoke` returns. That is why [a graph with no `END` finishes](myth:end-required), and why [one branch reaching `END` does not stop another](myth:end-stops-graph). Write the edge anyway, to show that the ending is deliberate.

    It follows that "finished" does not mean "did everything". A router that [returns an empty list](finding:empty-fan-out) leaves nothing due, and the run ends without its report. Callers should check for the result that they need.
  points:
    - >-
      `START` and `END` are markers and do no work.
    - A run ends when no node is due.
    - >-
      `END` closes one branch only.
  wrong: >-
    "Without an edge to `END` the graph hangs or fails to compile." It does neither. The real way to
    never finish is a loop with no exit, and [the recursion limit stops
    that](error:recursion-limit).
  followUps:
    - ask: Can the first node depend on the input?
      answer: >-
        Yes. Put [a conditional edge on `START`](question:three-building-blocks). Its router reads
        the input, and may even go straight to `END`.
    - ask: Can a graph start with several nodes?
      answer: >-
        Yes. Add an edge from `START` to each, and they [run together in the first
        step](lesson:supersteps).
zh:
  question: START 和 END 是什么？LangGraph 怎么判断一次运行结束了？
  spoken: 它们是两个保留的名字，背后没有我的代码。从 START 出发的边决定先执行谁，这样的边至少要有一条。END 表示这条分支到此为止。至于整次运行，是某一步结束后再也没有待执行的节点，才算结束。所以 END 不是急停按钮，别的分支照样往下走；一个节点没有出边，它那条分支同样会结束。
  deeper: |
    每个超步结束后，LangGraph 都会找有哪些节点被指到了，一个都没有，`invoke` 就返回。所以[不写 `END` 的图也能正常结束](myth:end-required)，[一条分支走到 `END` 也拦不住另一条](myth:end-stops-graph)。不过这条边还是建议写上，让人知道是有意在这里收尾。

    由此可见，“结束了”不等于“都做完了”。路由函数[返回空列表](finding:empty-fan-out)，就没有节点可执行，运行直接结束，报告也没生成。调用方应当检查自己要的结果在不在。
  points:
    - >-
      `START` 和 `END` 只是标记，不干活。
    - 没有待执行的节点，运行就结束。
    - >-
      `END` 只结束一条分支。
  wrong: “不连到 `END`，图会卡住，或者编译不过。”两样都不会。真正停不下来的是没有出口的循环，而它会[被递归上限拦下](error:recursion-limit)。
  followUps:
    - ask: 第一个节点能根据输入来定吗？
      answer: 能，[在 `START` 上加条件边](question:three-building-blocks)就行。路由函数读得到输入，甚至可以直接去 `END`。
    - ask: 一张图可以从多个节点开始吗？
      answer: 可以。从 `START` 给每个节点各连一条边，它们就会[在第一步一起执行](lesson:supersteps)。
