kind: design
topic: fan-in
level: 3
lesson: send
shows:
  - run: 1
    path: plan > ask, ask, ask > plan > ask, ask > plan > recommend
  - run: 1
    visits: { ask: 5, recommend: 1 }
  - run: 1
    state: { prices: { north: 120, east: 95, west: null } }
  - run: 3
    path: plan > hand_over
  - printed:
      - "east at 95; no reply: west"
      - "too few quotes: ask a buyer"
      - "too few quotes: ask a buyer"
en:
  question: Design a graph that asks many unreliable suppliers for a price and recommends one.
  task: |
    A purchasing assistant is given up to 50 suppliers, and sometimes none. Each has a pricing service that may be slow or down. Ask them in parallel, and give those that fail one more chance, without asking the others again.

    With at least two quotes, recommend the cheapest and say who did not reply. With fewer, hand over to a buyer. Describe the state, the nodes and edges, and the limits.
  spoken: >-
    A `plan` node works out who still owes a price, and its router Sends one task to each. A task
    catches its own failure and writes a price or null, under the supplier's name, through a merging
    reducer. All tasks lead back to `plan`, which sees the merged round. After two rounds, or when
    nobody is missing, it routes to `recommend` or to a buyer. I cap concurrency, time out each
    request, and size the recursion limit from the rounds.
  deeper: |
    In [the reference graph](question:supplier-quotes), `plan` is both the dispatcher and the join. Three suppliers take five requests: one answers at once, one at the second try, and one never. Keying `prices` by supplier lets a later success replace a failure, where an appended list would hold both.

    The decision comes after the join because [a router on a task cannot see its siblings](myth:router-sees-committed-state). The same router covers an empty list, which would otherwise [end the run with no result](myth:empty-fan-out).

    The scripted suppliers fail at once. Real ones hang, and [a step waits for its slowest task](question:cache-and-download), so give each request a deadline, and catch that failure too. Store the reason for each failure as well, and do not retry a plain refusal.
  points:
    - Uses Send, since the suppliers are known only at run time, with a complete payload.
    - Collects results with a reducer, keyed by supplier.
    - Returns a failure as data, distinct from any price.
    - Decides after the join, on the merged state.
    - Asks again only those that failed, with a count of rounds in the state.
    - Has a route for too few quotes, including no suppliers at all.
    - Bounds concurrency, each request's time and the number of steps.
    - Tells the user which suppliers are missing from the comparison.
  wrong: >-
    "Let a failed task throw, and run the graph again." One dead supplier then blocks every
    recommendation, and each fresh run asks all the others again.
  followUps:
    - ask: Why a loop in the graph rather than a `retryPolicy`?
      answer: >-
        A policy [retries inside the step](lesson:failures) and is simpler, so I would use it if
        each supplier stood alone. The loop can look at the whole round, and could skip the second
        once there are enough quotes.
    - ask: What changes if asking for a quote also reserves stock?
      answer: >-
        It becomes a write, and [a request that timed out may have
        succeeded](lesson:failures/time-out). Send an idempotency key made of the tender and the
        supplier, without the round, and release the reservations that lose.
zh:
  question: 设计一张图：向许多不太可靠的供应商询价，并推荐其中一家。
  task: |
    采购助手会拿到最多 50 家供应商，也可能一家都没有。每家的报价服务都可能很慢或者不可用。要求并行询价，失败的再给一次机会，已经报价的不再重复询问。

    拿到至少两份报价，就推荐最便宜的，并说明哪些没有回复；不足两份则转给采购员。请说明状态、节点和边，以及各项上限。
  spoken: >-
    `plan` 节点算出还有谁没报价，路由函数给每家发一个 Send。任务自己捕获失败，以供应商名为键写入价格或 null，由 reducer 合并。所有任务都回到 `plan`，它看到的是整轮合并后的结果。问满两轮或者都报齐了，就去推荐，或者转给采购员。另外我会限制并发，给每个请求设超时，再按轮数定递归上限。
  deeper: |
    在[参考图](question:supplier-quotes)里，`plan` 既负责分发，也是汇合点。三家供应商一共发了五次请求：一家立刻回复，一家第二次才回复，一家始终没回复。`prices` 以供应商为键，后来的成功就能替换先前的失败；用追加列表的话，两条记录都会留着。

    决定放在汇合之后，是因为[挂在任务上的路由函数看不到同一步的其他任务](myth:router-sees-committed-state)。这个路由函数也处理了名单为空的情况，否则[运行会直接结束，没有结果](myth:empty-fan-out)。

    示例里的供应商是立刻失败的，真实的服务却会卡住，而[一步要等最慢的任务](question:cache-and-download)，所以每个请求都要设时限，并把超时一起捕获。失败原因也应该记下来，对方明确拒绝的就不必重试。
  points:
    - 供应商在运行时才确定，所以用 Send，载荷带齐所需数据。
    - 用 reducer 收集结果，以供应商为键。
    - 失败当作数据返回，和任何价格都区分得开。
    - 汇合之后，根据合并好的状态做决定。
    - 只重问失败的，轮数记在状态里。
    - 报价不足时有专门的去向，包括一家供应商都没有的情况。
    - 并发数、单次请求的时间和总步数都有上限。
    - 告诉用户哪些供应商没有参与比价。
  wrong: >-
    “任务失败就让它抛异常，再把图重跑一遍。”这样只要一家挂了就永远出不了推荐，而且每次从头跑都要把其他家再问一遍。
  followUps:
    - ask: 为什么在图里做循环，而不用 `retryPolicy`？
      answer: >-
        重试策略[在一步之内完成](lesson:failures)，更简单，各家互不相干的话我就用它。循环的好处是能看到整轮的结果，比如报价已经够了，就可以省掉第二轮。
    - ask: 如果询价的同时还会锁定库存呢？
      answer: >-
        那就成了写操作，而[超时的请求可能其实已经成功](lesson:failures/time-out)。要带上由采购单和供应商组成的幂等键，不能含轮次，落选的还要释放库存。
