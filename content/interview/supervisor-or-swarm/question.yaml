kind: explain
topic: multi-agent
level: 2
en:
  question: >-
    Supervisor or swarm: how does control move in each, and what goes wrong with each?
  spoken: >-
    A supervisor picks a specialist, gets control back and picks again. It suits a job with several
    parts, and its weakness is that every hop costs a call and passes through one prompt. In a
    swarm, the agent with the conversation hands it straight to a colleague with a Command. That
    suits chat, but I have to remember who is active between turns, and stop agents from passing a
    case round in circles.
  deeper: |
    [A supervisor](lesson:multi-agent) leaves by `Command`, and the specialists return by fixed edges. The list of allowed names, the budget and the fallback all sit in one node. When that node has too many choices, make each team a subgraph with a supervisor of its own.

    [A hand-off](lesson:multi-agent/hand-off) starts as a tool call. One `Command` records the call and its result, stores the active agent and goes there. The next message is a new run, so `START` must route on that stored name. Otherwise [the first agent answers again](lesson:multi-agent/mistake), with no error.
  points:
    - Who chooses the next agent in each design, and what that costs.
    - A swarm stores the active agent, and routes on it at the entrance.
    - Both need a budget and a way out to a person.
    - What context crosses is a separate choice.
  wrong: >-
    "A swarm is agents running in parallel." In the usual sense, one agent is active at a time. The
    word says who chooses the next one.
  followUps:
    - ask: The agent is a subgraph. How does it hand over?
      answer: >-
        With `graph: Command.PARENT`. [Only that Command's update gets
        out](lesson:subgraphs/escalate), so any messages that the colleague needs must be in it.
    - ask: Can a supervisor start two specialists at once?
      answer: >-
        Yes, with [a list in `goto`](question:claims-team). They run in one step, so a key that both
        write needs a reducer.
zh:
  question: Supervisor 和 swarm 的控制权各是怎么流转的？各自容易出什么问题？
  spoken: Supervisor（主管模式）是主管选一位专员，专员做完回到主管，再选下一位。它适合由几部分组成的任务，缺点是每一跳都多一次调用，而且全靠一份提示词。swarm 是当前的 Agent 用 Command 把对话直接交给同事。它适合聊天，但我得跨轮记住现在是谁在接待，还得防止几个 Agent 来回踢皮球。
  deeper: |
    [主管](lesson:multi-agent)用 `Command` 派活，专员沿固定边回来。可选名单、额度和兜底都集中在一个节点里。选项多到它挑不过来时，就把每个小组做成子图，各配一位主管。

    [交接](lesson:multi-agent/hand-off)从一次工具调用开始。一个 `Command` 同时记下调用和结果、保存当前 Agent，再跳过去。用户的下一条消息是一次新的运行，所以 `START` 必须按保存的名字路由，否则[又会是第一个 Agent 来回答](lesson:multi-agent/mistake)，而且不报错。
  points:
    - 两种设计里各由谁选下一个 Agent，代价是什么。
    - swarm 要保存当前 Agent，并在入口按它路由。
    - 两者都需要额度，以及转人工的出口。
    - 传多少上下文是另一个独立的选择。
  wrong: “swarm 就是多个 Agent 并行。”通常说的 swarm 同一时刻只有一个 Agent 在工作，这个词讲的是由谁来选下一个。
  followUps:
    - ask: 如果 Agent 是子图，怎么交接？
      answer: >-
        加上 `graph: Command.PARENT`。[只有这个 Command 的 update 能带出去](lesson:subgraphs/escalate)，同事需要的消息都得放在里面。
    - ask: 主管能同时启动两位专员吗？
      answer: 可以，[给 `goto` 传列表](question:claims-team)。它们在同一步执行，所以都要写的字段得有 reducer。
