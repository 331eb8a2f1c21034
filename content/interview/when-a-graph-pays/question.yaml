kind: explain
topic: graph-or-chain
level: 1
en:
  question: >-
    A colleague wants to rewrite a retrieve-then-answer chain as a graph. What would you ask first?
  spoken: >-
    I'd ask what it has to do that a straight line can't. Does it go back and search again when the
    evidence is weak? Does it wait for a person? Must it continue after a failure without repeating
    paid work? If every answer is no, I'd keep the chain, because a graph adds a schema and wiring
    for nothing. If a couple are yes, the graph earns its place, with explicit routes and state
    saved between steps.
  deeper: |
    [Two steps as a graph](lesson:first-graph) take far more code than two function calls, and give the same answer. A branch alone hardly changes that, and even a loop is easy to write by hand.

    The hard part to write by hand is stopping halfway and carrying on later. A graph has named steps and a declared state, so with a checkpointer it can [wait for an approval](lesson:interrupt) or [continue after a failure](lesson:checkpoints/recover) without redoing finished nodes. The price is a new way of thinking, in supersteps and reducers, which the whole team has to learn.
  points:
    - >-
      Starts from requirements: loops, branches, a person's decision, resuming.
    - Is willing to say that a chain or plain code is enough.
    - Names a cost of the graph as well as a benefit.
  wrong: >-
    "Chains can't branch, so anything with an `if` needs LangGraph." Plain code branches perfectly
    well. The stronger reason is a process that has to be paused, inspected and resumed.
  followUps:
    - ask: You add a loop that searches again. What must come with it?
      answer: >-
        A way out. I keep a count of attempts in the state and [give up honestly at a
        limit](lesson:evidence-loop). Otherwise the run ends in
        [`GraphRecursionError`](error:recursion-limit).
    - ask: How much work would you put in one node?
      answer: >-
        As much as I am willing to repeat. Progress is [saved between
        steps](myth:checkpoint-per-node), so a costly call or a side effect gets its own node, and
        cheap formatting does not.
zh:
  question: 同事想把一条“先检索再回答”的链改写成图，你会先问什么？
  spoken: 我会先问：有什么需求是一条直线做不到的？证据不够时要不要回头重查？要不要等人审批？失败以后要不要接着跑，而且不能重复花钱？如果都不需要，就继续用链，改成图只是白白多出 schema 和连线。如果占了两三条，图就值得上：路线写在明处，每步之间的状态也能存下来。
  deeper: |
    [把两个步骤写成图](lesson:first-graph)，代码比两次函数调用多得多，结果却一样。多一个分支改变不了这笔账，就算是循环，手写也不难。

    真正难手写的，是跑到一半停下、过后再继续。图的步骤有名字，状态有声明，配上 checkpointer 就能[等待审批](lesson:interrupt)，或者[失败后接着跑](lesson:checkpoints/recover)，已完成的节点不用重来。代价是整个团队都得学会用超步和 reducer 思考。
  points:
    - 从需求出发：循环、分支、人工决策、恢复执行。
    - 敢说“用链或普通代码就够了”。
    - 既讲图的好处，也讲它的成本。
  wrong: “链不能分支，所以只要有 `if` 就得上 LangGraph。”普通代码写分支毫无问题。更站得住的理由是，流程需要暂停、查看和恢复。
  followUps:
    - ask: 如果加了一个重新检索的循环，必须同时加上什么？
      answer: 出口。我会在状态里记下尝试次数，[到了上限就如实说查不到](lesson:evidence-loop)。否则运行会以 [`GraphRecursionError`](error:recursion-limit) 收场。
    - ask: 一个节点里放多少工作合适？
      answer: 看我愿意重做多少。进度是[在两步之间保存的](myth:checkpoint-per-node)，所以昂贵的调用、有副作用的操作各占一个节点，简单的格式处理就不必拆。
