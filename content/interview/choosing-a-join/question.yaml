kind: explain
topic: fan-in
level: 2
shows:
  - run: 1
    path: >-
      write > find_sources, spell > check_facts > judge >
      write > find_sources, spell > check_facts > judge
  - run: 2
    path: write > archive, notify
en:
  question: How do you fan out to parallel branches and merge them again, exactly once?
  spoken: >-
    To fan out, I add several edges from one node, or return a list from a router. Merging has two
    parts. For the data, each branch writes its own key, or the shared key gets a reducer. For the
    timing, I ask whether every branch always runs. If so, one edge from a list of sources waits for
    them all. If some are optional, I keep separate edges and defer the join.
  deeper: |
    Separate edges each fire alone. They look like a join while the branches are equally long, and [run it twice](lesson:fan-in/mistake) once someone adds a node to one branch. A [list edge](lesson:fan-in) remembers across steps which sources have run, but if a router skips one, [the run ends without the join](lesson:fan-in/optional) and without an error.

    `defer: true` [holds a node until nothing else is due](lesson:fan-in/defer), so it copes with both cases. Its cost is that it waits for unrelated branches too. All three behave the same in Python. Whichever you choose, test how many times the join ran, on every route: the final state can look right after a double run.
  points:
    - Merging data and waiting for branches are separate problems.
    - Separate edges do not wait for each other.
    - A list edge suits branches that always run.
    - A deferred node suits optional branches.
  wrong: >-
    "Draw an edge from each branch, and LangGraph waits for them all." That holds [only when they
    arrive in the same step](myth:fan-in-waits).
  followUps:
    - ask: Does a list edge work inside a loop?
      answer: >-
        Yes. After it fires, [it waits for all its sources again](question:choosing-a-join), so each
        must run in every round.
    - ask: Why not defer every join?
      answer: >-
        Deferred nodes do not wait for each other. Two that are due [are released in the same
        step](question:choosing-a-join), so neither sees the other's result.
zh:
  question: 怎么分出几条并行分支，再让它们汇合，而且只汇合一次？
  spoken: >-
    分出去很简单，从一个节点连多条边，或者让路由函数返回一个列表。汇合要考虑两件事。数据上，各分支写各自的字段，或者给共用字段配 reducer。时机上，我先看是不是每条分支都一定执行：是的话，用一条以列表为起点的边等它们到齐；有的分支可能跳过，就分开连边，再给汇合节点加 `defer`。
  deeper: |
    分开写的边各自触发。分支等长时看着像汇合，哪天有人给其中一条加了个节点，汇合节点就[执行两次](lesson:fan-in/mistake)。[列表边](lesson:fan-in)会跨步记住哪些起点执行过，但只要路由函数跳过了一个，[运行就直接结束，汇合节点不执行](lesson:fan-in/optional)，也不报错。

    `defer: true` 会[等到没有别的节点可执行](lesson:fan-in/defer)才放行，两种情况都能应付，代价是连不相干的分支也要等。这三种写法在 Python 里行为相同。不管选哪种，都要在每条路线上测汇合节点执行了几次，因为执行两次之后，最终状态也可能看着没问题。
  points:
    - 合并数据和等待分支是两个问题。
    - 分开写的边不会互相等待。
    - 分支一定都执行，用列表边。
    - 分支可能跳过，用 `defer`。
  wrong: >-
    “每条分支连一条边过去，LangGraph 会等它们都完成。”[只有它们在同一步到达](myth:fan-in-waits)时才成立。
  followUps:
    - ask: 列表边放在循环里还管用吗？
      answer: >-
        管用。触发一次之后，[它会重新等待所有起点](question:choosing-a-join)，所以每个起点每轮都得执行。
    - ask: 为什么不给所有汇合节点都加 `defer`？
      answer: >-
        加了 `defer` 的节点之间不会互相等。两个都在等的话，会[在同一步放行](question:choosing-a-join)，谁也看不到对方的结果。
