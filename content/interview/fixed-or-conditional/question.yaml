kind: explain
topic: edges
level: 1
en:
  question: What is the difference between a fixed edge and a conditional edge?
  spoken: >-
    A fixed edge is taken every time its source finishes, so I use it when the order never changes.
    A conditional edge calls a router, a plain function that reads the updated state and says where
    to go: one node, several, or END. The two do not compete. If a node has both kinds, LangGraph
    follows both, so the else case belongs inside the router.
  deeper: |
    `addEdge` takes a source and a target. `addConditionalEdges` takes a source, a router and, optionally, a path map from the router's labels to nodes. The router is called [after its node's update has been applied](lesson:conditional-edges), so the usual shape is a node that records an outcome and a one-line router that returns it.

    The map keeps business words apart from node names: [several labels can share a node, and one can lead to END](lesson:path-maps). It also lets `compile()` [check the destinations](myth:path-map-unchecked). Python's `add_edge` and `add_conditional_edges` work in the same way.
  points:
    - A fixed edge always fires. A conditional edge asks a router at run time.
    - The router reads the state with its node's update in it.
    - A path map turns labels into nodes or END.
    - All the edges out of a node are followed, so there is no default edge.
  wrong: >-
    "I add a fixed edge as the fallback, in case no condition matches." [It fires as well as the
    router's choice](myth:static-plus-conditional), on every run.
  followUps:
    - ask: Can a router choose more than one node?
      answer: >-
        Yes. [Return a list of names](lesson:fan-in/defer), and they all run in the next step.
    - ask: The source node throws. Which of its edges are followed?
      answer: >-
        None, and [its router is not called](lesson:failures). To route on a failure, [catch it and write it to the state](lesson:conditional-edges).
zh:
  question: 固定边和条件边有什么区别？
  spoken: >-
    固定边是起点一执行完就必走，适合顺序固定的地方。条件边会调用一个路由函数，它就是个普通函数，读更新后的状态，再决定去哪：一个节点、几个节点或者 END 都行。这两种边不是二选一的关系，同一个节点两种都有，LangGraph 就两条都走，所以“其他情况”要写在路由函数里。
  deeper: |
    `addEdge` 接收起点和终点。`addConditionalEdges` 接收起点、路由函数，还可以带一张从标签到节点的路径映射。路由函数是在[节点的更新生效之后](lesson:conditional-edges)调用的，所以常见写法是节点记下结果，路由函数只用一行把它返回。

    路径映射把业务用语和节点名分开了：[多个标签可以指向同一个节点，也可以指向 END](lesson:path-maps)。有了它，`compile()` 还能[检查去向是否存在](myth:path-map-unchecked)。Python 的 `add_edge` 和 `add_conditional_edges` 也是这样。
  points:
    - 固定边每次都走，条件边在运行时问路由函数。
    - 路由函数读到的状态里已经有本节点的更新。
    - 路径映射把标签换成节点或 END。
    - 一个节点的所有出边都会走，不存在默认边。
  wrong: >-
    “再加一条固定边兜底，条件都不满足就走它。”这条边每次都会[和路由函数选的那条一起走](myth:static-plus-conditional)。
  followUps:
    - ask: 路由函数能一次选多个节点吗？
      answer: >-
        能。[返回一组节点名](lesson:fan-in/defer)，它们都在下一步执行。
    - ask: 起点节点抛了异常，它的哪些边会走？
      answer: >-
        都不走，[路由函数也不会被调用](lesson:failures)。想按失败分流，就[捕获异常，把结果写进状态](lesson:conditional-edges)。
