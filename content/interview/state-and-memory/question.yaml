kind: explain
topic: building-blocks
level: 2
en:
  question: Is a graph's state the same thing as the model's memory? How long does it last?
  spoken: >-
    No. State is my program's data, and a model sees only the part that a node puts in its prompt.
    By default it lasts for one run, and the next invoke starts fresh. With a checkpointer and a
    thread id, the next run on that thread starts from the saved state. Whether that survives a
    restart depends on the storage: the in-memory saver does not, so in production I use a database.
  deeper: |
    There are three lifetimes to keep apart. With no checkpointer, [two runs of one graph share nothing](lesson:state-node-edge). With one, [a thread carries its state forward](lesson:checkpoints) and other threads see none of it. And [`MemorySaver` loses everything](myth:memory-saver-crash) when the process that holds it goes.

    Remembering has its own risk. A key that this run does not write keeps the last run's value, so a second order can be [answered with the first one's status](lesson:checkpoints/mistake). Have each lookup write its result every time, even when that result is "none".
  points:
    - The model knows only what a node sends it.
    - State belongs to a run, or with a checkpointer to a thread.
    - Surviving a restart takes durable storage.
  wrong: >-
    "LangGraph is stateful, so it remembers the conversation." It shares state between the steps of
    one run. Anything longer is something you configure.
  followUps:
    - ask: With a checkpointer, is it safe for a node to send an email or issue a refund?
      answer: >-
        Not by itself. A resumed node [starts again from its first line](finding:node-reran), so the
        call can happen twice. Give the outside service an idempotency key.
    - ask: Does declaring `user_id` in the state keep one customer from another's orders?
      answer: >-
        No. A schema describes data and grants nothing. Take the identity from your login layer, and
        [check ownership where the order is fetched](lesson:conditional-edges).
zh:
  question: 图的状态就是模型的记忆吗？它能保留多久？
  spoken: 不是。状态是我程序里的数据，模型只看得到节点放进提示词的那一部分。默认情况下，状态只活一次运行，下次调用又从头开始。配上 checkpointer 和线程 id，同一线程的下一次运行才会接着上次的状态来。至于重启后还在不在，要看存在哪儿：存内存里就没了，所以线上我会用数据库。
  deeper: |
    要分清三种寿命。没有 checkpointer，[同一张图的两次运行互不相干](lesson:state-node-edge)。有了它，[状态会在线程里延续](lesson:checkpoints)，别的线程看不到。而进程一退出，[`MemorySaver` 里的东西就全没了](myth:memory-saver-crash)。

    记得住也有记得住的风险。这次运行没写的字段会留着上次的值，于是第二笔订单可能[被答成第一笔的状态](lesson:checkpoints/mistake)。所以查询节点每次都要写结果，哪怕结果是“没有”。
  points:
    - 节点发给模型什么，模型才知道什么。
    - 状态属于一次运行；有 checkpointer 时属于一个线程。
    - 想扛住重启，必须用持久存储。
  wrong: “LangGraph 是有状态的，所以会自动记住对话。”它只在一次运行的各步之间共享状态，想留得更久要自己配置。
  followUps:
    - ask: 有了 checkpointer，在节点里发邮件、退款就安全了吗？
      answer: 光靠它不够。节点恢复时会[从第一行重新执行](finding:node-reran)，同一个调用可能发生两次。调用外部服务时要带上幂等键。
    - ask: 在状态里声明了 `user_id`，能防止用户查到别人的订单吗？
      answer: 不能。schema 只描述数据，不管授权。身份要从登录层拿，并且[在查订单的地方核对归属](lesson:conditional-edges)。
