kind: explain
topic: testing
level: 2
en:
  question: How do you test a graph when the model never gives the same answer twice?
  spoken: >-
    I separate my logic from the model's judgement. Nodes and routers are functions, so they get
    unit tests. Whole runs get a scripted model and a fresh in-memory checkpointer, and I assert on
    the path and the state. I script bad replies too, such as an unknown tool or endless calls. All
    that is deterministic and runs on every commit. The real model is scored separately, on a set of
    real requests.
  deeper: |
    [Build the graph in a function](lesson:test-and-ship) that takes the model and the checkpointer. A test can then stream `updates`, collect the node names, see the pause and answer it. Whole runs find what unit tests cannot: a wrong reducer, a missing edge, a key that never crosses into a subgraph.

    Some faults need more than one run. [A hand-off that is forgotten](lesson:multi-agent/mistake) shows only on the second message, and [a renamed node](lesson:test-and-ship/mistake) only on a thread that the old version paused.

    Evaluation is a rate, not a pass or a fail. Run each case several times, check facts and tool calls in code where you can, and compare with the last release.
  points:
    - The model and the checkpointer are passed in.
    - Unit tests for nodes, path tests for whole runs.
    - Failures, refusals and second turns are covered.
    - Model quality is evaluated apart from the tests.
  wrong: >-
    "Set the temperature to zero and compare the text." Replies can still vary, a harmless rewording
    fails the test, and the error paths are never reached.
  followUps:
    - ask: How do you test a node that calls `interrupt`?
      answer: >-
        In a graph with a checkpointer, since [it throws outside a
        run](error:interrupt-outside-graph). Check the payload, then resume with a yes and, on
        another thread, a no.
    - ask: Would you let a model grade the answers?
      answer: >-
        For qualities that code cannot check, yes, with a written rubric. First I compare its grades
        with people's on a sample.
zh:
  question: 模型每次的回答都不一样，图该怎么测？
  spoken: 我会把自己的逻辑和模型的判断分开测。节点和路由函数都是函数，直接写单元测试。整图测试用脚本化的模型和全新的内存 checkpointer，断言路径和状态。坏的回复也要编进去，比如调用不存在的工具、没完没了地调用。这些都是确定性的，每次提交都跑。真实模型另外用一批真实请求来打分。
  deeper: |
    [把建图写成一个函数](lesson:test-and-ship)，模型和 checkpointer 由参数传入。测试就可以流式读取 `updates`，收集节点名，看到暂停再作答。整图测试能发现单元测试发现不了的问题：reducer 写错、少了一条边、字段没传进子图。

    有些毛病跑一次是看不出来的。[交接被遗忘](lesson:multi-agent/mistake)要到第二条消息才暴露，[节点改名](lesson:test-and-ship/mistake)只影响旧版本暂停的线程。

    评估得到的是比例，不是过或不过。每个用例多跑几次，事实和工具调用尽量用代码核对，再和上一个版本比较。
  points:
    - 模型和 checkpointer 从外部传入。
    - 节点做单元测试，整图做路径测试。
    - 覆盖失败、拒绝和第二轮对话。
    - 模型质量的评估与测试分开。
  wrong: “把 temperature 设成 0，然后比对文本。”回复仍然可能变化，无关紧要的措辞改动也会让测试失败，而出错的路径一次都走不到。
  followUps:
    - ask: 调用了 `interrupt` 的节点怎么测？
      answer: 放进带 checkpointer 的图里测，因为[它在运行之外会抛错](error:interrupt-outside-graph)。先检查载荷，再用“同意”恢复，另开一个线程测“拒绝”。
    - ask: 你会让模型给答案打分吗？
      answer: 会，用在代码查不了的方面，前提是有成文的评分标准。我会先抽样，把它的打分和人工的对一对。
