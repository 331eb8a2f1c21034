kind: explain
topic: checkpoint-growth
level: 3
shows:
  - printed:
      [
        "5 turns: 15 checkpoints, 75 messages",
        "10 turns: 30 checkpoints, 300 messages",
        "history cleared: 31 checkpoints, 300 messages",
        "thread deleted: 0 checkpoints, 0 messages",
      ]
en:
  question: >-
    Your checkpoint storage is growing much faster than your traffic. Why, and what do you do?
  spoken: >-
    Every superstep adds a checkpoint, old ones are kept, and a growing list is saved whole each
    time it changes. So a chat's storage grows roughly with the square of its length. I measure
    which keys are large, then work on three things: smaller state, with references in place of
    documents; fewer checkpoints, where I need no mid-run recovery; and a retention job. Trimming
    the state does not shrink what is already saved.
  deeper: |
    In [a one-node chat](question:storage-bill), five turns leave 15 checkpoints that hold 75 messages between them: each turn saves its raw input, its first snapshot and the node's step. Ten turns leave 30 that hold 300, for a conversation of 20 messages. Clearing the list adds a checkpoint and frees nothing. `deleteThread` frees it all.

    Those figures are for the in-memory saver. A database saver may avoid writing unchanged keys again, so measure your own, but a message list changes on every turn. `durability: "exit"` [saves once for each run](question:durability-modes). There is also `DeltaValue`, marked beta and not run here, which is meant to store a key's changes in place of its whole value.
  points:
    - Cost is the size of the state times the number of checkpoints.
    - Keeps large values elsewhere, and bounds the history.
    - Knows what fewer checkpoints give up.
    - Has a retention policy that spares waiting threads.
  wrong: >-
    "We summarize old messages, so storage is bounded." That bounds each new checkpoint. Their
    number still grows, and the old ones keep the full text.
  followUps:
    - ask: Which threads may the retention job delete?
      answer: >-
        Those that are idle past the agreed time and have finished. If [`tasks` is not empty](question:inside-a-checkpoint), someone may still be deciding, so close that case
        properly first.
    - ask: Would you merge nodes to save writes?
      answer: >-
        Cheap ones with no side effects, perhaps. But a node [starts again from its first
        line](myth:interrupt-resumes-at-line), so a larger node repeats more on a resume.
zh:
  question: 检查点的存储量涨得比流量快得多，为什么？怎么处理？
  spoken: 每个超步都新增一个检查点，旧的不删，而不断变长的列表每变一次就整个存一遍。所以一段对话的存储量大致随长度的平方增长。我会先量一下哪些字段大，再从三处下手：缩小状态，文档只存引用；不需要中途恢复的场景少存检查点；再加定期清理。光裁剪状态，已经存下的数据不会变少。
  deeper: |
    在[只有一个节点的对话](question:storage-bill)里，五轮留下 15 个检查点，合计 75 条消息，因为每轮要存原始输入、第一个快照和节点那一步。十轮是 30 个、300 条，而对话本身只有 20 条。清空列表只是又多一个检查点，什么都没释放。`deleteThread` 才会全部释放。

    这些数字来自内存版。数据库版可能不会重复写没变的字段，具体要自己量，但消息列表是每轮都变的。`durability: "exit"` 可以做到[一次运行只存一次](question:durability-modes)。另外还有标为 beta 的 `DeltaValue`，设计上只存字段的增量而不存全量，这里没有运行它。
  points:
    - 成本等于状态大小乘以检查点个数。
    - 大对象存到别处，历史设上限。
    - 知道少存检查点要付出什么代价。
    - 有清理策略，而且不误删等待中的线程。
  wrong: “我们会对旧消息做摘要，所以存储是有上限的。”有上限的只是单个新检查点。个数还在涨，旧检查点里也还是全文。
  followUps:
    - ask: 清理任务可以删哪些线程？
      answer: 闲置超过约定期限、并且已经结束的。如果 [`tasks` 不为空](question:inside-a-checkpoint)，可能还有人没做决定，要先按业务流程把它关掉。
    - ask: 你会为了少写几次而合并节点吗？
      answer: 开销小、没有副作用的可以考虑。但节点是[从第一行重来的](myth:interrupt-resumes-at-line)，节点越大，恢复时重做的就越多。
