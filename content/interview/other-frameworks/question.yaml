kind: explain
topic: frameworks
level: 1
en:
  question: Why choose LangGraph over CrewAI, AutoGen or a loop that you write yourself?
  spoken: >-
    They start from different ideas. CrewAI is best known for roles and tasks, and AutoGen for
    agents in conversation. LangGraph starts lower, with state and explicit control flow, saved step
    by step. I choose it when some steps must always happen, or when a run has to wait for a person
    or survive a failure. It costs more code and more concepts. For one model with a few tools, a
    plain loop is fine.
  deeper: |
    Other frameworks change quickly, and several have added workflows and saved state, so treat those descriptions as starting points. Compare on your own hardest case. Can it force a step, pause for days, resume after a failure, and show you the exact prompt?

    For LangGraph you can point to runs: [code that overrules a model](question:claims-team), [resuming without repeating finished work](lesson:checkpoints/recover), and [forking from an earlier state](lesson:time-travel).

    Name its costs too. You must understand reducers and supersteps, and some mistakes are silent, such as [a join that runs twice](finding:join-ran-twice).
  points:
    - Compares by control, state and recovery.
    - Ties the choice to a requirement.
    - Admits the cost, and knows when to use something simpler.
  wrong: >-
    "LangGraph is the only one that can do loops or multiple agents." A `while` loop can do both.
    What you get is a loop whose state can be saved, inspected and resumed.
  followUps:
    - ask: How does it compare with a workflow engine such as Temporal?
      answer: >-
        Such an engine also schedules work and restarts it when a worker dies. The LangGraph library
        saves progress, but [something of yours must resume it](question:twenty-minute-report).
    - ask: Must you draw a graph to get checkpoints?
      answer: >-
        No. [The functional API](lesson:functional-api) gives ordinary code saved tasks and
        interrupts.
zh:
  question: 为什么选 LangGraph，而不是 CrewAI、AutoGen，或者自己写个循环？
  spoken: 它们的出发点不同。CrewAI 以角色和任务见长，AutoGen 以 Agent 之间的对话见长。LangGraph 更底层，从状态和显式的控制流出发，并且逐步保存。如果有些步骤必须执行，或者运行要等人、要在失败后接着跑，我就选它。代价是代码更多、概念更多。只有一个模型加几个工具的话，自己写个循环就够了。
  deeper: |
    别的框架变化很快，好几个也加上了工作流和状态保存，所以上面的说法只能当作起点。最好拿自己最难的场景去比：能不能强制执行某一步？能不能暂停好几天？失败后能不能恢复？能不能看到实际发出的提示词？

    LangGraph 这边可以拿实际运行来说话：[用代码否决模型的决定](question:claims-team)、[恢复时不重做已完成的工作](lesson:checkpoints/recover)、[从早先的状态分叉](lesson:time-travel)。

    代价也要讲。你得弄懂 reducer 和超步，而且有些错误不声不响，比如[汇合节点执行了两次](finding:join-ran-twice)。
  points:
    - 从控制力、状态和故障恢复来比较。
    - 把选择落到具体需求上。
    - 承认代价，知道什么时候该用更简单的方案。
  wrong: “只有 LangGraph 能做循环和多 Agent。”一个 `while` 循环两样都能做。LangGraph 给你的，是状态可以保存、查看和恢复的循环。
  followUps:
    - ask: 和 Temporal 这类工作流引擎比呢？
      answer: 那类引擎还负责调度，worker 挂了会重新拉起任务。LangGraph 这个库会保存进度，但[恢复得由你来发起](question:twenty-minute-report)。
    - ask: 想用检查点就必须画图吗？
      answer: 不必。[函数式 API](lesson:functional-api) 让普通代码也能保存任务结果、使用中断。
