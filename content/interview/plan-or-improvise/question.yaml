kind: explain
topic: self-review
level: 2
shows:
  - path: plan > execute > execute > plan > execute > execute
  - state: { done: [pick dates, book coach, book hotel], plans: 2 }
en:
  question: >-
    How do ReAct, plan-and-execute and reflection differ as graphs, and when would you use each?
  spoken: >-
    They are three loops that differ in what they decide. ReAct chooses one action at a time, which
    suits short tasks where each result changes the next move. Plan-and-execute writes a list of
    steps into the state, works through it and replans on failure, which suits long tasks.
    Reflection loops between a writer and a critic, and pays off when the critic has something real
    to check. Each needs a budget of its own.
  deeper: |
    None is a feature of the engine. [ReAct](lesson:tool-loop) loops on the last message, [a planner](question:plan-or-improvise) on a list, and [reflection](question:draft-and-critique) on a verdict. They also nest: a planner's executor is often a tool loop.

    In the planner, `todo` is replaced and `done` appends. When the train is full, the second plan leaves out what is done and books a coach. Doing one item in each step lets a checkpointer save between them, but every item then counts towards the recursion limit.

    A model that reviews its own work tends to share its own blind spots. Prefer a critic with outside evidence, such as tests, a schema or the sources.
  points:
    - What each loop keeps in the state, and what ends it.
    - A plan is data that can be shown, approved and revised.
    - A critic needs criteria, and its feedback must reach the writer.
    - Replanning and revision both have budgets.
  wrong: >-
    "The planner builds a new graph for each task." It need not. The graph stays fixed, and the plan
    is a value in its state.
  followUps:
    - ask: Some steps of the plan are independent. Can they run together?
      answer: >-
        Yes, with one `Send` for each and a reducer for the results. [They cost one step between
        them](myth:parallel-costs-limit).
    - ask: Would you replan after every step?
      answer: >-
        Only if results often change the plan. It costs a planning call each time, which gives away
        the saving over ReAct.
zh:
  question: ReAct、plan-and-execute 和 reflection 画成图有什么区别？各适合什么场景？
  spoken: 三者都是循环，区别在于每一圈决定什么。ReAct 一次只选一个动作，适合走一步看一步的短任务。plan-and-execute 先把步骤列表写进状态，逐项执行，失败了再重新规划，适合长任务。reflection 在写作和评审之间循环，评审手里有实在的依据时才划算。每一种都得有自己的额度。
  deeper: |
    它们都不是引擎的功能。[ReAct](lesson:tool-loop) 看最后一条消息决定是否继续，[规划器](question:plan-or-improvise)看的是列表，[reflection](question:draft-and-critique) 看的是评审结论。三者还能嵌套，规划器的执行节点往往就是一个工具循环。

    规划器里，`todo` 每次覆盖，`done` 不断追加。火车票没了，第二份计划就跳过已完成的事，改订大巴。每步只做一项，checkpointer 就能逐项保存，但每一项也都计入递归上限。

    让模型评审自己的产出，盲区往往是一样的。评审最好有外部依据，比如测试、schema 或原始资料。
  points:
    - 每种循环在状态里存什么，靠什么结束。
    - 计划是数据，可以展示、审批和修改。
    - 评审要有标准，意见要传回写作节点。
    - 重新规划和反复修改都要有额度。
  wrong: “规划器会为每个任务生成一张新图。”没有必要。图是固定的，计划只是状态里的一个值。
  followUps:
    - ask: 计划里有几步互不依赖，能一起执行吗？
      answer: 能，每项发一个 `Send`，结果用 reducer 合并。[它们合起来只算一步](myth:parallel-costs-limit)。
    - ask: 要不要每做完一步就重新规划？
      answer: 只有结果经常推翻计划时才值得。每次都多一次规划调用，相对 ReAct 省下的就又花出去了。
