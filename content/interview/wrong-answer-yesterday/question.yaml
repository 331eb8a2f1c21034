kind: explain
topic: debugging
level: 3
lesson: time-travel
en:
  question: >-
    A user says that your agent gave a wrong answer yesterday. There was no error. How do you find
    the cause?
  spoken: >-
    I start from the thread id and read its checkpoint history, looking for the first snapshot that
    is wrong. That names the step. The trace of that step shows the prompt, the reply and the tool
    results, so I can tell bad input from a bad decision. Then I reproduce it on a copy, with side
    effects switched off, change one thing, and keep the case as a regression test.
  deeper: |
    Three records answer different questions. [The drawing](lesson:streaming/drawing) says what could run. Checkpoints say what the state was and what came next. A trace, from a service such as LangSmith or from your own logs, says what happened inside a node. Record the thread id, release, prompt version and model with each run, as you cannot add them afterwards.

    In [the time-travel lesson](lesson:time-travel), the history shows that `detect` misread a ticket, and a fork with the right intent takes the right branch. It also shows the danger: replaying runs the later nodes again, and the reply is sent again.
  points:
    - Looks for the first wrong state, not at the last output.
    - Knows what checkpoints hold, and what only a trace does.
    - Replays without real side effects.
    - Ends with a test.
  wrong: >-
    "Send the same question again and watch." A new thread lacks yesterday's state, and the model
    and the data may answer differently. Getting it right today proves nothing.
  followUps:
    - ask: Which faults raise no error at all?
      answer: >-
        [An update with a misspelt key](myth:unknown-update-key), [a route to an unknown node with
        no path map](finding:unknown-destination), and [a value left from the previous
        turn](myth:threads).
    - ask: What would you monitor, to hear of it before the user complains?
      answer: >-
        How runs end, steps and tokens for each run, and time and errors for each node. A rise in
        spent budgets or fallbacks is an early sign.
zh:
  question: 用户说 Agent 昨天答错了，但没有任何报错。你怎么查原因？
  spoken: 我会从线程 id 入手，翻它的检查点历史，找到第一个不对的快照，这就定位到了哪一步。再看这一步的轨迹，里面有提示词、模型回复和工具结果，能分清是输入有问题还是判断有问题。然后在副本上关掉副作用复现，一次只改一处，最后把这个案例留作回归测试。
  deeper: |
    三种记录回答的是不同的问题。[图的结构](lesson:streaming/drawing)说明可能怎么走；检查点说明当时的状态和下一步；轨迹说明节点内部发生了什么，它可以来自 LangSmith 这类服务，也可以来自你自己的日志。每次运行都要记下线程 id、发布版本、提示词版本和模型，这些事后补不了。

    在[时间旅行那一课](lesson:time-travel)里，从历史能看出是 `detect` 读错了工单，改对意图再分叉，就走上了正确的分支。那一课也演示了风险：重放会重新执行后面的节点，回复又发了一遍。
  points:
    - 找第一个出错的状态，而不是盯着最后的输出。
    - 知道检查点里有什么，哪些只有轨迹里才有。
    - 重放时不触发真实的副作用。
    - 最后补上测试。
  wrong: “把同一个问题再问一遍看看。”新线程没有昨天的状态，模型和数据也可能给出不同的结果。今天答对了，什么也证明不了。
  followUps:
    - ask: 哪些毛病完全不报错？
      answer: >-
        [更新里的字段名拼错](myth:unknown-update-key)、[没有路径映射时路由到不存在的节点](finding:unknown-destination)，还有[上一轮残留的值](myth:threads)。
    - ask: 想赶在用户投诉之前发现，该监控什么？
      answer: 运行的各种结局、每次运行的步数和 token 数、每个节点的耗时和错误。额度耗尽或降级的比例上升，就是早期信号。
