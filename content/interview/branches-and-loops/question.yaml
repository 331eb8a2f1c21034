kind: explain
topic: loops
level: 1
lesson: evidence-loop
en:
  question: How do you implement branches and loops in LangGraph?
  spoken: >-
    Both are conditional edges. A branch is a router choosing between nodes, and a loop is a branch with one choice that points backwards. Most of the work is the way out. In a policy search, one node fetches and counts, another writes a verdict, and the router goes round only on retry. A hit ends with an answer, and running out of attempts with a hand-over. Reaching the recursion limit would mean a bug, so each of those three endings gets a test.
  deeper: |
    There is no loop construct, only [a route to a node that has already run](lesson:evidence-loop). In that policy search, each node returns just its own keys: `search` the count and the page, `check` the status and the answer. `check` tests the evidence before the budget, so a hit on the last attempt still counts.

    Something must change in each round. Widen the query or try another source, and return the new count: [a counter that is never written](lesson:evidence-loop/mistake) spins until `GraphRecursionError`. Running out of attempts means "not confirmed", which must never be reported as "the policy says no".

    Record each round's query, source and reason for the route, so that a wrong answer can be traced. Retrieved text is evidence only. It should have no way to change the budget.
  points:
    - >-
      One conditional edge gives both the branch and the way back. The other edges are fixed.
    - The count and the status live in the state, and nodes write them.
    - >-
      Two normal exits, each with an honest answer. The recursion limit is not one of them.
    - Every ending is tested, and every round leaves its source and reason.
  wrong: >-
    "Point an edge back and let the recursion limit stop it." That [ends in an
    exception](error:recursion-limit), and the user gets no answer at all.
  followUps:
    - ask: A colleague deletes your counter, since the engine has a limit anyway. What changes?
      answer: >-
        An unanswerable question becomes a crash. `exhausted` is never written, so the customer gets [an exception in place of a hand-over](error:recursion-limit). The rule is lost too: that limit [goes by steps](lesson:two-limits), so one more node in the loop means fewer searches.
    - ask: To save a node, you move the counting into the router. Does it work?
      answer: >-
        The count never moves, because [a router's assignments are dropped](lesson:conditional-edges/writing-router). Leave the writing to nodes. Then a wrong turn is easy to place: either the snapshot has the wrong verdict, or the router misread a right one.
zh:
  question: 在 LangGraph 里，条件分支和循环是怎么实现的？
  spoken: >-
    两者靠的都是条件边。分支是路由函数在几个节点里挑一个，其中有一个选项往回指，就成了循环。真正要花心思的是出口。比如查政策，一个节点检索并计数，一个节点下结论，只有结论是“再试”才绕回去。查到了就作答，次数用完就交给人。撞上递归上限则说明有 bug，所以这三种结局各配一个测试。
  deeper: |
    LangGraph 没有专门的循环语法，循环就是[一条通向已执行节点的路](lesson:evidence-loop)。在这个查政策的例子里，每个节点只返回自己负责的字段：`search` 写次数和页面，`check` 写结论和答复。`check` 先看证据再看次数，最后一次才查到也算数。

    每一轮都得有变化：放宽查询词或者换个来源，并且把新的次数返回。[计数没写回状态](lesson:evidence-loop/mistake)，循环就会一直转到 `GraphRecursionError`。次数用完只说明“没能确认”，不能说成“政策不允许”。

    每轮的查询词、来源和走向的理由都记下来，答错了才有处可查。检索回来的文字只是证据，不该有任何途径改动次数上限。
  points:
    - 分支和回头靠的是同一条条件边，其余都是固定边。
    - 次数和结论放在状态里，由节点写入。
    - 正常出口有两个，各自如实答复；递归上限不算出口。
    - 每种结局都要测，每一轮都留下来源和理由。
  wrong: >-
    “连一条边指回去，到了递归上限自然会停。”那是[以异常收场](error:recursion-limit)，用户什么答复都拿不到。
  followUps:
    - ask: 同事觉得引擎反正有上限，把你的计数器删了，会有什么后果？
      answer: >-
        查不到答案的问题会直接报错。没有人再写 `exhausted`，客户等来的[不是转人工，而是异常](error:recursion-limit)。业务规则也丢了：那个上限[按步来算](lesson:two-limits)，循环里多加一个节点，能检索的次数就变少。
    - ask: 为了省一个节点，把计数挪进路由函数，行得通吗？
      answer: >-
        次数会一直不动，因为[路由函数里的赋值会被丢掉](lesson:conditional-edges/writing-router)。写状态的事留给节点，走错了路也好定位：要么快照里的结论就不对，要么结论对、路由函数读错了。
