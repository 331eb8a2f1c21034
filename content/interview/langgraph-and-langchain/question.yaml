kind: explain
topic: langchain
level: 1
shows:
  - printed: ["true", "3 words"]
en:
  question: How does LangGraph relate to LangChain? Does one replace the other?
  spoken: >-
    They are different layers. LangChain gives me parts: a common interface to models, messages,
    tools and a ready-made agent. LangGraph runs the process: it holds the state, decides which step
    is next, and can save a run and resume it. I often call LangChain parts inside my nodes, but I
    don't have to, because a node is only a function. So neither replaces the other, and most
    projects use some of both.
  deeper: |
    A graph can be [all plain functions](question:langgraph-and-langchain), with no model in sight. When you do want one, a node [calls it and returns the reply](lesson:messages), as it would call any other service. A provider's own SDK can go in the same place.

    The two share a base package, `@langchain/core`. That is why a compiled graph [is a Runnable](question:langgraph-and-langchain), LangChain's common interface, and can be piped into other code. It also runs the other way: LangChain's ready-made agent is itself built on LangGraph.
  points:
    - LangChain supplies components, and LangGraph supplies state and control flow.
    - A node is any function, so LangChain's models and tools are optional.
    - Says when to leave the ready-made agent for a graph of one's own.
  wrong: >-
    "LangGraph is the new version of LangChain." They do different jobs. LangGraph has no model
    integrations of its own, and decides only what runs when.
  followUps:
    - ask: When would you stop using the ready-made agent and write the graph yourself?
      answer: >-
        When the process has rules that I don't want to leave to the model, such as a check that
        must always run or a fixed order of stages. The agent's core is [a small loop between a
        model and its tools](lesson:tool-loop), so it is not much to rewrite.
    - ask: Can you use LangGraph with no LangChain at all?
      answer: >-
        In your own code, yes: [the first lesson's graph](lesson:first-graph) imports only LangGraph and zod. You
        still install `@langchain/core`, which LangGraph depends on, but not the `langchain`
        package.
zh:
  question: LangGraph 和 LangChain 是什么关系？是谁取代了谁吗？
  spoken: 两者不在同一层。LangChain 提供组件：统一的模型接口、消息、工具，还有现成的 Agent。LangGraph 负责把流程跑起来：保存状态，决定下一步执行谁，还能中途存档、之后恢复。我经常在节点里调用 LangChain 的组件，但这不是必须的，节点说到底只是个函数。所以谈不上谁取代谁，多数项目是搭配着用。
  deeper: |
    一张图可以[全由普通函数组成](question:langgraph-and-langchain)，完全不碰模型。需要模型时，就在节点里[调用它并返回回复](lesson:messages)，和调用别的服务没有两样。换成模型厂商自己的 SDK 也行。

    两者共用基础包 `@langchain/core`，所以编译后的图[本身就是 Runnable](question:langgraph-and-langchain)，也就是 LangChain 的通用接口，可以用 `pipe` 接到别的代码上。反过来，LangChain 现成的 Agent 底层也是 LangGraph。
  points:
    - LangChain 提供组件，LangGraph 提供状态和控制流。
    - 节点可以是任意函数，LangChain 的模型和工具用不用都行。
    - 说得出什么时候该放下现成的 Agent，自己写图。
  wrong: “LangGraph 是 LangChain 的升级版。”两者分工不同。LangGraph 自己不对接任何模型，只管什么时候执行什么。
  followUps:
    - ask: 什么时候你会不用现成的 Agent，改成自己写图？
      answer: 流程里有些规矩不想交给模型决定的时候，比如某项检查必须执行，或者几个阶段的顺序不能变。Agent 的核心只是[模型和工具之间的一个小循环](lesson:tool-loop)，自己写并不费事。
    - ask: 能不能完全不用 LangChain，只用 LangGraph？
      answer: 自己的代码里可以，[第一课的图](lesson:first-graph)就只导入了 LangGraph 和 zod。不过 `@langchain/core` 还是要装，LangGraph 依赖它；`langchain` 这个包则不需要。
