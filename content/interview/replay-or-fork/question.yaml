kind: explain
topic: time-travel
level: 2
en:
  question: >-
    An agent took a wrong turn yesterday. How do you reproduce it, and how do replay and fork
    differ?
  spoken: >-
    I list the thread's history and find the checkpoint just before the bad step. Invoking its
    config with null is a replay: the state is restored, and the later nodes really run again.
    Calling updateState there first is a fork: the same past with one value changed. Replay tests
    whether the fault repeats, and a fork tests my explanation. Neither undoes anything in the
    outside world, so I switch off side effects first.
  deeper: |
    `getStateHistory` yields checkpoints newest first. Pick one by its `next` or its values rather than its position. [A replay](lesson:time-travel) skips the steps before it and executes those after it. With a real model the answer may differ this time, so to see what did happen, read the saved values and run nothing.

    A fork adds checkpoints and removes none, so the history becomes a tree. It also [sends its replies for real](lesson:time-travel), and it happens on the same thread, whose newest state is now your experiment. I would work on a copy of a customer's data, not on their live thread.
  points:
    - Finds the checkpoint through the history, and invokes its config with `null`.
    - A replay executes later nodes; it is not a recording.
    - A fork is `updateState` on a past checkpoint, and keeps the original.
    - Side effects are neither undone nor skipped.
  wrong: >-
    "Time travel rolls the agent back, like a database transaction." It restores only the graph's
    state. An email that was sent stays sent, and may be sent again.
  followUps:
    - ask: Does a replay see the data of that day?
      answer: >-
        Only what was in the state. [A store gives its present
        contents](lesson:long-term-memory/replay), as does any database that a node reads.
    - ask: How would you build "edit my message and regenerate"?
      answer: >-
        As a fork from the checkpoint before that message was answered. Keep the last checkpoint id
        of each branch, so that the user can switch between versions.
zh:
  question: Agent 昨天有一步走错了，你怎么复现？重放和分叉有什么区别？
  spoken: 我先列出线程的历史，找到出错那一步之前的检查点。拿它的 config 传 `null` 调用就是重放：状态恢复到当时，后面的节点真的再执行一遍。先在那里调 `updateState` 再跑就是分叉：前面不变，只改一个值。重放用来看问题能不能复现，分叉用来验证我的猜测。两者都撤销不了外部操作，所以要先关掉副作用。
  deeper: |
    `getStateHistory` 按从新到旧返回检查点。挑的时候看 `next` 或字段值，不要按位置数。[重放](lesson:time-travel)会跳过之前的步，执行之后的步。真实的模型这次可能给出别的回答，所以只想知道当时发生了什么，读保存的值就行，不必运行。

    分叉只增加检查点，不删旧的，历史于是成了一棵树。分叉出来的运行[也会真的发出回复](lesson:time-travel)，而且就在原线程上，线程的最新状态从此变成你的实验结果。所以我会复制一份数据来试，不动客户正在用的线程。
  points:
    - 从历史里找到检查点，用它的 config 传 `null` 调用。
    - 重放是重新执行后面的节点，不是播录像。
    - 分叉是对过去的检查点调 `updateState`，原来的历史还在。
    - 副作用既不会撤销，也不会跳过。
  wrong: “时间旅行就是回滚，和数据库事务一样。”恢复的只有图的状态。发出去的邮件收不回来，还可能再发一封。
  followUps:
    - ask: 重放时看到的是当天的数据吗？
      answer: 只有状态里的那部分是。[store 给的是现在的内容](lesson:long-term-memory/replay)，节点读的其他数据库也一样。
    - ask: “修改消息并重新生成”这个功能怎么做？
      answer: 从那条消息得到回答之前的检查点分叉。再记下每个分支最后一个检查点的 id，用户就能在几个版本之间切换。
