kind: explain
topic: threads
level: 3
shows:
  - printed: ["together: 2 of 4 messages", "queued: 4 of 4 messages"]
en:
  question: >-
    A user sends a second message while the first is still running on the same thread. What happens?
  spoken: >-
    The library does not lock a thread, so both run. Each loads a checkpoint and builds on it
    without seeing the other's later writes. The thread's state is then whichever checkpoint is
    newest, and the other turn can drop out of the conversation with no error. I allow one run at a
    time for each thread id, and decide whether a second message waits, is refused, or cancels the
    first.
  deeper: |
    [Two calls started together](question:two-messages-at-once) both succeed, yet the thread ends with two of the four messages. Made one after the other, they leave all four. Both runs did their work, so any side effects of the lost turn stand.

    The remedy lies outside the graph. A queue keyed by thread id suits chat. Refusing with a 409 suits approvals, where the second click is usually a duplicate. With several replicas the lock must be shared, in the database or the queue, and should expire if its holder dies.
  points:
    - Nothing in the library serializes runs on a thread.
    - The result is a lost turn, not an exception.
    - >-
      Offers a policy: queue, refuse or cancel.
    - The lock must hold across replicas.
  wrong: >-
    "The reducer merges both." A reducer merges writes within one run's state. Two runs each have a
    state of their own.
  followUps:
    - ask: Is it enough to call `getState` first and see whether the thread is busy?
      answer: >-
        No. [That check](lesson:test-and-ship/route) stops a later click, but two requests can both
        read before either writes. The check and the run must be under one lock.
    - ask: What needs care if the new message cancels the old run?
      answer: >-
        Wait until the old run has really stopped. Its saved steps remain, so the history may end in
        a tool call with no result, which I would repair before the next model call.
zh:
  question: 同一个线程上，第一条消息还在处理，用户又发来一条，会发生什么？
  spoken: 库本身不给线程加锁，所以两次都会跑。它们各自加载一个检查点往下写，看不到对方之后写了什么。最后线程的状态以最新的检查点为准，另一轮对话可能就这么丢了，还不报错。我的做法是同一个线程 id 同时只允许一次运行，再按业务决定第二条消息是排队、拒绝，还是取消前一条。
  deeper: |
    [同时发起两次调用](question:two-messages-at-once)，两次都成功，线程里却只剩四条消息中的两条。改成一前一后，四条就都在。两次运行都真的执行了，所以丢掉的那一轮，副作用照样发生了。

    这得在图外面解决。聊天适合按线程 id 排队。审批适合直接返回 409，因为第二次点击多半是重复提交。多副本部署时，锁要放在数据库或队列这类共享的地方，持有者挂了还得能过期。
  points:
    - 库不会让同一线程上的运行串行。
    - 后果是丢一轮对话，而不是抛异常。
    - 给得出策略：排队、拒绝或取消。
    - 锁要跨副本生效。
  wrong: “reducer 会把两边合并起来。”reducer 合并的是一次运行内部的写入，两次运行各有各的状态。
  followUps:
    - ask: 先调 `getState` 看看线程忙不忙，够不够？
      answer: 不够。[这种检查](lesson:test-and-ship/route)挡得住晚到的点击，但两个请求可能都在对方写入之前读到状态。检查和运行必须在同一把锁里。
    - ask: 如果让新消息取消旧的运行，要注意什么？
      answer: 要等旧的运行真正停下来。它已经保存的步还在，历史末尾可能是一个没有结果的工具调用，下次调模型之前我会先把它补好。
