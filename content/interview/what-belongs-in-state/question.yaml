kind: explain
topic: small-state
level: 2
shows:
  - state: { words: 4 }
  - printed: ["saved: file_id, words"]
en:
  question: What belongs in the state, and where do you put documents, clients and credentials?
  spoken: >-
    State is for what a later step needs and a resumed run must still know: ids, decisions, counters
    and short results. I assume that all of it will be saved and streamed. So a large document stays
    in storage, and the state holds its id. Settings for one call, like the tenant, go in the
    runtime context. Clients and credentials stay outside the state, and I recompute anything that
    is cheap to derive.
  deeper: |
    A large value costs little in memory, because nodes [share it without copying](myth:state-is-copied). You pay when it leaves: [the `values` stream](lesson:streaming) carries the whole state in each chunk, and a checkpointer has to store it. Keeping [an id and fetching the text](lesson:custom-reducers) avoids both.

    [This graph](question:what-belongs-in-state) shows two other places. The tenant arrives in `context`, beside the input. The document's text is an `UntrackedValue`, which passes from node to node but is not checkpointed. Neither is in the saved state.
  points:
    - Asks whether a later step, or a resumed run, needs the value.
    - Keeps references to large things.
    - Keeps secrets and live objects out, and knows of the runtime context.
  wrong: >-
    "State is the only way to get something to a node, so everything goes there." A node can also
    read its context or close over a client, and whatever is in the state may end up in a database
    or a browser.
  followUps:
    - ask: What is the catch with `UntrackedValue`?
      answer: >-
        It is [missing from the checkpoint](question:what-belongs-in-state), so a run that resumes
        from there does not have it. Use it only for what a node can fetch or compute again.
    - ask: How do you stop a log key from growing for ever?
      answer: >-
        Put the bound in its reducer: [append, then keep the last few](lesson:custom-reducers). If
        someone needs the full record, write it to a proper log.
zh:
  question: 哪些东西该放进状态？文档、客户端和密钥又该放哪儿？
  spoken: 状态里放的是后面的步骤要用、恢复运行时也必须知道的东西：id、决策、计数、简短的结果。我默认它们都会被存下来、被流式发出去。所以大文档留在存储里，状态只记 id。租户这类单次调用的配置，放运行时的 context。客户端和密钥不进状态。能轻松算出来的东西，用的时候再算。
  deeper: |
    大对象待在内存里开销不大，节点之间[直接共用，并不复制](myth:state-is-copied)。花钱的是它离开内存的时候：[`values` 流](lesson:streaming)的每个数据块都带着整个状态，checkpointer 也得把它存下来。[只存 id，用时再取正文](lesson:custom-reducers)，这两笔开销就都省了。

    [这张图](question:what-belongs-in-state)演示了另外两个去处。租户通过 `context` 传入，不混在输入里；文档正文声明为 `UntrackedValue`，能在节点间传递，但不写入检查点。保存下来的状态里，这两样都没有。
  points:
    - 先问后续步骤或恢复后的运行是否需要这个值。
    - 大对象只存引用。
    - 密钥和连接对象不进状态，知道有运行时 context 可用。
  wrong: “节点只能从状态拿数据，所以什么都得往里放。”节点还可以读 context，也可以通过闭包拿到客户端。而放进状态的东西，都有可能落进数据库或发到浏览器。
  followUps:
    - ask: >-
        `UntrackedValue` 有什么坑？
      answer: >-
        [检查点里没有它](question:what-belongs-in-state)，从检查点恢复的运行也就拿不到。只适合放节点能重新获取、重新计算的东西。
    - ask: 怎么防止日志字段无限增长？
      answer: 把上限写进 reducer：[先追加，再只留最近几条](lesson:custom-reducers)。需要完整记录的话，写到正经的日志系统里。
