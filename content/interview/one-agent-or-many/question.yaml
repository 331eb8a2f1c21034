kind: explain
topic: multi-agent
level: 1
en:
  question: What is a multi-agent system in LangGraph, and when is one agent not enough?
  spoken: >-
    It is an ordinary graph in which several nodes each have their own prompt and tools. There is no
    special agent type. I start with one agent, and split it when it keeps picking the wrong tool,
    when its instructions pull against each other, or when some tools must be kept away from some
    work. Each split costs model calls and loses context, so I want a measured reason for it.
  deeper: |
    A specialist is usually [a tool loop wrapped in a node](lesson:multi-agent). The wrapper decides what goes in and what comes out, so the specialist's tool calls need never reach another agent's prompt. That separation of context is the main gain.

    The second gain is permission. A `ToolNode` runs only the tools that it was given, and answers [any other name with an error](lesson:tool-loop/errors). An agent with no refund tool cannot refund, though it can still mislead one that has.

    The price is calls. In the lesson's team, two specialists and a supervisor make seven model calls for a job that needs two tools. If the order of work is known in advance, fixed edges do it without a supervisor.
  points:
    - An agent is a node or subgraph with its own prompt and tools.
    - >-
      A concrete reason to split: tool choice, context or permissions.
    - The cost in calls, delay and lost detail.
  wrong: >-
    "More agents give better answers, so I make one for each role." A job title in a prompt adds no
    ability, and each boundary is a place to lose information.
  followUps:
    - ask: How do the agents talk to each other?
      answer: >-
        Through the state. They either [share one message list](lesson:multi-agent/hand-off), or
        each writes a short report that the others read.
    - ask: How would you know that the split helped?
      answer: >-
        Run the same set of real requests through both versions, and compare correct results, tokens
        and time.
zh:
  question: LangGraph 里的多 Agent 系统是什么？什么时候一个 Agent 不够用？
  spoken: 它就是一张普通的图，只不过好几个节点各有自己的提示词和工具，并没有专门的 Agent 类型。我会先从一个 Agent 做起，等它老是选错工具、指令互相打架，或者某些工具必须和某些工作隔开时再拆。每拆一次都要多调模型、多丢上下文，所以得先有数据说明值得拆。
  deeper: |
    一位专员通常是[包在节点里的工具循环](lesson:multi-agent)。传什么进去、拿什么出来，都由外面这层包装决定，专员的工具调用不必出现在别人的提示词里。上下文隔离是拆分最主要的好处。

    第二个好处是权限。`ToolNode` 只执行交给它的工具，[别的名字一律返回错误](lesson:tool-loop/errors)。没有退款工具的 Agent 退不了款，不过它仍然可能误导有这个工具的同事。

    代价是调用次数。课程里的团队有两位专员和一位主管，一件只需要两个工具的事，调了七次模型。如果工作顺序事先就知道，用固定边就行，不需要主管。
  points:
    - Agent 就是有自己的提示词和工具的节点或子图。
    - 说得出具体的拆分理由：工具选择、上下文或权限。
    - 知道代价：调用更多、延迟更高、细节会丢。
  wrong: “Agent 越多效果越好，所以每个角色建一个。”在提示词里写个头衔不会增加能力，而每多一道边界，就多一处丢信息的地方。
  followUps:
    - ask: Agent 之间怎么通信？
      answer: 通过状态。要么[共用一份消息列表](lesson:multi-agent/hand-off)，要么各写一份简短的汇报给别人读。
    - ask: 怎么证明拆了之后更好？
      answer: 拿同一批真实请求分别跑两个版本，比较正确率、token 用量和耗时。
