kind: predict
topic: loops
level: 3
predict:
  form: choose
  ask: path
  wrong:
    - news, weather > draft > draft
    - news, weather > draft
    - news, weather > draft > mail
shows:
  - path: news, weather > draft > draft > mail
  - outcome: GraphRecursionError
en:
  question: This digest graph is run with a recursion limit of 4. Which steps run?
  spoken: >-
    All four: `news` and `weather` together, `draft` twice, then `mail`. That is five tasks, but the limit
    counts steps, and the parallel pair share one. The surprise is that the run still throws
    GraphRecursionError. LangGraph needs one more turn to discover that nothing is left, and the
    limit does not allow it. So the mail has gone out, and the caller is told that the run failed.
  deeper: |
    [Every node runs, and then the run throws](question:morning-digest). A path of N steps [needs a limit of N + 1](myth:limit-is-max-steps), in Python too.

    This matters in production because an exception undoes nothing. A caller that answers `GraphRecursionError` by starting again with a higher limit sends the digest twice. Leave some room above the longest path, and give side effects [an idempotency key](lesson:send/paragraphs).
  points:
    - Parallel nodes cost one step, and each loop round costs another.
    - A limit of 4 lets four steps run.
    - The run throws even though its work is complete.
    - An error does not mean that the side effect did not happen.
  wrong: >-
    "Four nodes use up the limit, so `mail` never runs." [Tasks are not what is
    counted](myth:parallel-costs-limit).
  followUps:
    - ask: You add ten more sources beside `news`. What limit do you need?
      answer: >-
        Five, the same as this graph needs now. They all [share the first step](lesson:supersteps).
    - ask: Can the caller read the final state from `invoke`?
      answer: >-
        No. It [throws instead of returning](lesson:two-limits). To have a result, the graph must
        [stop itself before the limit](lesson:two-limits/graceful).
zh:
  question: 这张生成简报的图在递归上限为 4 时运行，哪些步会执行？
  spoken: >-
    四步全都执行：`news` 和 `weather` 一起，`draft` 两次，然后是 `mail`。任务有五个，但上限数的是步，并行的两个只算一步。意外的是，运行仍然会抛 `GraphRecursionError`。LangGraph 还得再转一圈才知道没有节点了，而上限不允许这一圈。结果就是邮件已经发出去了，调用方收到的却是失败。
  deeper: |
    [所有节点都执行完，然后运行抛出异常](question:morning-digest)。N 步的路径[需要 N + 1 的上限](myth:limit-is-max-steps)，Python 也一样。

    线上要留意这一点，因为异常不会撤销任何操作。调用方要是一见 `GraphRecursionError` 就调大上限重跑，简报就会发两遍。上限要比最长路径宽一些，有副作用的操作要带[幂等键](lesson:send/paragraphs)。
  points:
    - 并行节点合占一步，循环每多一轮再占一步。
    - 上限为 4 时，四步都能执行。
    - 活都干完了，运行照样抛异常。
    - 报错不代表副作用没有发生。
  wrong: >-
    “四个节点就把上限用完了，`mail` 不会执行。”[上限数的不是任务](myth:parallel-costs-limit)。
  followUps:
    - ask: 在 `news` 旁边再加十个来源，上限要设多少？
      answer: >-
        5，和现在这张图需要的一样，它们[都在第一步里](lesson:supersteps)。
    - ask: 调用方能从 `invoke` 拿到最终状态吗？
      answer: >-
        不能，它[抛了异常，没有返回值](lesson:two-limits)。想拿到结果，图就得[赶在上限之前自己停下](lesson:two-limits/graceful)。
