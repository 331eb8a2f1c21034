kind: predict
topic: edges
level: 1
predict:
  form: choose
  ask: path
  run: 1
  wrong:
    - take_order > wrap
    - take_order > wrap > pack > ship
    - take_order > pack > ship
shows:
  - run: 1
    path: take_order > pack, wrap > ship
  - run: 2
    path: take_order > pack > ship
en:
  question: >-
    A node has a conditional edge and a fixed edge. In the first run, a gift order, what runs in
    each step?
  spoken: >-
    First `take_order`, then `wrap` and `pack` together, then `ship`. The router picks `wrap`, and the fixed
    edge to `pack` fires as well, because LangGraph follows every edge out of a node. The order in
    which the edges were added means nothing. `wrap` has no outgoing edge, so its branch stops there,
    and `pack` goes on to `ship`. The parcel is being packed while it is still being wrapped.
  deeper: |
    A node's next step is the union of what all its edges name. [Here that is two nodes](question:order-extras), and as siblings [neither sees the other's update](lesson:supersteps).

    This wiring is right for an extra that is independent of the main path, such as sending a notification. It is wrong for "wrap first, if needed". For that, let the router choose between `wrap` and `pack`, add an edge from `wrap` to `pack`, and delete the fixed edge out of `take_order`.
  points:
    - The fixed edge and the router's choice both fire.
    - The two targets share one step.
    - A branch with no outgoing edge ends without stopping the others.
  wrong: >-
    "The condition matched, so only `wrap` runs." Edges are not the cases of a `switch`, and [a
    fixed edge is not its default](myth:static-plus-conditional).
  followUps:
    - ask: In the second run the router returns END. Is the order shipped?
      answer: >-
        [Yes](question:order-extras). END adds no node to the next step, and does not cancel the
        fixed edge.
    - ask: What if `wrap` and `pack` both wrote a plain `status` key?
      answer: >-
        Gift orders would [fail with `InvalidUpdateError`](error:concurrent-update), and the others
        would work.
zh:
  question: 一个节点同时有条件边和固定边。第一次运行是礼品订单，每一步各执行哪些节点？
  spoken: >-
    先是 `take_order`，然后 `wrap` 和 `pack` 同时执行，最后是 `ship`。路由函数选了 `wrap`，通向 `pack` 的固定边也照样触发，因为节点的每条出边都会走，和添加的先后无关。`wrap` 没有出边，那条分支到此为止；`pack` 接着走到 `ship`。也就是说，礼品还没包好就已经在装箱了。
  deeper: |
    下一步执行谁，是把所有出边指向的节点合在一起。[这里是两个节点](question:order-extras)，它们在同一步，[看不到对方的更新](lesson:supersteps)。

    如果附加的事和主流程互不相干，比如发个通知，这样连没问题。但要表达“需要的话先包装”就不对了。那应该让路由函数在 `wrap` 和 `pack` 之间选，从 `wrap` 连一条边到 `pack`，再删掉 `take_order` 的固定边。
  points:
    - 固定边和路由函数选的边都会触发。
    - 两个目标节点在同一步执行。
    - 没有出边的分支自行结束，不影响其他分支。
  wrong: >-
    “条件满足了，所以只执行 `wrap`。”边不是 `switch` 的各个分支，[固定边也不是它的 default](myth:static-plus-conditional)。
  followUps:
    - ask: 第二次运行时路由函数返回 END，订单还会发货吗？
      answer: >-
        [会](question:order-extras)。END 只是不给下一步添节点，取消不了固定边。
    - ask: 如果 `wrap` 和 `pack` 都写一个没有 reducer 的 `status` 呢？
      answer: >-
        礼品订单会[抛出 `InvalidUpdateError`](error:concurrent-update)，其他订单正常。
