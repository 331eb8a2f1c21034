kind: explain
topic: loops
level: 1
lesson: evidence-loop
en:
  question: How do you implement branches and loops in LangGraph?
  spoken: >-
    Take a policy search. The state holds the question, evidence, source, attempt count and status.
    One node searches and counts, and another judges the evidence. A fixed edge joins them. Then a
    conditional edge branches: back to search if evidence is lacking and attempts remain, otherwise
    to END, with a sourced answer or a hand-over. That backward edge is the loop. The recursion
    limit is only a fuse, and I test all three endings: found, exhausted and over the limit.
  deeper: |
    There is no loop construct, only [a route to a node that has already run](lesson:evidence-loop). Each node returns just its own keys: `search` the count and the page, `check` the status and the answer. `check` tests the evidence before the budget, so a hit on the last attempt still counts.

    Something must change in each round. Widen the query or try another source, and return the new count: [a counter that is never written](lesson:evidence-loop/mistake) spins until `GraphRecursionError`. Running out of attempts means "not confirmed", which must never be reported as "the policy says no".

    Record each round's query, source and reason for the route, so that a wrong answer can be traced. Retrieved text is evidence only. It should have no way to change the budget.
  points:
    - >-
      Fixed edges for a set order, and a conditional edge for the branch and the way back.
    - The count and the status live in the state, and nodes write them.
    - >-
      Two normal exits, each with an honest answer. The recursion limit is not one of them.
    - Every ending is tested, and every round leaves its source and reason.
  wrong: >-
    "Point an edge back and let the recursion limit stop it." That [ends in an
    exception](error:recursion-limit), and the user gets no answer at all.
  followUps:
    - ask: If there is a recursion limit, why count attempts yourself?
      answer: >-
        The limit [counts steps and throws](lesson:two-limits). My counter counts searches, so the
        graph can reach `exhausted` normally and tell the user what to do next.
    - ask: Could the router update the count or the status itself?
      answer: >-
        No, [its assignments are dropped](lesson:conditional-edges/writing-router). Writing in
        `check` and only reading in the router also lets me verify each round's verdict apart from
        its route.
zh:
  question: 在 LangGraph 里，条件分支和循环是怎么实现的？
  spoken: >-
    拿查政策来说，状态里放问题、证据、来源、已查次数和处理结果。一个节点检索并计数，另一个节点判断证据，中间用普通边连起来。之后用条件边分叉：证据不够、次数还有，就回去再查；否则走到 END，要么给出带来源的回答，要么转人工。指回去的那条边就是循环。递归上限只当保险丝用。查到、查满、步数超限这三种结局我都会测。
  deeper: |
    LangGraph 没有专门的循环语法，循环就是[一条通向已执行节点的路](lesson:evidence-loop)。每个节点只返回自己负责的字段：`search` 写次数和页面，`check` 写结论和答复。`check` 先看证据再看次数，最后一次才查到也算数。

    每一轮都得有变化：放宽查询词或者换个来源，并且把新的次数返回。[计数没写回状态](lesson:evidence-loop/mistake)，循环就会一直转到 `GraphRecursionError`。次数用完只说明“没能确认”，不能说成“政策不允许”。

    每轮的查询词、来源和走向的理由都记下来，答错了才有处可查。检索回来的文字只是证据，不该有任何途径改动次数上限。
  points:
    - 固定顺序用普通边，分叉和回头用条件边。
    - 次数和结论放在状态里，由节点写入。
    - 正常出口有两个，各自如实答复；递归上限不算出口。
    - 每种结局都要测，每一轮都留下来源和理由。
  wrong: >-
    “连一条边指回去，到了递归上限自然会停。”那是[以异常收场](error:recursion-limit)，用户什么答复都拿不到。
  followUps:
    - ask: 已经有递归上限了，为什么还要自己计数？
      answer: >-
        递归上限[数的是步数，到了就抛异常](lesson:two-limits)。我数的是检索次数，这样图能正常走到 `exhausted`，并告诉用户接下来怎么办。
    - ask: 次数或结论能不能直接在路由函数里改？
      answer: >-
        不能，[在那里赋的值会被丢掉](lesson:conditional-edges/writing-router)。让 `check` 写、路由函数读，每轮的结论和走向也方便分开核对。
