kind: explain
topic: building-blocks
level: 1
shows:
  - { run: 1, path: log_ticket > billing }
  - { run: 2, path: "" }
en:
  question: What are State, Node and Edge each responsible for?
  spoken: >-
    State is what the run knows so far, with a merge rule for each key. A node does one job: it
    reads the state and returns the keys it changed. An edge picks what runs next, always the same
    node or by looking at the updated state. For an order enquiry, a lookup node writes the status,
    an edge chooses between answering and asking again, and a reply node writes the answer. I
    compile that, then invoke it.
  deeper: |
    Follow [one order](lesson:state-node-edge). The run starts with an order number. The lookup adds `found` and `status`, the router reads `found`, and the reply node adds `answer` while the earlier keys stay. A plain key is replaced by each write, and the event list [grows through its reducer](lesson:reducers). None of it runs until the builder is [compiled](error:not-compiled).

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
    - ask: Must a node return the complete state?
      answer: >-
        No, [only the keys it changes](lesson:partial-updates). Each goes through its key's reducer,
        or replaces the old value if there is none. The other keys stay.
    - ask: Does a conditional edge call a model?
      answer: >-
        Only if you write it so. A router is an ordinary function, and [this graph has one of each
        kind](question:three-building-blocks). I prefer to ask the model in a node and route on the
        stored verdict, because [a router cannot write to the
        state](lesson:conditional-edges/writing-router).
zh:
  question: State、Node、Edge 三者各管什么？
  spoken: 状态是这次运行到目前为止掌握的数据，每个字段有自己的合并规则。节点只干一件事：读状态，返回自己改动的字段。边决定接下来执行谁，可以是固定的，也可以看更新后的状态再选。拿查订单来说，查询节点写入订单状态，条件边在“直接答复”和“请用户核对”之间选一条路，答复节点再写入回答。图搭好以后先编译，再调用。
  deeper: |
    跟着[一笔订单](lesson:state-node-edge)走一遍：一开始只有订单号；查询节点补上 `found` 和 `status`；路由函数读 `found`；答复节点再补上 `answer`，之前的字段都还在。普通字段每写一次就被覆盖，事件列表则[靠 reducer 越积越多](lesson:reducers)。这一切都要先[编译](error:not-compiled)才能跑。

    分清职责，出了问题才知道查哪里。查询节点明明记下了“没查到”，固定边却照样往下走，[用户就会收到一句胡话](lesson:state-node-edge/mistake)，这时错在边，不在节点。超时又是第三种结果：订单存不存在还不知道，得[单独给一条分支](lesson:conditional-edges)。

    状态也不是模型的记忆。它只活一次运行，除非[用 checkpointer 按线程存下来](lesson:checkpoints)。
  points:
    - 状态管数据和合并规则，节点管干活，边管去向。
    - 节点返回部分更新，路由函数读到的是更新之后的状态。
    - 能用例子走一遍，并且把“查不到”和“出故障”分成两条路。
    - 配置了持久化，状态才能跨运行保留。
  wrong: “节点把结果顺着边传给下一个节点。”普通的边不传数据。节点之间只通过状态打交道，所以排在后面的节点也读得到第一个节点写的内容。
  followUps:
    - ask: 节点必须把整个状态都返回吗？
      answer: 不必，[只返回改动的字段](lesson:partial-updates)。字段有 reducer 就按 reducer 合并，没有就覆盖旧值，其余字段保持原样。
    - ask: 走条件边的时候会调用大模型吗？
      answer: 你写了才会。路由函数就是普通函数，[这张图里两种写法各有一个](question:three-building-blocks)。我更习惯在节点里问模型，把结论存下来再据此分流，因为[路由函数写不了状态](lesson:conditional-edges/writing-router)。
