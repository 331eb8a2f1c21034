kind: explain
topic: checkpointers
level: 1
en:
  question: Which checkpointer would you use in production, and why not the in-memory one?
  spoken: >-
    The in-memory saver lives in one process, so a restart loses every thread and a second replica
    never sees them. I use it in tests. SQLite suits a tool on one machine. For a service I would
    start with Postgres, since any replica can then continue any thread and we already know how to
    back it up. The graph does not change: I pass the checkpointer in when I compile.
  deeper: |
    `MemorySaver`, or `InMemorySaver` in Python, [outlasts an exception but not a restart](myth:memory-saver-crash). That hides the problem in development. It shows when a release goes out while someone's approval is waiting.

    The database savers are separate packages, and are not run on this site, so the rest is advice. Prefer a database that your team already operates. Redis can suit short sessions, if its persistence and eviction are set so that a waiting thread cannot vanish. Whichever you pick, plan for creating its tables, for the size of the connection pool and for deleting old threads.

    [Build the graph in a function that takes the checkpointer](lesson:test-and-ship), so that tests and the server share the same nodes and edges.
  points:
    - In-memory state is lost on restart, and is not shared between replicas.
    - Chooses by durability, sharing and what the team can operate.
    - Swapping the checkpointer leaves nodes and edges alone.
    - Mentions retention, or the personal data in checkpoints.
  wrong: >-
    "I added `MemorySaver`, so it recovers from crashes." Its checkpoints die with the very process
    that they were to rescue.
  followUps:
    - ask: The server restarts in the middle of a run. Does the run carry on by itself?
      answer: >-
        No. A checkpointer is storage, not a scheduler. Something must know which threads were
        running and [invoke each with `null`](lesson:checkpoints/recover). I would keep that list in
        a job queue.
    - ask: What would you have to write to support another database?
      answer: >-
        A subclass of `BaseCheckpointSaver` with `put`, `putWrites`, `getTuple`, `list` and
        `deleteThread`. `putWrites` is easy to overlook: it keeps the finished tasks of an
        unfinished step.
zh:
  question: 生产环境你会用哪种 checkpointer？为什么不用内存版的？
  spoken: 内存版只活在一个进程里，一重启线程全丢，别的副本也看不到，所以我只在测试里用。单机工具用 SQLite 就够了。线上服务我首选 Postgres，任何副本都能接着跑任何线程，备份运维也是现成的。图本身不用改，编译时换一个 checkpointer 传进去就行。
  deeper: |
    `MemorySaver`（Python 里叫 `InMemorySaver`）[扛得住异常，扛不住重启](myth:memory-saver-crash)。所以开发时看不出问题，等到有审批还挂着、服务又正好发版，才会暴露。

    数据库版的 checkpointer 都是单独的包，本站没有运行它们，下面只是建议。优先用团队已经在运维的数据库。短会话可以考虑 Redis，但要配好持久化和淘汰策略，别让等待中的线程凭空消失。不管选哪个，建表、连接池大小和旧线程的清理都要提前想好。

    [把建图写成函数，checkpointer 作为参数传入](lesson:test-and-ship)，测试和线上用的就是同一套节点和边。
  points:
    - 内存里的状态重启就丢，副本之间也不共享。
    - 按持久性、能否共享和团队的运维能力来选。
    - 换 checkpointer 不用动节点和边。
    - 提到保留期限，或者检查点里的个人数据。
  wrong: “加了 `MemorySaver`，崩溃了也能恢复。”进程一崩，用来恢复的检查点也跟着没了。
  followUps:
    - ask: 运行到一半服务重启了，它会自己接着跑吗？
      answer: 不会。checkpointer 只管存，不管调度。得有人记着哪些线程在跑，再[逐个传 `null` 调用](lesson:checkpoints/recover)。我会把这份名单放在任务队列里。
    - ask: 要支持别的数据库，需要自己写什么？
      answer: 继承 `BaseCheckpointSaver`，实现 `put`、`putWrites`、`getTuple`、`list` 和 `deleteThread`。`putWrites` 容易被忽略，一步还没结束时，已完成的任务就靠它保留。
