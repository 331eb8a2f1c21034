kind: explain
topic: approval
level: 1
shows:
  - { run: 1, interrupts: ["Refund 40?"] }
  - { run: 2, interrupts: ["Refund 40?"] }
  - { run: 3, outcome: $ZodError }
  - { run: 4, path: review > refund }
  - printed: ["refused an answer", "refunded: 40"]
en:
  question: >-
    Walk me through a human approval, from the pause to the resume. What is running while you wait?
  spoken: >-
    Nothing is running. A node calls `interrupt` with what the reviewer needs, the thread is saved,
    and `invoke` returns with that payload. My application shows it to someone. When they decide,
    perhaps days later, any server with the same checkpointer invokes that thread with a Command
    carrying the answer. The node starts again, `interrupt` returns the answer this time, and a router
    lets only an approval through to the action.
  deeper: |
    It takes [a checkpointer](error:missing-checkpointer), a thread id, `interrupt(payload)` and `new Command({ resume })`. The payload comes back under `__interrupt__`, and `getState` can read it again later. The waiting is only saved data, so [a newly compiled graph can take the answer](question:waiting-for-a-person). Python pauses even with no checkpointer, and fails only at the resume.

    `interrupt` fetches an answer and does not judge it: [your router decides](lesson:interrupt) what a no means. The inbox, the notification, the deadline and the check of who may approve are also yours to build.
  points:
    - Names the checkpointer, the thread, `interrupt` and `Command({ resume })`.
    - The run ends at the pause, and holds no process or request.
    - The node starts again from its first line.
    - The action comes after a branch on the answer.
  wrong: >-
    "The node blocks until the user replies, then goes on from that line." The call returns at once,
    and [the lines above `interrupt` run again](myth:interrupt-resumes-at-line).
  followUps:
    - ask: What if the answer is not what you expected?
      answer: >-
        Validate it like any request. Give `interrupt` a zod `responseSchema`, and [a bad answer
        throws while the thread stays open to a good one](question:waiting-for-a-person).
    - ask: Two parallel nodes both ask. How do you answer?
      answer: >-
        With [a map from interrupt id to answer](lesson:interrupt/two-pauses). In JavaScript [one
        plain answer goes to both](myth:parallel-interrupts), and Python refuses it.
zh:
  question: 讲一下人工审批从暂停到恢复的全过程。等待期间有什么在运行？
  spoken: 什么都不在运行。节点调用 `interrupt`，带上审批人要看的内容，线程存下来，`invoke` 就带着这份内容返回了，由应用展示给人看。等对方做了决定，哪怕是几天后，任何一台连着同一个 checkpointer 的服务器，都可以用带回答的 `Command` 调用这个线程。节点从头再执行，这次 `interrupt` 直接返回回答，再由路由函数把关，批准了才执行操作。
  deeper: |
    一共要四样东西：[checkpointer](error:missing-checkpointer)、线程 id、`interrupt(payload)` 和 `new Command({ resume })`。载荷在返回值的 `__interrupt__` 里，之后也能用 `getState` 再读。所谓等待只是一份存下来的数据，所以[重新编译的图也能接收回答](question:waiting-for-a-person)。Python 没有 checkpointer 也能暂停，到恢复时才报错。

    `interrupt` 只负责拿到回答，不做判断，驳回之后怎么办[由你的路由函数决定](lesson:interrupt)。待办列表、通知、超时、谁有权审批，也都要自己实现。
  points:
    - 说得出 checkpointer、线程、`interrupt` 和 `Command({ resume })`。
    - 暂停时运行就结束了，不占进程，也不占请求。
    - 节点会从第一行重新执行。
    - 先根据回答分支，再执行操作。
  wrong: “节点阻塞在那里，用户回复后从这一行继续。”调用其实立刻就返回了，恢复时 [`interrupt` 之前的代码还会再执行](myth:interrupt-resumes-at-line)。
  followUps:
    - ask: 收到的回答不符合预期怎么办？
      answer: 和普通请求一样要校验。给 `interrupt` 传一个 zod 的 `responseSchema`，[不合法的回答会抛错，线程仍然可以接收正确的回答](question:waiting-for-a-person)。
    - ask: 两个并行节点同时提问，怎么回答？
      answer: 传[中断 id 到回答的映射](lesson:interrupt/two-pauses)。只传一个值的话，JavaScript 会[把它同时交给两边](myth:parallel-interrupts)，Python 则直接报错。
