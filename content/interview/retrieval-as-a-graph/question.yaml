kind: explain
topic: retrieval
level: 1
en:
  question: What does a graph add to plain retrieve-then-generate RAG?
  spoken: >-
    It adds decisions. Plain RAG answers from whatever the first search returned. In a graph I put a
    node after the search that judges the evidence, and route on its verdict: answer, search again
    with a different query, or say that I could not confirm it. A counter in the state bounds the
    loop. If one search is nearly always enough, I keep the straight pipeline, because it is faster
    and cheaper.
  deeper: |
    In [the evidence loop](lesson:evidence-loop), the first search finds a FAQ that leaves out an exception. The check rejects it, the query changes, and the second search finds the policy. A question that no policy covers ends as `exhausted`, which is different from a no.

    The named variants mostly differ in where the decision sits. Adaptive RAG routes before the search, corrective RAG grades what was found, and self-checking designs also grade the answer. In agentic RAG, the search is a tool in [a tool loop](lesson:tool-loop), so the model may also choose not to search.
  points:
    - Evidence is judged before it is used.
    - A retry changes the query or the source.
    - There is a budget, and an honest ending without an answer.
  wrong: >-
    "LangGraph makes retrieval more accurate." It has no say in chunking, embeddings or ranking. It
    lets you notice a poor result and do something about it.
  followUps:
    - ask: Why not use a retry policy for the second search?
      answer: >-
        A retry [repeats a node that threw](question:flaky-upload), with the same input. A poor result is
        not an error, and needs a different query.
    - ask: A retrieved page tells the agent to keep searching. What happens?
      answer: >-
        Nothing, if code holds the budget. The page is text under one key, and no node copies it to
        the limit.
zh:
  question: 相比“先检索再生成”的普通 RAG，用图多了什么？
  spoken: 多了判断。普通 RAG 第一次搜到什么就拿什么回答。用图的话，我会在检索后面加一个节点评估证据，再按结论路由：直接回答、换个查询再搜，或者如实说无法确认。循环次数由状态里的计数器限制。如果搜一次几乎总是够用，我就保留直线流程，又快又省。
  deeper: |
    在[证据循环](lesson:evidence-loop)里，第一次搜到的 FAQ 漏掉了一条例外。检查节点不认可，于是换了查询，第二次搜到了正式政策。没有政策可依的问题以 `exhausted` 结束，这和回答“不行”是两回事。

    各种有名字的变体，主要区别是判断放在哪里。Adaptive RAG 在检索前路由，Corrective RAG 给检索结果打分，带自检的方案还会检查答案。Agentic RAG 则把检索做成[工具循环](lesson:tool-loop)里的一个工具，模型也可能选择不搜。
  points:
    - 证据先评估再使用。
    - 再搜时要换查询或换来源。
    - 有额度，答不出来时如实收尾。
  wrong: “LangGraph 能让检索更准。”切块、向量和排序都不归它管。它只是让你能发现结果不好，并且有办法补救。
  followUps:
    - ask: 第二次检索为什么不用重试策略？
      answer: 重试是[把抛了异常的节点再执行一遍](question:flaky-upload)，输入不变。结果不好并不是异常，需要的是换一个查询。
    - ask: 搜到的网页里写着让 Agent 一直搜下去，会怎样？
      answer: 只要额度由代码掌握，就不会怎样。网页只是某个字段里的文本，没有节点会把它写到上限里。
