kind: explain
topic: failures
level: 2
en:
  question: Which failures do you retry, which go back to the model, and which should fail the run?
  spoken: >-
    I ask who can mend it. Time mends a rate limit or a dropped connection, so those get a retry
    policy with backoff. The model can mend bad tool arguments, so it gets the error as a message.
    The user can supply missing details, so I interrupt. If a service stays down, an error handler
    routes to a fallback. A bug of mine should fail loudly, and I resume from the checkpoint after
    fixing it.
  deeper: |
    [A retry policy](lesson:failures) repeats a node inside its step, and `retryOn` says which errors deserve that. When the attempts end, `errorHandler` runs. To carry on, it must return a `Command` with a `goto`, since the failed node's edges are not followed.

    Set `retryOn` yourself. JavaScript's default retries nearly everything, while Python's leaves out errors such as `ValueError` and `TypeError`. And check the client: three attempts of its own inside three of yours make nine requests.

    [A `ToolNode` turns bad arguments into a message](lesson:tool-loop/errors), so that retry is a round of the loop and costs a model call.
  points:
    - Failures are sorted by who can mend them.
    - Retries are bounded, and only for errors that may be temporary.
    - A fallback admits to being one, and "unknown" is not reported as "missing".
    - A failed run can be resumed from its checkpoint.
  wrong: >-
    "Wrap every node in try and catch." Then [the retry policy never
    fires](lesson:failures/mistake), and an outage can reach the customer as "no such order".
  followUps:
    - ask: One of two parallel nodes throws. Is the other's work lost?
      answer: >-
        Not if it had finished and there is a checkpointer. Invoke the thread with `null`, and [only
        the failed node runs again](lesson:checkpoints/recover).
    - ask: What about a call that hangs?
      answer: >-
        It throws nothing until you give the node a `timeout`. [The request may still have
        worked](lesson:failures/time-out), so a write needs an idempotency key.
zh:
  question: 哪些失败该重试，哪些该交回给模型，哪些该让运行直接失败？
  spoken: 我看的是谁能解决它。限流、断连过一会儿就好，用带退避的重试策略。工具参数写错了，模型自己能改，就把错误当消息给它。缺信息只有用户能补，就用中断。服务一直不恢复，由错误处理函数转到降级方案。如果是我自己的 bug，就该明明白白地失败，修好之后从检查点恢复。
  deeper: |
    [重试策略](lesson:failures)在同一步里重复执行节点，哪些错误值得重试由 `retryOn` 决定。次数用完后轮到 `errorHandler`。想让运行继续，它得返回带 `goto` 的 `Command`，因为失败节点的边不会再走。

    `retryOn` 最好自己写。JavaScript 默认几乎什么都重试，Python 默认则不重试 `ValueError`、`TypeError` 这类错误。还要看看客户端：它自己试三次，外面再试三次，就是九个请求。

    [`ToolNode` 会把参数错误变成消息](lesson:tool-loop/errors)，所以这种重试是循环里的一轮，要多调一次模型。
  points:
    - 按“谁能解决”给失败分类。
    - 重试有上限，只针对可能自行恢复的错误。
    - 降级要如实说明，“不知道”不能报成“不存在”。
    - 失败的运行可以从检查点恢复。
  wrong: “每个节点都包上 try/catch。”这样[重试策略永远不会触发](lesson:failures/mistake)，服务故障还可能被说成“没有这个订单”。
  followUps:
    - ask: 两个并行节点有一个抛了异常，另一个白做了吗？
      answer: 只要它已经完成，又有 checkpointer，就没白做。用 `null` 再调用这个线程，[只有失败的节点会重跑](lesson:checkpoints/recover)。
    - ask: 调用卡住不返回怎么办？
      answer: 不给节点设 `timeout`，它就不会抛错。超时的[请求可能其实已经成功](lesson:failures/time-out)，所以写操作要带幂等键。
