kind: bug
topic: tool-loop
level: 3
en:
  question: >-
    A stock assistant passes its tests, but in a real chat it gives up on the third question. Mend
    it.
  task: |
    Asked about `oil` alone, the assistant says "2 left". Asked after `tea` and `jam`, it says "I could not find out." without calling its tool.

    Every question should get up to two rounds of tools, whatever happened before it. A question that is still stuck then gets the apology. Keep the chat's history, and the node name `tools`.
  spoken: >-
    The budget is counted in the state, and with a checkpointer the state belongs to the thread. So
    two rounds for each question had become two for the whole conversation. I reset the counter at
    the entrance, in a small node that the loop does not pass through. Resetting at the exits also
    works, but I would have to remember every exit, and a run that fails reaches none of them.
  deeper: |
    A default applies only while a key has no value. [A new run on a thread inherits every key](myth:threads), counters and verdicts as well as messages. For each key, ask whether it belongs to the conversation or to one turn.

    [The solution](question:third-question) adds `begin_turn` between `START` and `agent`. The edge from `tools` still leads to `agent`, so the count survives within a turn. The tests missed the fault because each asked one question on a fresh thread.
  points:
    - Finds that `rounds` outlives the run.
    - Resets it once for each question, outside the loop.
    - Keeps the limit, and covers the turn after an apology.
  wrong: >-
    "Raise `MAX_ROUNDS`." The chat fails a few questions later, and a stuck question now costs more.
  followUps:
    - ask: Could you do without the counter?
      answer: >-
        Yes. Count the AI messages since the last human one. That needs no reset, provided that
        nothing trims the current turn.
    - ask: Why is the refused reply not stored?
      answer: >-
        It holds a call that will never get a result, and providers commonly reject such a history
        on the next question.
zh:
  question: 库存助手测试都能过，真聊起来却在第三个问题上放弃了。请修好它。
  task: |
    单独问 `oil`，助手回答“2 left”。先问 `tea` 和 `jam` 再问它，助手连工具都不调，直接说“I could not find out.”。

    不管之前发生过什么，每个问题都应该最多有两轮工具调用，两轮之后还查不出来才道歉。聊天历史和节点名 `tools` 都要保留。
  spoken: 额度记在状态里，而有了 checkpointer，状态是跟着线程走的。于是“每个问题两轮”变成了“整段对话两轮”。我会在入口加一个小节点把计数清零，循环不经过它。在出口清零也行，但每个出口都得记着写，而且运行中途失败的话，哪个出口都到不了。
  deeper: |
    默认值只在字段还没有值时生效。[同一线程上的新运行会继承所有字段](myth:threads)，不光是消息，计数和判定结果也一样。每个字段都要想清楚：它属于整段对话，还是只属于这一轮？

    [参考解法](question:third-question)在 `START` 和 `agent` 之间加了 `begin_turn`。`tools` 的边仍然连到 `agent`，所以同一个问题里的计数不受影响。测试没发现这个毛病，是因为每个用例都在新线程上只问一句。
  points:
    - 发现 `rounds` 会保留到下一次运行。
    - 每个问题清零一次，并且放在循环之外。
    - 保留上限，也考虑到了道歉之后的那一轮。
  wrong: “把 `MAX_ROUNDS` 调大。”只是晚几个问题再出错，而且查不出结果的问题会花更多钱。
  followUps:
    - ask: 不用计数器行不行？
      answer: 行。数一数最后一条用户消息之后有几条 AI 消息就可以。只要当前这一轮不被裁剪，就不需要清零。
    - ask: 被拒绝的那条回复为什么不保存？
      answer: 它带着一个永远等不到结果的调用，下次提问时，模型服务商通常会拒绝这样的历史。
