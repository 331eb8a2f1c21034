kind: predict
topic: tool-loop
level: 1
predict:
  form: choose
  ask: length
  of: messages
  at: end
  wrong: [2, 4, 6]
shows:
  - path: agent > tools > agent
  - state:
      messages:
        - { $: role, role: human, fields: {} }
        - { $: role, role: ai, fields: { content: "" } }
        - { $: role, role: tool, fields: { content: rain } }
        - { $: role, role: tool, fields: { content: { $: containing, part: No station. } } }
        - { $: role, role: ai, fields: { content: Take an umbrella. } }
en:
  question: >-
    A model asks for two forecasts in one reply, and one tool call throws. How many messages are
    there at the end?
  spoken: >-
    Five. There is the user's question, one AI message that holds both calls, a tool message for
    each call, and the final answer. The call that throws still gets its message, because in
    JavaScript a ToolNode catches the error and returns its text for the model to read. Both calls
    run inside one task, so the path is just `agent`, `tools`, `agent`, and the run finishes normally.
  deeper: |
    Count one message for each reply and one for each call. In [this run](question:two-forecasts) the fourth message holds the error. The model may try again, explain, or, as this one does, ignore it. A finished run does not prove that the tools worked.

    [Bad arguments and unknown tools](lesson:tool-loop/errors) become messages too. Python differs for the case here: an exception inside a tool ends the run, unless you pass `handle_tool_errors=True`.
  points:
    - Several calls share one AI message.
    - Every call gets its own result, even one that fails.
    - The model runs again after the tools.
  wrong: >-
    "Two, because the exception ends the run." That is Python's default. In JavaScript it takes
    `handleToolErrors: false`.
  followUps:
    - ask: Would a retry policy on `tools` retry Lima?
      answer: >-
        No. [Only a node that throws is retried](lesson:failures/mistake), and this one returned.
        Retry inside the tool, which also avoids repeating Oslo.
    - ask: Is there a risk in showing errors to the model?
      answer: >-
        Yes. Their text may hold addresses or credentials, and the model may repeat it. Return a
        short message that says what to do next.
zh:
  question: 模型在一条回复里要查两地的天气，其中一次调用抛了异常。最后一共有几条消息？
  spoken: 五条：用户的问题，一条带着两个调用的 AI 消息，每个调用各一条工具消息，再加最终回答。抛异常的那个调用也有自己的消息，因为 JavaScript 的 ToolNode 会捕获异常，把错误文本交给模型去读。两个调用在同一个任务里执行，所以路径就是 `agent`、`tools`、`agent`，运行正常结束。
  deeper: |
    数法很简单：每次回复一条，每个调用一条。[这次运行](question:two-forecasts)的第四条消息就是那个错误。模型可以重试，可以解释，也可以像这里一样视而不见。所以运行结束了，不等于工具都成功了。

    [参数不合法、工具不存在](lesson:tool-loop/errors)也会变成消息。本题的情况在 Python 里不一样：工具内部的异常会终止运行，除非传入 `handle_tool_errors=True`。
  points:
    - 多个调用同在一条 AI 消息里。
    - 每个调用都有自己的结果，失败的也有。
    - 工具执行完，模型还会再执行一次。
  wrong: >-
    “两条，因为异常终止了运行。”那是 Python 的默认行为，JavaScript 里要传 `handleToolErrors: false` 才会这样。
  followUps:
    - ask: 给 `tools` 加上重试策略，Lima 会重试吗？
      answer: 不会。[节点抛了异常才会重试](lesson:failures/mistake)，而它是正常返回的。应该在工具内部重试，这样 Oslo 也不用再查一遍。
    - ask: 把错误交给模型有风险吗？
      answer: 有。错误文本里可能带着地址或凭据，模型可能原样说出去。最好只返回一句话，告诉它下一步该怎么办。
