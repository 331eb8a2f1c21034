kind: predict
topic: messages
level: 2
predict:
  form: choose
  ask: length
  of: messages
  at: end
  wrong: [1, 4, 6, 13]
shows:
  - { node: revise, state: { messages: { $: length, length: 3 } } }
  - { node: repeat, state: { messages: { $: length, length: 3 } } }
  - state:
      messages:
        - { $: role, role: ai, fields: { id: b, content: It opens at ten. } }
        - { $: role, role: human, fields: { id: c } }
        - { $: role, role: ai, fields: { content: Anything else? } }
en:
  question: >-
    Three nodes write to a conversation of three messages. How many messages are there at the end?
  spoken: >-
    Three. The first node replaces message `b`, appends one new message and removes message `a`, so the
    count stays at three. The second returns the whole list, but every id is known by then, so each
    message replaces itself. The third returns only the last message, which also replaces itself and
    says nothing about the others. With this reducer, a message goes only when I explicitly remove
    it.
  deeper: |
    Read each returned message as an instruction, chosen by its id. [The final list](question:opening-hours) is the corrected `b`, still in its old place, then `c`, then "Anything else?". The `RemoveMessage` is carried out and is not itself stored.

    The new message had no id, and the reducer gave it one as it came in. That is why `repeat` does not add it a second time.
  points:
    - A known id replaces in place, and a missing id appends.
    - Returning the whole list repeats nothing.
    - Returning a shorter list removes nothing.
  wrong: >-
    "One, because the last node returns a list of one." That would be so for a plain key. Here the
    list is an update, and the reducer merges it by id.
  followUps:
    - ask: How would you make `shorten` work?
      answer: Return [a `RemoveMessage` for each message that should go](lesson:messages).
    - ask: What if `repeat` rebuilt each message from its text, without the id?
      answer: >-
        They would all count as new and be appended, like ["Anything else?"](question:opening-hours).
        To edit a message, carry its id over.
zh:
  question: 对话里原有三条消息，三个节点先后写入。最后一共有几条？
  spoken: 三条。第一个节点替换了 `b`，追加了一条新消息，又删掉了 `a`，总数还是三。第二个节点返回整个列表，但这时每个 id 都已存在，每条消息只是替换了自己。第三个节点只返回最后一条，同样是自己替换自己，对其他消息没有任何影响。用这个 reducer，不明确删除，消息就不会少。
  deeper: |
    可以把返回的每条消息看成一条指令，做什么由 id 决定。[最终的列表](question:opening-hours)依次是：`b`（改过，位置没变）、`c`、“Anything else?”。`RemoveMessage` 只被执行，自己不会存进去。

    那条新消息本来没有 id，是 reducer 在收下它时补上的。正因为这样，`repeat` 才没有把它再加一遍。
  points:
    - 已有的 id 原位替换，没有 id 则追加。
    - 返回整个列表不会造成重复。
    - 返回更短的列表不会删除消息。
  wrong: “一条，因为最后一个节点返回的列表只有一条。”普通字段才是这样。这里的列表是一次更新，reducer 会按 id 合并。
  followUps:
    - ask: 怎么改才能让 `shorten` 生效？
      answer: >-
        [给每条要删的消息返回一个 `RemoveMessage`](lesson:messages)。
    - ask: 如果 `repeat` 只用文本重建每条消息，不带 id 呢？
      answer: 那它们都算新消息，会像[“Anything else?”](question:opening-hours)那样被追加。想修改消息，就得带上原来的 id。
