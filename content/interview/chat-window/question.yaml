kind: bug
topic: small-state
level: 3
lesson: messages
en:
  question: >-
    A chat graph has a trimming node, yet its history keeps growing. Make the trimming work, safely.
  task: |
    `trim` runs after every reply, but no message ever leaves the state.

    Mend it so that `messages` ends with only the system message, if there is one, and the last two turns. A turn is a user's message and everything up to the next one, which may include tool calls and their results.
  spoken: >-
    There are two faults. Returning a slice removes nothing, because the reducer merges by id, so I
    return a RemoveMessage for each one that should go. And four messages are not always two turns.
    Cutting by count drops the system prompt, and can separate a tool result from its call. So I
    find the second-last user message, and remove everything before it except the system message.
  deeper: |
    The first fault is about the reducer: [messages that an update leaves out stay](lesson:messages/mistake). The second appears only once removal works. A turn [that uses tools](lesson:tool-loop) is four messages or more, so a fixed count can land in the middle of one.

    Model APIs commonly reject a tool result with no call before it. On a saved thread that broken history would be sent again on the next turn. [Cutting where a user speaks](question:chat-window) keeps each call with its result.
  points:
    - Deletes with `RemoveMessage`.
    - Cuts between turns, so tool calls stay with their results.
    - Keeps the system message, and handles a conversation shorter than the window.
  wrong: >-
    "Remove all but the last four messages." It works on plain questions and answers, and loses the
    system prompt. The first tool call then breaks the count.
  followUps:
    - ask: Are two turns a safe bound on the prompt's size?
      answer: >-
        No, since one tool result can be huge. I would also set a budget in tokens, and keep large
        results outside the state.
    - ask: Does this free the space that the thread takes in storage?
      answer: >-
        It keeps new checkpoints small. [The earlier ones still hold the removed
        messages](question:growing-history).
zh:
  question: 聊天图里有裁剪节点，历史却还在不停变长。请让裁剪生效，并且别裁出问题。
  task: |
    每次回复之后都会执行 `trim`，可状态里的消息一条也没少过。

    请修好它，让 `messages` 最终只剩系统消息（如果有）和最近两轮对话。一轮从用户的一条消息开始，到下一条用户消息之前为止，中间可能有工具调用及其结果。
  spoken: 这里有两个问题。第一，返回切片删不掉任何消息，因为 reducer 是按 id 合并的，要删哪条就得返回对应的 RemoveMessage。第二，四条消息不一定正好是两轮。按条数切会丢掉系统提示词，还可能把工具结果和它的调用拆开。所以我会找到倒数第二条用户消息，把它之前的内容删掉，只留下系统消息。
  deeper: |
    第一个问题出在 reducer：[更新里没提到的消息会原样保留](lesson:messages/mistake)。第二个问题要等删除生效后才会暴露：[用到工具的一轮](lesson:tool-loop)至少有四条消息，按固定条数切，可能正好切在中间。

    工具结果前面没有对应的调用，模型接口通常会拒绝。线程一旦保存，这段残缺的历史下一轮还会再发出去。[在用户发言处下刀](question:chat-window)，调用和结果就不会分家。
  points:
    - 用 `RemoveMessage` 删除。
    - 在两轮之间切，工具调用和结果不拆开。
    - 保留系统消息，并处理对话不足两轮的情况。
  wrong: “只留最后四条，其余都删。”纯问答时看着能用，但系统提示词已经丢了；一出现工具调用，条数也对不上了。
  followUps:
    - ask: 只留两轮，提示词的大小就有保证了吗？
      answer: 没有，一条工具结果就可能非常大。我还会设一个 token 预算，并把大的结果放在状态之外。
    - ask: 这样能释放线程占用的存储空间吗？
      answer: 只能让新的检查点变小，[更早的检查点里仍存着被删的消息](question:growing-history)。
