kind: explain
topic: deploying
level: 3
shows:
  - runs: 4
  - printed: ["in turn: 2", "at once: 1"]
en:
  question: Your graph works on one server. What has to change before it runs on ten?
  spoken: >-
    The checkpointer moves to a shared database, and nodes keep nothing in memory between runs. Then
    any server can take any thread, with no sticky sessions. The new danger is two runs on one
    thread at once. The library does not lock, so one can lose the other's update, and I need a lock
    or a queue for each thread. After that I watch the model's rate limits and the database's
    connections.
  deeper: |
    A compiled graph holds no conversation, so compile it once in each process. [A `MemorySaver` is private to its process](myth:memory-saver-crash), and behind a load balancer it looks like an agent that forgets at random.

    In [this program](question:scaling-out), two graphs share one checkpointer. Taking turns on a thread, they collect both items. Called at once, both start from the same saved state, both succeed, and the basket ends with one item. The reducer does not help: it merges writes within a run.

    The lock must be shared between servers, with [a policy for the run that comes second](question:two-messages-at-once). Look for whatever else lives in one process: an in-memory store, a cache, or a rate limiter, which would now let ten times as much through. LangChain's hosted server offers a run queue. With the library alone, that is yours to build.
  points:
    - Shared, durable checkpoints, and servers that keep no state.
    - One run at a time on a thread, enforced across servers.
    - Thread ids come from the signed-in user.
    - >-
      Names the likely limits: model quotas, connections and checkpoint size.
  wrong: >-
    "With Postgres, concurrent requests are safe." Each checkpoint is written safely, but nothing
    holds the thread from the read at the start of a run to its last write.
  followUps:
    - ask: Can the client choose its thread id?
      answer: >-
        Whoever chooses one can read that thread. [Build it on the
        server](lesson:test-and-ship/route) from the user's identity, or check who owns it.
    - ask: What can a rolling release break?
      answer: >-
        Old and new code share threads for a while. [Renaming a node strands those paused at
        it](lesson:test-and-ship/mistake), so add first and remove later.
zh:
  question: 图在一台服务器上跑得好好的，扩到十台之前要改什么？
  spoken: checkpointer 要换成共享的数据库，节点也不能在内存里跨运行存东西。这样任何一台都能处理任何线程，不需要会话粘滞。新的风险是同一线程上同时有两次运行。库本身不加锁，一方的更新可能被另一方弄丢，所以要按线程加锁或排队。再往后，我会盯着模型的限流和数据库连接数。
  deeper: |
    编译好的图不保存对话，每个进程编译一次就行。[`MemorySaver` 只属于自己的进程](myth:memory-saver-crash)，放在负载均衡后面，表现就是 Agent 时不时失忆。

    [这个程序](question:scaling-out)里，两张图共用一个 checkpointer。轮流处理同一线程时，两件商品都在。同时调用时，两边从同一份已保存的状态出发，都成功返回，购物篮里却只剩一件。reducer 帮不上忙，它合并的是一次运行之内的写入。

    锁必须在服务器之间共享，还要定好[后到的那次运行怎么处理](question:two-messages-at-once)。其他只存在于单个进程里的东西也得排查：内存版的 store、缓存，还有限流器，它现在会放过十倍的请求。LangChain 的托管服务提供了运行队列；只用库的话，就得自己实现。
  points:
    - 检查点共享且持久，服务器无状态。
    - 同一线程同时只有一次运行，并且跨服务器生效。
    - 线程 id 由登录身份决定。
    - 说得出可能的瓶颈：模型配额、连接数和检查点大小。
  wrong: “用了 Postgres，并发请求就安全了。”单个检查点的写入是安全的，但从运行开始读状态到最后一次写入，没有任何东西锁住这个线程。
  followUps:
    - ask: 线程 id 能让客户端自己定吗？
      answer: 谁能指定 id，谁就能读那个线程。应该[在服务端根据用户身份生成](lesson:test-and-ship/route)，或者校验归属。
    - ask: 滚动发布可能出什么问题？
      answer: 新旧代码会有一段时间共用线程。[给节点改名，停在它那里的线程就走不下去了](lesson:test-and-ship/mistake)，所以要先加后删。
