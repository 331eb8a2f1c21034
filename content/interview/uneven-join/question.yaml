kind: predict
topic: fan-in
level: 2
predict:
  form: choose
  ask: path
  wrong:
    - find_flight, find_hotel > hold_seat > send_quote
    - find_flight, find_hotel > hold_seat, send_quote
    - find_flight > hold_seat > find_hotel > send_quote
shows:
  - path: find_flight, find_hotel > hold_seat, send_quote > send_quote
en:
  question: Two branches of different lengths meet at one node. What runs in each step?
  spoken: >-
    `send_quote` runs twice. Each edge starts its target by itself, in the step after its source.
    The hotel branch arrives a step before the flight branch, so the first quote goes out while the
    seat is still being held, and a second follows. To wait for both I would use one edge from a
    list of sources, or defer the node.
  deeper: |
    After each superstep, LangGraph starts every node that an edge has just reached. Two edges that arrive in the same step start it once, so branches of equal length look like a join. Make one branch longer and [the node runs twice](finding:join-ran-twice), with no error.

    `addEdge(["hold_seat", "find_hotel"], "send_quote")` [waits for both](lesson:fan-in), however long each takes. If a router may skip one of them, that edge [never fires](finding:join-never-ran), and `defer: true` is the safer choice.
  points:
    - Separate edges do not wait for each other.
    - The join's first run comes before the longer branch has finished.
    - A list edge or `defer` mends it, and they differ when a branch is skipped.
  wrong: >-
    "A node with two incoming edges waits for both." It only seems to when both arrive in the same
    step.
  followUps:
    - ask: The hotel search is much slower than both flight nodes. Does that change the order?
      answer: >-
        No. [A step ends when all its tasks have](lesson:supersteps), so the order follows the count
        of edges and not the clock.
zh:
  question: 两条长短不一的分支汇到同一个节点，每一步各执行哪些节点？
  spoken: >-
    `send_quote` 会执行两次。每条边各管各的，起点执行完，下一步就启动终点。酒店分支比机票分支早到一步，所以座位还没订好，第一份报价就发出去了，随后又发第二份。要等两边都到齐，我会用一条以列表为起点的边，或者给这个节点加上 `defer`。
  deeper: |
    每个超步结束后，LangGraph 会启动所有刚被边指到的节点。两条边在同一步到达，节点只启动一次，所以等长的分支看起来像是在汇合。只要有一条分支变长，[节点就会执行两次](finding:join-ran-twice)，而且不报错。

    `addEdge(["hold_seat", "find_hotel"], "send_quote")` 会[等两边都到齐](lesson:fan-in)，不管各走了几步。但如果路由函数可能跳过其中一条，这条边就[永远不会触发](finding:join-never-ran)，这时用 `defer: true` 更稳妥。
  points:
    - 分开写的边不会互相等待。
    - 汇合节点第一次执行时，较长的分支还没走完。
    - 列表边或 `defer` 都能解决，两者的区别在于某条分支被跳过的时候。
  wrong: >-
    “有两条入边的节点会等两边都完成。”只有两条边恰好在同一步到达时，看起来才是这样。
  followUps:
    - ask: 如果查酒店比两个机票节点加起来还慢，顺序会变吗？
      answer: >-
        不会。[一步里的任务全部完成，这一步才结束](lesson:supersteps)，所以顺序只看走了几条边，不看花了多少时间。
