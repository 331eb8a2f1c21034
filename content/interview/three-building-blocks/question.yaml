kind: explain
topic: building-blocks
level: 1
shows:
  - { run: 1, path: log_ticket > billing }
  - { run: 2, path: "" }
en:
  question: What are State, Node and Edge each responsible for?
  spoken: >-
    I think of a shared form, the clerks who fill it in, and the rules for who gets it next. State is the form, and each box has a rule for merging writes. Nodes are the clerks: functions that hand back just their own boxes. Edges are the routing, either fixed or read off the updated form. So an order lookup only records whether it found anything, and an edge picks the reply. Compiling makes all that runnable.
  deeper: |
    Step through [the lesson's order lookup](lesson:state-node-edge) and the form fills up. The last snapshot has `order_id` from the caller, `found` and `status` from the lookup, and `answer` from the reply. The router read `found`, and left no mark. A plain key is replaced by each write, and the event list [grows through its reducer](lesson:reducers). None of it runs until the builder is [compiled](error:not-compiled).

    The split tells you where a fault lies. If the lookup records "not found" but a fixed edge leads on regardless, [the customer gets nonsense](lesson:state-node-edge/mistake): the node was right and the edge was wrong. A timeout is a third outcome, since you do not know whether the order exists, and it needs [a branch of its own](lesson:conditional-edges).

    State is not the model's memory. It lasts for one run, unless [a checkpointer saves it under a thread](lesson:checkpoints).
  points:
    - State holds data and merge rules, nodes do work, and edges choose what is next.
    - A node returns a partial update, and a router reads the state after that update.
    - Walks through an example, with a route for missing data and another for failure.
    - State outlives a run only if persistence is configured.
  wrong: >-
    "Each node passes its result along the edge to the next node." An ordinary edge carries no data.
    Nodes meet only in the state, which is why a late node can read what the first one wrote.
  followUps:
    - ask: The state has twenty keys and a node changes one. What does it return?
      answer: >-
        [That one key](lesson:partial-updates). The other nineteen stay as they were. Its new value replaces the old, unless the key has a reducer to combine them.
    - ask: Does every branch in the graph cost a model call?
      answer: >-
        No, LangGraph makes none of its own. It calls your router, which may test a key or ask a model, and [this graph has one of each
        kind](question:three-building-blocks). I prefer to ask the model in a node and route on the
        stored verdict, because [a router cannot write to the
        state](lesson:conditional-edges/writing-router).
zh:
  question: State、Node、Edge 三者各管什么？
  spoken: 可以想成一张共用的表单、几位填表的人，再加一套流转规则。状态是表单，每一栏都规定了新内容怎么并进去。节点是填表的人，也就是函数，只交回自己填的那几栏。边是流转规则，要么写死，要么看填完的表单再定。所以查订单的节点只记下查没查到，用哪种答复由边来挑。这些都搭好，编译之后才能跑。
  deeper: |
    单步看[课程里查订单的例子](lesson:state-node-edge)，表单会一点点填满。最后的快照里，`order_id` 来自调用方，`found` 和 `status` 来自查询，`answer` 来自答复；路由函数读过 `found`，却没留下任何东西。普通字段每写一次就被覆盖，事件列表则[靠 reducer 越积越多](lesson:reducers)。这一切都要先[编译](error:not-compiled)才能跑。

    分清职责，出了问题才知道查哪里。查询节点明明记下了“没查到”，固定边却照样往下走，[用户就会收到一句胡话](lesson:state-node-edge/mistake)，这时错在边，不在节点。超时又是第三种结果：订单存不存在还不知道，得[单独给一条分支](lesson:conditional-edges)。

    状态也不是模型的记忆。它只活一次运行，除非[用 checkpointer 按线程存下来](lesson:checkpoints)。
  points:
    - 状态管数据和合并规则，节点管干活，边管去向。
    - 节点返回部分更新，路由函数读到的是更新之后的状态。
    - 能用例子走一遍，并且把“查不到”和“出故障”分成两条路。
    - 配置了持久化，状态才能跨运行保留。
  wrong: “节点把结果顺着边传给下一个节点。”普通的边不传数据。节点之间只通过状态打交道，所以排在后面的节点也读得到第一个节点写的内容。
  followUps:
    - ask: 状态有二十个字段，节点只改了一个，它该返回什么？
      answer: 就返回[那一个](lesson:partial-updates)，另外十九个原样不动。新值会顶掉旧值，除非这个字段配了 reducer 来合并。
    - ask: 图里的每个分支，都要花一次模型调用吗？
      answer: 不用，LangGraph 自己从不调模型，它只调你的路由函数。里面可以判断字段，也可以去问模型，[这张图里两种写法各有一个](question:three-building-blocks)。我更习惯在节点里问模型，把结论存下来再据此分流，因为[路由函数写不了状态](lesson:conditional-edges/writing-router)。
