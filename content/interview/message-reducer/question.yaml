kind: explain
topic: messages
level: 1
en:
  question: How is the messages reducer different from one that simply appends?
  spoken: >-
    It merges by message id. A message with a new id, or none, is appended. One with a known id
    replaces the old message where it stands, and a RemoveMessage deletes by id. It also turns plain
    role-and-content objects into message objects and gives them ids. A simple append reducer can
    only grow, so I couldn't correct or drop a message with it. The messages reducer is MessagesValue in JavaScript,
    and add_messages in Python.
  deeper: |
    [One short graph](lesson:messages) uses all three operations: it hides a card number by rewriting a message under its id, appends the model's reply, and removes old turns.

    Ids also make it forgiving. Returning the whole history [repeats nothing](question:opening-hours), since each message replaces itself, where an append reducer [would double the list](lesson:reducers/mistake). The other side of that is that leaving a message out never deletes it.
  points:
    - A new id appends, a known id replaces, and `RemoveMessage` deletes.
    - Plain objects become messages and are given ids.
    - A node normally returns only its new message.
  wrong: >-
    "`add_messages` is just list concatenation." It looks so until you return a shorter list to trim
    the history, and [nothing is removed](lesson:messages/mistake).
  followUps:
    - ask: Do streamed tokens go into the state one by one?
      answer: >-
        No. [Tokens go to the caller](lesson:messages/tokens). The state gets the finished message
        when the node returns it.
    - ask: Would you keep everything in `messages`?
      answer: >-
        No. Anything that code branches on gets a key of its own, like [the count of tool
        rounds](lesson:tool-loop). Then nothing has to parse prose, and trimming the chat cannot
        lose it.
zh:
  question: 消息列表的 reducer 和单纯追加的 reducer 有什么不同？
  spoken: 它按消息 id 合并。id 是新的，或者没带 id，就追加；id 已经存在，就原位替换；传 RemoveMessage，就按 id 删除。它还会把只有 role 和 content 的普通对象转成消息对象，并补上 id。单纯追加的 reducer 只增不减，想改一条、删一条都办不到。消息列表的 reducer 在 JavaScript 里叫 MessagesValue，在 Python 里叫 add_messages。
  deeper: |
    [一张很短的图](lesson:messages)就用全了这三种操作：沿用原 id 改写消息来隐藏卡号，追加模型的回复，再删掉较早的对话。

    有了 id，它也更能容错。把整段历史返回去[不会产生重复](question:opening-hours)，每条消息只是替换了自己；换成追加型 reducer，[列表就翻倍了](lesson:reducers/mistake)。反过来说，漏掉某条消息也不会把它删掉。
  points:
    - 新 id 追加，已有 id 替换，`RemoveMessage` 删除。
    - 普通对象会被转成消息并分配 id。
    - 节点通常只返回新增的那条消息。
  wrong: “`add_messages` 就是列表拼接。”平时看着像，等你想返回一个更短的列表来裁剪历史，就会发现[一条也没删掉](lesson:messages/mistake)。
  followUps:
    - ask: 流式输出的 token 会一个个写进状态吗？
      answer: 不会，[token 是发给调用方的](lesson:messages/tokens)。等节点返回，状态才收到完整的消息。
    - ask: 你会把所有信息都放进 `messages` 吗？
      answer: 不会。代码要据以分流的信息都单独建字段，比如[工具调用的轮数](lesson:tool-loop)。这样不用解析自然语言，裁剪对话时也不会丢。
