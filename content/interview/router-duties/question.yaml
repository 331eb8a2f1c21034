kind: explain
topic: edges
level: 2
en:
  question: Can a router change the state? Where should the work behind a decision go?
  spoken: >-
    No. LangGraph takes only a destination from a router, and an assignment made there is thrown
    away without an error. So I split the job. A node does the lookup or the judging and writes a
    status, and the router just maps that status to a route. Then I can test the verdict and the
    route separately, and each snapshot shows why the run turned the way it did.
  deeper: |
    A router that sets `state.needs_human = true` runs without complaint, and [the key is still false at the end](lesson:conditional-edges/writing-router). Counting attempts in a router fails in the same way, and leaves a loop with no working exit.

    Whatever a router learns is lost too. If it calls a service or a model, the state has the route's consequences but not its reason. In the [evidence loop](lesson:evidence-loop), `check` writes `status` and a line saying why, and the router is a single comparison. Python's routers cannot write either.
  points:
    - A router returns destinations, never an update.
    - An assignment in a router is dropped silently.
    - The node records the verdict and its reason, and the router only reads.
    - Command is the way to update and route together.
  wrong: >-
    "It is given the state, so it can bump the counter there." It is given an object made for that
    one call. Only what a node returns is merged.
  followUps:
    - ask: What if the update and the route really are one decision?
      answer: >-
        Have the node [return a Command](lesson:command) with both `update` and `goto`, and give it
        no router.
    - ask: How do you route on a failed lookup?
      answer: >-
        [Catch the error in the node](lesson:conditional-edges) and write an outcome such as
        `error`, with a route of its own. It must differ from `missing`: a time-out does not prove
        that nothing is there.
zh:
  question: 路由函数能修改状态吗？做判断所需的工作应该放在哪里？
  spoken: >-
    不能。LangGraph 只从路由函数那里取去向，在里面赋的值会被丢掉，也不报错。所以我把两件事分开：节点负责查询或判断，把结论写成一个状态字段；路由函数只负责把这个结论对应到一条路。这样结论和走向可以分别测试，看快照也能知道当时为什么这么走。
  deeper: |
    在路由函数里写 `state.needs_human = true`，运行不会出错，但[这个字段到最后还是 false](lesson:conditional-edges/writing-router)。在路由函数里累加次数也一样不生效，循环的出口就形同虚设了。

    路由函数查到的东西同样留不下来。它要是自己调了服务或模型，状态里就只有后果，没有原因。[证据循环](lesson:evidence-loop)的做法是 `check` 写下 `status` 和一行理由，路由函数只做一次比较。Python 的路由函数也不能写状态。
  points:
    - 路由函数返回的是去向，不是更新。
    - 在路由函数里赋值会被悄悄丢掉。
    - 节点记录结论和理由，路由函数只读。
    - 要同时更新和跳转，用 Command。
  wrong: >-
    “它拿得到状态，顺手把计数加一就行。”它拿到的是为这次调用临时生成的对象。只有节点返回的内容才会合并。
  followUps:
    - ask: 如果更新和去向本来就是同一个决定呢？
      answer: >-
        让节点[返回 Command](lesson:command)，同时带上 `update` 和 `goto`，不再给它配路由函数。
    - ask: 查询失败了，怎么按失败来路由？
      answer: >-
        [在节点里捕获错误](lesson:conditional-edges)，写一个 `error` 之类的结果，单独给它一条路。它必须和 `missing` 分开：超时不等于查无此物。
