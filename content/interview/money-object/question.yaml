kind: predict
topic: checkpointers
level: 2
predict: { form: choose, ask: outcome, run: 2, wrong: [finished, paused, InvalidUpdateError] }
shows:
  - { run: 1, node: offer, state: { text: Only 12.5 EUR } }
  - { run: 2, outcome: TypeError }
en:
  question: >-
    A class instance is kept in the state, and the run stops before `bill`. How does the second call
    end?
  spoken: >-
    It throws a TypeError. Within one run, nodes are handed the very same object, so `offer` can call
    its method. The second call loads the state from a checkpoint, where it was serialized. The
    price comes back as a plain object, with its cents but without its class, so `format` is not a
    function. I keep plain data in the state, and put behaviour in ordinary functions.
  deeper: |
    Between steps, [values are not copied](myth:state-is-copied), even with a checkpointer. They are read back from storage only when a call loads the thread. So [`offer` works and `bill` fails](question:money-object) on the same line of code, and the in-memory saver is enough to show it.

    Store `{ cents: 1250 }` and write `format(price)`. Clients and connections belong in a closure or in the run's context. Python differs: a dataclass comes back as an instance, with a warning unless its type is registered, and an instance of an ordinary class fails when it is saved.
  points:
    - A checkpoint is serialized, even in memory.
    - The fields survive, and the class does not.
    - The fault appears only after a resume or on a later turn.
  wrong: >-
    "It finishes, because `MemorySaver` just keeps the object." It keeps a serialized copy, as a
    database would.
  followUps:
    - ask: How would a test catch this?
      answer: >-
        Make a second call on the same thread, and use the value there. A single run never reads it
        back.
    - ask: Why did the schema not refuse it?
      answer: >-
        `z.custom<Money>()` only tells the compiler a type. A schema of plain fields, such as
        `z.object({ cents: z.number() })`, would have made the call to `format` a type error.
zh:
  question: 状态里放了一个类的实例，运行停在 `bill` 之前。第二次调用会怎样结束？
  spoken: 会抛 `TypeError`。同一次运行里，节点拿到的就是原来那个对象，所以 `offer` 能调它的方法。第二次调用要从检查点加载状态，而检查点是序列化过的。`price` 读回来成了普通对象，`cents` 还在，类没了，`format` 自然不是函数。所以我在状态里只放纯数据，行为写成普通函数。
  deeper: |
    步与步之间[值不会被复制](myth:state-is-copied)，有 checkpointer 也一样。只有某次调用加载线程时，才会从存储里读回来。于是同样一句代码，[在 `offer` 里正常，到 `bill` 就报错](question:money-object)，用内存版就能复现。

    改成存 `{ cents: 1250 }`，再写一个 `format(price)` 就好。客户端、连接这类对象放在闭包或运行的 context 里。Python 不太一样：dataclass 读回来仍是实例，只是类型没注册的话会有警告；普通类的实例则在保存时就报错。
  points:
    - 检查点要序列化，存在内存里也不例外。
    - 字段还在，类丢了。
    - 只有恢复之后或下一轮对话才会出问题。
  wrong: “能正常结束，`MemorySaver` 不就是把对象留在内存里吗。”它和数据库一样，留的是序列化后的副本。
  followUps:
    - ask: 怎么用测试发现这种问题？
      answer: 在同一个线程上再调用一次，并且用到这个值。只跑一次，它永远不会被读回来。
    - ask: schema 为什么没拦住？
      answer: >-
        `z.custom<Money>()` 只是给编译器声明了类型。如果写成 `z.object({ cents: z.number() })` 这样的纯数据，调用 `format` 在类型检查时就会报错。
