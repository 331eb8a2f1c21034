kind: explain
topic: checkpoints
level: 3
shows:
  - { run: 4, outcome: Error }
  - printed:
      [
        "sync: save save extract save load save",
        "async: extract load save save save save",
        "exit: extract load save",
        "exit, after an error, next: load",
      ]
en:
  question: >-
    Is a step's checkpoint safely stored before the next step starts? What does `durability` change?
  spoken: >-
    Not by default. In `async` mode the write goes on in the background while the next step runs, so a
    killed process can lose steps that had finished. `sync` waits for each write, which adds the
    database's latency to every step. `exit` writes only when the run ends, pauses or fails. I choose
    by the cost of repeating work: `sync` around payments, `async` for most chats, `exit` for short runs
    that are cheap to redo.
  deeper: |
    [With a slow checkpointer](question:durability-modes) the three are easy to tell apart. Under `"sync"`, saves and nodes take turns. Under `"async"`, both nodes have run before the first save lands, though `invoke` still waits for all four saves before it returns. Under `"exit"` there is one save.

    An exception is not a crash. Even under `"exit"`, a node that throws leaves a checkpoint with that node next. What the modes trade away is safety when the process dies with no chance to write, as when it runs out of memory. `durability` is an option of each call, so one graph can use different modes.
  points:
    - Names the three modes, and knows that async is the default.
    - Separates a thrown error from a killed process.
    - Weighs latency against the work that would be repeated.
    - Knows that sync does not make side effects happen exactly once.
  wrong: >-
    "With a database checkpointer I lose at most the current node." By default the writes can lag
    behind by more than one step.
  followUps:
    - ask: With sync, can you drop your idempotency keys?
      answer: >-
        No. A node can still fail after the bank has acted and before its update exists, and then
        [the charge is made again](question:charged-once).
    - ask: What do you give up with exit, besides crash recovery?
      answer: >-
        The checkpoints inside a run. There is no middle step to inspect, [replay or fork
        from](lesson:time-travel).
zh:
  question: 下一步开始之前，上一步的检查点一定落库了吗？`durability` 改变的是什么？
  spoken: 默认不一定。`async` 模式下，写库在后台进行，下一步照常执行，所以进程被杀时，已经跑完的步也可能丢。`sync` 每次都等写完，代价是每一步都多一次数据库延迟。`exit` 只在运行结束、暂停或失败时写。我按重做的代价来选：涉及付款用 `sync`，一般对话用 `async`，又短又不怕重跑的用 `exit`。
  deeper: |
    [换一个写得慢的 checkpointer](question:durability-modes)，区别就很清楚。`"sync"` 是保存和节点交替进行。`"async"` 是两个节点都跑完了，第一次保存还没完成，不过 `invoke` 会等四次都写完才返回。`"exit"` 只保存一次。

    抛异常和进程崩溃是两回事。即使用 `"exit"`，节点抛错后也会留下检查点，下一个待执行的就是这个节点。真正有风险的是进程来不及写就没了，比如内存耗尽。这个选项是每次调用时传的，同一张图可以用不同的模式。
  points:
    - 说得出三种模式，知道默认是 async。
    - 分得清抛异常和进程被杀。
    - 会权衡延迟和重做的代价。
    - 知道 sync 也不能保证副作用恰好发生一次。
  wrong: “用了数据库 checkpointer，最多只丢当前节点。”默认模式下，写库可能落后不止一步。
  followUps:
    - ask: 用了 sync，是不是就不用幂等键了？
      answer: 还是要用。银行已经扣款、节点还没返回更新，这中间照样可能失败，恢复时就会[再扣一次](question:charged-once)。
    - ask: 除了崩溃恢复，exit 还牺牲了什么？
      answer: 运行中间的检查点。没有它们，就没法查看中间某一步，也没法[从那里重放或分叉](lesson:time-travel)。
