kind: design
topic: retrieval
level: 2
shows:
  - run: 1
    path: write_query > by_keyword, by_vector > grade > write_query > by_keyword, by_vector > grade > write_draft > reply
  - run: 2
    visits: { write_query: 2, write_draft: 0, decline: 1 }
  - run: 2
    state: { source_ids: [] }
  - printed:
      - "staff, holiday: Leave is 25 days. [H1]"
      - "staff, bonus: I found no source for that."
      - "board, bonus: The bonus is 8%. [H2]"
en:
  question: >-
    Design an assistant that answers from a company handbook, with citations and access rules.
  task: |
    A fictional company has a keyword index and a vector index over its handbook. Some pages are for the board only. Staff often use different words from the handbook's. Every answer must cite a page that the reader may see, and declining is better than inventing an answer.

    Describe the state, the nodes, the ways a run can end, and how you would measure it.
  spoken: >-
    I would search both indexes in parallel, filtered by the reader's group, which comes from the
    login through the run's context. A join merges and grades the hits. If none is good, I rewrite
    the query once, then decline. Otherwise a model drafts from those pages alone, and code checks
    that every citation is one of them. The state holds page ids, and I measure retrieval separately
    from the answers.
  deeper: |
    In [the reference graph](question:handbook-assistant), "holiday" finds nothing, is rewritten as "leave" and is answered. A member of staff who asks about the bonus is declined, and a board member is answered. The restricted page never enters the first reader's state, so no prompt can draw it out.

    Each search has its own key, which the next round replaces. An appending list would keep rejected pages in front of the model. The grader here only merges; a real one would rank and apply a threshold.

    The citation test shows that a page was retrieved, not that it supports the sentence. That takes a second judgement, by a model or by people on a sample.
  points:
    - Searches both indexes in one step, and joins before grading.
    - Filters by permission in the search, with identity from the server.
    - Grades the evidence before drafting.
    - Rewrites the query within a budget.
    - Checks citations, and has an ending that declines.
    - Keeps ids in the state, and does not pile up rejected pages.
    - Measures retrieval and answers separately, with unanswerable questions too.
  wrong: >-
    "Retrieve everything, and tell the model not to reveal restricted pages." By then the text is in
    the prompt and the traces, and one clever question may bring it out.
  followUps:
    - ask: Can you stream the answer?
      answer: >-
        The draft's tokens would [reach the reader before the
        check](question:tokens-to-the-browser). Stream progress and then the checked answer, or
        accept having to retract one.
    - ask: What changes in a chat?
      answer: >-
        The query must be rewritten to stand alone, and `searches` must be [reset for each
        question](question:second-question).
zh:
  question: 设计一个根据公司手册回答问题的助手，要有引用，也要有权限控制。
  task: |
    一家虚构的公司给手册建了关键词索引和向量索引，其中一些页面只有董事会能看。员工提问的用词经常和手册不一样。每个回答都必须引用提问者有权查看的页面，宁可不答，也不能编。

    请说明状态、节点、运行有哪几种结局，以及怎么评估效果。
  spoken: 我会并行查两个索引，按提问者的用户组过滤，用户组来自登录信息，通过运行的 context 传入。汇合节点合并结果并打分。没有合格的就改写一次查询，再没有就拒答。有的话，模型只根据这些页面起草，再由代码检查每条引用都在其中。状态里只存页面 id，检索和回答分开评估。
  deeper: |
    在[参考图](question:handbook-assistant)里，“holiday”什么也没搜到，改写成“leave”后得到了回答。普通员工问奖金会被拒答，董事会成员则能得到答案。受限页面根本没有进入那位员工的状态，所以怎么套话也套不出来。

    两路检索各用一个字段，下一轮直接覆盖。如果用追加的列表，已经淘汰的页面会一直留在模型眼前。示例里的评估节点只做了合并，真实系统还要排序并设阈值。

    引用检查只能证明页面确实被检索到了，不能证明它支持那句话。后者需要再判断一次，可以交给模型，也可以人工抽查。
  points:
    - 在同一步查两个索引，汇合后再评估。
    - 在检索时按权限过滤，身份由服务端提供。
    - 先评估证据，再起草。
    - 在额度之内改写查询。
    - 检查引用，并且有拒答这条出路。
    - 状态里存 id，不堆积已淘汰的页面。
    - 检索和回答分开评估，测试集里也有无法回答的问题。
  wrong: “全部检索出来，再告诉模型不要泄露受限页面。”那时内容已经进了提示词和轨迹，提问者换个问法就可能问出来。
  followUps:
    - ask: 回答能流式输出吗？
      answer: 草稿的 token 会[赶在检查之前到达用户](question:tokens-to-the-browser)。要么只推送进度，检查完再给答案，要么接受事后撤回。
    - ask: 改成多轮对话要动哪里？
      answer: 查询要改写成不依赖上文的完整问题，`searches` 也要[每个问题清零一次](question:second-question)。
