kind: explain
topic: tool-loop
level: 1
en:
  question: Walk me through one turn of a ReAct agent. Who chooses a tool, and who runs it?
  spoken: >-
    The model chooses, and my code runs. I bind the tools, which shows the model their names,
    descriptions and schemas. Its reply either is an answer or holds tool calls. A router sends
    calls to a ToolNode, which runs them and appends one result for each, matched by id. An edge
    leads back to the model, which reads the whole list again. The turn ends when a reply has no
    calls.
  deeper: |
    ReAct means alternating between reasoning and acting, and as a graph it is [two nodes over a message list](lesson:tool-loop). N rounds of tools take 2N + 1 steps and N + 1 model calls, each with a longer history than the last.

    The gap between the request and the execution is where your control goes: check arguments, ask for approval, count the budget. `toolsCondition` is [a ready-made router](lesson:tool-loop/errors) for that gap, but it only looks for calls and counts nothing.
  points:
    - The model only requests a tool.
    - Each call gets a result with the same id, and the model is called again.
    - The exit is a reply without calls, backed by a budget.
  wrong: >-
    "`bindTools` lets the model run the functions." It only describes them. Without a node that runs
    the calls, nothing happens.
  followUps:
    - ask: The loop never ends. Where do you look?
      answer: >-
        At the last messages. A repeated call means [an unhelpful tool result](lesson:tool-loop). A
        repeated answer means [a wrong exit test](lesson:tool-loop/mistake).
    - ask: Would you write the loop or use a prebuilt agent?
      answer: >-
        A prebuilt one while the standard loop is all I need, and my own graph once there are
        required steps around it. Older code uses `createReactAgent`, which is deprecated.
zh:
  question: 讲一下 ReAct Agent 的一轮对话是怎么跑的。工具由谁选，又由谁执行？
  spoken: 模型负责选，我的代码负责执行。先绑定工具，让模型看到名字、描述和参数结构。它的回复要么是答案，要么带着工具调用。有调用就由路由函数送到 ToolNode，执行之后为每个调用追加一条结果，用 id 对应。再沿一条边回到模型，模型把整个列表重读一遍。哪次回复不带调用，这一轮就结束了。
  deeper: |
    ReAct 指的是推理和行动交替进行，画成图就是[围绕消息列表的两个节点](lesson:tool-loop)。N 轮工具调用要走 2N + 1 步，调 N + 1 次模型，而且历史一次比一次长。

    从提出请求到真正执行之间，就是你加控制的地方：校验参数、请人审批、计算额度。`toolsCondition` 是这个位置上[现成的路由函数](lesson:tool-loop/errors)，但它只看有没有调用，不计数。
  points:
    - 模型只是请求调用工具。
    - 每个调用都有一条 id 相同的结果，之后再调一次模型。
    - 出口是不带调用的回复，另有额度兜底。
  wrong: “`bindTools` 之后模型就能执行函数了。”它只是把函数描述给模型。没有节点去执行，就什么也不会发生。
  followUps:
    - ask: 循环停不下来，你先看哪里？
      answer: 看最后几条消息。反复出现同一个调用，是[工具结果没说清楚](lesson:tool-loop)；反复出现同一个答案，是[退出条件写错了](lesson:tool-loop/mistake)。
    - ask: 你会自己写循环，还是用预置的 Agent？
      answer: 标准循环够用就用预置的，前后有必经的步骤就自己建图。老代码里常见的 `createReactAgent` 已经弃用了。
