kind: explain
topic: store
level: 1
en:
  question: >-
    You already have a checkpointer. Why would you need a store, and what goes in each?
  spoken: >-
    A checkpointer remembers one thread. It saves the whole state automatically, so a conversation
    can continue, but a new thread starts empty. A store holds what should outlive the conversation,
    such as a user's preferences. Nodes read and write it explicitly, by namespace and key, from any
    thread. My test is whether the fact should still be known in a new chat. If so it goes in the
    store, under the user's id.
  deeper: |
    These are often called short-term and long-term memory, but the difference is scope, not age. A thread in a database can last for years, and an `InMemoryStore` ends with the process. In [the parcel example](lesson:long-term-memory), Friday's thread knows where Monday's said to leave parcels, and has none of Monday's messages.

    Nothing reaches the store, or the model, unless a node puts it there. You choose what is worth keeping, and when to read it into a prompt. The store also has no idea of users: [leave the user out of the namespace](lesson:long-term-memory/mistake) and everyone shares one memory.
  points:
    - A checkpointer works within one thread, and a store across threads.
    - Checkpoints are saved automatically, and your code reads and writes the store.
    - The namespace carries the user, taken from the run's context.
  wrong: >-
    "A Postgres checkpointer gives long-term memory." It makes each thread durable. The next thread
    still knows nothing.
  followUps:
    - ask: Does going back to an old checkpoint restore the store?
      answer: >-
        No. [A replay reads today's items](lesson:long-term-memory/replay). Treat a `put` as a side
        effect, and give it a fixed key so that repeating it does no harm.
    - ask: Would you keep orders or balances in the store?
      answer: >-
        No. They have a system of record, which a node should query. I use the store for what the
        assistant has learned and nothing else owns.
zh:
  question: 已经有 checkpointer 了，为什么还要 store？两边各放什么？
  spoken: checkpointer 只记一个线程。它自动保存整个状态，让对话能接着聊，但换个线程就是空的。store 放的是对话结束后还要用的东西，比如用户偏好，节点按命名空间和键显式读写，哪个线程都能访问。我的判断标准是：开一段新对话，这件事还该不该记得？该记得，就放进 store，挂在用户 id 下面。
  deeper: |
    这两者常被叫作短期记忆和长期记忆，其实区别在范围，不在时间。存在数据库里的线程可以留好几年，`InMemoryStore` 却是进程一停就没。在[包裹的例子](lesson:long-term-memory)里，周五的线程知道周一说过包裹放哪，但没有周一的任何消息。

    节点不写，store 里就什么都没有；节点不读，模型也看不到。记什么、什么时候放进提示词，都由你决定。store 也没有用户的概念，[命名空间里漏了用户](lesson:long-term-memory/mistake)，所有人就共用一份记忆。
  points:
    - 一个在线程内，一个跨线程。
    - 一个自动保存，一个由代码显式读写。
    - 命名空间里带用户，用户取自运行的 context。
  wrong: “换成 Postgres checkpointer 就有长期记忆了。”那只是让每个线程不丢，下一个线程还是什么都不知道。
  followUps:
    - ask: 回到旧的检查点，store 会一起恢复吗？
      answer: 不会，[重放读到的是现在的数据](lesson:long-term-memory/replay)。要把 `put` 当成副作用，用固定的键，重复写也没关系。
    - ask: 订单、余额这些会放进 store 吗？
      answer: 不会。它们有自己的业务系统，节点去查就行。store 里我只放助手自己了解到、别处又没有的信息。
