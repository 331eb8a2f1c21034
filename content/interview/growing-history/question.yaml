kind: explain
topic: small-state
level: 3
shows:
  - state: { summary: I am vegan. Noted., messages: { $: length, length: 1 } }
  - printed: ["1 saved", "3 saved", "0 saved"]
en:
  question: >-
    A chat thread has run for months, and each turn is slower and costs more. What do you do?
  spoken: >-
    I separate three things that grow: the prompt, the current state and the checkpoint history. To
    cut the model's bill, I send it only a recent window. To shrink the state, I fold old turns into
    a summary key and delete them with RemoveMessage. That still leaves the old checkpoints, so
    storage needs its own retention policy. I'd measure first, since one oversized tool result can
    outweigh the whole conversation.
  deeper: |
    Choosing a window at the model call loses nothing, because the state still has every message. Compacting does lose detail: [one update writes a summary and removes what it covers](question:growing-history). Facts that must stay exact, such as an order number, are safer in keys of their own than in a summary.

    The same program then reads its history. The newest checkpoint has one message, and the one before it still has all three. Removing a message changes the state from now on, and erases nothing that was saved.
  points:
    - Tells the prompt, the state and the stored history apart.
    - Removes with `RemoveMessage`, and keeps a summary or the key facts.
    - Knows that earlier checkpoints keep what was removed.
  wrong: >-
    "Return the last ten messages from a node." The reducer merges by id, so those ten replace
    themselves and [the rest stay](lesson:messages/mistake).
  followUps:
    - ask: Where is it safe to cut a conversation?
      answer: >-
        [At the start of a user's turn](question:chat-window), keeping the system message. Model
        APIs commonly reject a tool result whose call is missing.
    - ask: A user pasted a password. Is removing that message enough?
      answer: >-
        No. It is still in [the earlier checkpoints](question:growing-history), and perhaps in your
        logs. Those have to be deleted too, so it is better to redact before the text enters the
        graph.
zh:
  question: 一个对话线程用了几个月，每一轮都更慢、更贵，你怎么处理？
  spoken: 我会把三样在增长的东西分开看：提示词、当前状态、检查点历史。想省模型的钱，就只把最近一段对话发给它。想让状态变小，就把旧对话归纳进一个摘要字段，再用 RemoveMessage 删掉。但旧的检查点还在，所以存储要另有保留策略。动手之前我会先量一下，有时一条超大的工具结果比整段对话还占地方。
  deeper: |
    只在调用模型时截取一段，不会丢信息，因为消息都还在状态里。压缩则会丢细节：[一次更新里写入摘要，同时删掉被概括的消息](question:growing-history)。订单号这类必须准确的事实，单独放一个字段比写进摘要可靠。

    这个程序随后读取了历史：最新的检查点只有一条消息，前一个却仍有三条。删除消息只改变今后的状态，不会抹掉已经存下的内容。
  points:
    - 分得清提示词、状态和已保存的历史。
    - 用 `RemoveMessage` 删除，同时保留摘要或关键事实。
    - 知道删掉的内容还留在更早的检查点里。
  wrong: “在节点里返回最后十条消息就行。”reducer 按 id 合并，这十条只是替换了自己，[其余的都还在](lesson:messages/mistake)。
  followUps:
    - ask: 对话从哪里截断才安全？
      answer: >-
        [从用户某一轮发言的开头](question:chat-window)，并且保留系统消息。只有工具结果、没有对应调用的请求，模型接口通常会拒绝。
    - ask: 用户不小心贴了密码，删掉那条消息就够了吗？
      answer: 不够。[更早的检查点](question:growing-history)里还有，日志里可能也有，都得清理。所以最好在文本进图之前就脱敏。
