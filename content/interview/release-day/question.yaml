kind: explain
topic: live-threads
level: 3
shows:
  - { run: 2, path: confirm > send_receipt }
  - printed: ["amount: undefined, currency: EUR"]
en:
  question: >-
    Hundreds of threads are paused for approval, and you must release a changed graph. What can go
    wrong?
  spoken: >-
    A checkpoint holds values and node names but no code, so old threads resume on the new graph.
    Adding a key with a default is safe. Renaming a key leaves it unset, renaming the waiting node
    ends the run silently, and a check added before the pause is skipped. So I treat names like
    database columns: add first, remove later. For a large change, old threads finish on the version
    that started them.
  deeper: |
    In [one such release](question:release-day), a paused loan gets the new `currency` default and runs the new `send_receipt`. It also never meets `check_fraud`, and `amount`, the new name of `sum`, is undefined. [Renaming the paused node](lesson:test-and-ship/mistake) is quieter still: the resume succeeds and runs nothing. None of these throws.

    My advice is two releases. The first adds the new names and still reads the old. The second removes the old, once no waiting thread uses them. A rule that must cover every thread goes after the pause, next to the action. When that gets awkward, record a version with each thread and keep both graphs running.
  points:
    - Old threads run the new code, with no migration.
    - Node names and state keys are stored data, and breaking them is silent.
    - Adds before removing, or pins threads to a version.
    - Tests by pausing on the old graph and resuming on the new.
  wrong: >-
    "Each thread keeps the graph that it started with." Nothing of the graph's code is saved. If you
    want that, you must route threads to versions yourself.
  followUps:
    - ask: How do you find the threads that a rename would strand?
      answer: >-
        Read their `tasks` with the old graph, before the release. [The new graph shows nothing
        waiting](lesson:test-and-ship/mistake), as it does not know the node.
    - ask: Is it safe to change only the inside of the paused node?
      answer: >-
        Mostly, but answers are [matched to `interrupt` calls by their
        order](question:sign-up-form). Put a new question first, and it takes the answer that was
        meant for the old one.
zh:
  question: 几百个线程正停着等审批，这时要发布改过的图，可能出什么问题？
  spoken: 检查点里只有值和节点名，没有代码，所以旧线程恢复时跑的是新图。加带默认值的字段是安全的；字段改名，读到的就是空；正在等待的节点改名，运行会悄悄结束；在暂停点之前加的校验，旧线程不会经过。所以我把这些名字当数据库的列来管，先加后删。改动大的话，就让旧线程在原来的版本上跑完。
  deeper: |
    在[这样一次发布](question:release-day)里，暂停中的贷款拿到了新字段 `currency` 的默认值，也执行了新加的 `send_receipt`，但它没经过 `check_fraud`，由 `sum` 改名而来的 `amount` 也是 undefined。[给暂停的节点改名](lesson:test-and-ship/mistake)更隐蔽：恢复调用成功返回，却一个节点都没执行。这些情况都不报错。

    我的建议是分两次发布。第一次加新名字，同时兼容旧的；等没有线程再用旧名字，第二次再删。必须覆盖所有线程的规则，要放在暂停点之后、紧挨着实际操作。兼容起来太别扭时，就给每个线程记一个版本号，新旧两张图并存。
  points:
    - 旧线程直接跑新代码，没有自动迁移。
    - 节点名和字段名都是已落库的数据，改坏了也不报错。
    - 先加后删，或者把线程固定在某个版本上。
    - 测试时在旧图上暂停，在新图上恢复。
  wrong: “每个线程会沿用它启动时的那张图。”图的代码根本没有保存。想要这个效果，得自己按版本分发线程。
  followUps:
    - ask: 怎么找出会受改名影响的线程？
      answer: 发布之前，用旧图去读它们的 `tasks`。新图不认识那个节点，[会显示没有任何东西在等](lesson:test-and-ship/mistake)。
    - ask: 只改暂停节点内部的代码，安全吗？
      answer: 多数情况下安全，但回答是[按顺序对应到各个 `interrupt` 的](question:sign-up-form)。在前面插一个新问题，它就会拿走本该给旧问题的回答。
