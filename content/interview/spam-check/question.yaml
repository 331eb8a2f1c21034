kind: predict
topic: start-and-end
level: 2
predict:
  form: choose
  ask: path
  wrong:
    - screen
    - screen, translate
    - screen, translate > publish, thank_author
shows:
  - path: screen, translate > publish
en:
  question: >-
    A comment is screened and translated, and the router after `screen` returns END. What runs in each
    step?
  spoken: >-
    `screen` and `translate` run together, then `publish` runs, so the spam goes out. Returning END means
    only that nothing follows `screen`, and that skips the thank-you. The other branch has its own
    edge from `translate` to `publish`, and nobody cancelled it. A run stops when no node is due. If the
    screen is meant to be a gate, the only route to `publish` has to pass through its decision.
  deeper: |
    Both edges from `START` are followed in the first step. After it, the router has named no node and `translate` has named `publish`, so [there is a second step](question:spam-check). No error marks this, because the graph does what its edges say.

    There are two repairs. Screen first and translate only what passes, which also saves the cost of translating spam. Or keep them parallel, write the verdict to the state, lead both into one node and route from there.
  points:
    - >-
      `END` ends one branch.
    - The run goes on while any node is due.
    - Puts the gate on the only path to `publish`.
  wrong: >-
    "The run stops as soon as anything reaches `END`." It seems so in a graph with one branch. [With
    two, the other carries on](myth:end-stops-graph).
  followUps:
    - ask: Could a router after `translate` read a verdict that `screen` wrote?
      answer: >-
        Not in that step. [A router does not see its siblings' updates](lesson:supersteps/router),
        so the decision has to come a step later.
    - ask: >-
        `publish` has no edge to `END`. Is that a problem?
      answer: >-
        Not for the engine: [the branch ends there anyway](myth:end-required). I would add it for
        the reader.
zh:
  question: 一条评论要经过审核和翻译，审核的路由函数返回了 END。每一步各执行哪些节点？
  spoken: >-
    `screen` 和 `translate` 先一起执行，接着执行 `publish`，垃圾评论就这么发出去了。返回 END 只表示 `screen` 后面没有节点了，跳过的仅仅是致谢。另一条分支有自己的边，从 `translate` 连到 `publish`，没人取消它。只有不再有待执行的节点，运行才会停。想让审核真正把关，通往 `publish` 的唯一路线就得经过它的判断。
  deeper: |
    第一步里，从 `START` 出发的两条边都会走。这一步结束时，路由函数没有指向任何节点，`translate` 却指向了 `publish`，所以[还有第二步](question:spam-check)。全程不会报错，图只是照着边在执行。

    改法有两种。一是先审核，通过了再翻译，还省下了翻译垃圾评论的钱。二是保持并行，把审核结论写进状态，两条分支汇到一个节点，再从那里分流。
  points:
    - >-
      `END` 只结束一条分支。
    - 只要还有待执行的节点，运行就继续。
    - 把关卡设在通往 `publish` 的唯一路线上。
  wrong: “只要走到 `END`，整次运行就停了。”只有一条分支时看着是这样，[有两条时，另一条会继续走](myth:end-stops-graph)。
  followUps:
    - ask: 在 `translate` 后面加个路由函数，能读到 `screen` 写的结论吗？
      answer: 在这一步里读不到。[路由函数看不到同一步其他节点的更新](lesson:supersteps/router)，判断得推迟一步。
    - ask: >-
        `publish` 没有连到 `END`，有问题吗？
      answer: 对引擎来说没有，[分支照样在那里结束](myth:end-required)。不过为了好读，我会补上。
