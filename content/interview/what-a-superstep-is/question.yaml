kind: explain
topic: supersteps
level: 1
en:
  question: >-
    What happens in one superstep, and what can nodes that run in parallel see of each other?
  spoken: >-
    LangGraph runs in rounds. It picks the nodes that are due, starts them all on the same snapshot,
    and holds their updates until the last one finishes. Then it merges them through the reducers
    and plans the next round. So parallel nodes see none of each other's updates, however long they
    wait. If one needs another's result, it has to run in a later step.
  deeper: |
    The design comes from Pregel, a model of graph computation in rounds, and it makes results independent of timing. [A slow node still reads the old value](lesson:supersteps) after its siblings have returned. Updates [merge in the order of node names](myth:reducer-deterministic), and two writes to a key with no reducer [throw](myth:parallel-last-wins) instead of racing.

    The step is also the unit of bookkeeping. By default a checkpointer [saves after each step](myth:checkpoint-per-node), not each node, and [the recursion limit counts steps](myth:parallel-costs-limit). The isolation covers returned updates only: [objects in the state are shared](myth:state-is-copied), so never change one in place.
  points:
    - Plan, run, merge, and repeat until nothing is due.
    - Siblings read the snapshot that the step began with.
    - Updates merge at the end, in a fixed order.
    - Checkpoints and the recursion limit go by steps.
  wrong: >-
    "Each node writes as soon as it returns, so a slower one sees the faster one's result." The
    stream reports updates as they finish, but the state changes only when the step ends.
  followUps:
    - ask: What does a router after one of the siblings see?
      answer: >-
        The starting snapshot and [its own node's update, but no
        sibling's](myth:router-sees-committed-state). To decide on all the results, route after a
        node that gathers them.
    - ask: Can a quick branch move on while a slow sibling is still running?
      answer: >-
        No. Its next node belongs to the next step, which [waits for the slowest task](question:cache-and-download). To let it run ahead, put the quick chain inside one node.
zh:
  question: 一个超步里会发生什么？并行的节点能看到彼此的什么？
  spoken: >-
    LangGraph 是一轮一轮执行的。每一轮先找出该执行的节点，让它们基于同一份快照一起开始，返回的更新先放着，等最后一个完成，再通过 reducer 统一合并，然后安排下一轮。所以并行的节点看不到彼此的更新，等多久都一样。谁要用别人的结果，就得排到后面的步里。
  deeper: |
    这个设计来自按轮次做图计算的 Pregel 模型，好处是结果不受快慢影响。别的节点都返回了，[慢的那个读到的仍是旧值](lesson:supersteps)。更新[按节点名的顺序合并](myth:reducer-deterministic)；没有 reducer 的字段被写两次会[直接报错](myth:parallel-last-wins)，不会比谁手快。

    记账也以步为单位。检查点默认[每步存一次](myth:checkpoint-per-node)，不是每个节点存一次；[递归上限数的也是步](myth:parallel-costs-limit)。不过隔离只针对返回的更新，[状态里的对象是共用的](myth:state-is-copied)，千万不要原地修改。
  points:
    - 安排、执行、合并，重复到没有节点可执行。
    - 同一步的节点读的都是这一步开始时的快照。
    - 更新在最后按固定顺序合并。
    - 检查点和递归上限都按步计。
  wrong: >-
    “节点一返回就写入，所以慢的能看到快的结果。”流式输出确实是谁先完成先报谁，但状态要到这一步结束才变。
  followUps:
    - ask: 挂在其中一个节点后面的路由函数能看到什么？
      answer: >-
        起始快照，加上[本节点的更新，看不到同一步其他节点的](myth:router-sees-committed-state)。要根据全部结果做决定，先汇到一个节点，再在它后面路由。
    - ask: 慢的节点还没结束，快的那条分支能先往下走吗？
      answer: >-
        不能。它的下一个节点属于下一步，而下一步要[等最慢的任务完成](question:cache-and-download)。想让它先走，就把快的那一串放进同一个节点。
