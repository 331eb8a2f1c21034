kind: predict
topic: compiling
level: 2
predict:
  form: choose
  ask: outcome
  wrong: [UnreachableNodeError, GraphRecursionError, InvalidUpdateError]
shows:
  - path: outline > write
en:
  question: Someone forgot the edge from `write` to `review`. How does this program end?
  spoken: >-
    It finishes normally, after `outline` and `write`, and the essay is never reviewed. Compile only
    checks that each node has some edge into it. `review` and `revise` point at each other, so both
    pass, although no path from START leads to them. Their endless loop is never entered, so there
    is no recursion error either. And `write` needs no edge to END: with nothing due, the run is over.
  deeper: |
    The error's name, `UnreachableNodeError`, promises more than the check delivers. It catches [a node that nothing points to](error:unreachable-node), but it does not walk the graph from `START`, so [a loop cut off from the rest passes](question:review-pair). Python is looser still, and compiles even a lone orphan.

    A missing edge can therefore skip a whole stage in silence. A test that asserts which nodes ran would catch it, and so would a look at the drawn graph.
  points:
    - The check asks for an incoming edge, and not for a path from `START`.
    - A node with no outgoing edge ends the run quietly.
    - Tests the path, and does not rely on `compile()`.
  wrong: >-
    "`compile()` rejects any node that cannot be reached." These two cannot be reached, and it
    accepts them.
  followUps:
    - ask: Add the missing edge. What happens then?
      answer: >-
        The loop has no exit, so the run ends in [`GraphRecursionError`](error:recursion-limit). It
        needs a conditional edge that can leave.
    - ask: Would `compile()` notice a node that runs before the one whose result it needs?
      answer: >-
        No. It does not know which keys a node reads, so [a graph wired backwards
        runs](lesson:edges-and-compile/backwards) and gives a wrong answer.
zh:
  question: 有人漏写了从 `write` 到 `review` 的边，这个程序会怎样结束？
  spoken: 执行完 `outline` 和 `write` 就正常结束，文章根本没被审阅。编译只检查每个节点有没有入边。`review` 和 `revise` 互相指着对方，所以都能过关，尽管从 START 走不到它们。这个死循环从没被进入，也就不会触发递归上限。`write` 也不需要连到 END，没有待执行的节点，运行自然就结束了。
  deeper: |
    `UnreachableNodeError` 这个名字比实际的检查要严。它能发现[没有任何边指向的节点](error:unreachable-node)，却不会从 `START` 遍历整张图，所以[与主流程断开的环能通过](question:review-pair)。Python 更宽松，单个孤立节点也能编译。

    于是漏一条边，就可能悄悄跳过整个阶段。写个测试断言执行了哪些节点，或者把图画出来看一眼，都能发现。
  points:
    - 检查的是有没有入边，而不是从 `START` 能不能走到。
    - 节点没有出边，运行就悄悄结束。
    - 靠测试验证路径，不指望 `compile()`。
  wrong: “走不到的节点，`compile()` 都会拒绝。”这两个节点就走不到，它却放行了。
  followUps:
    - ask: 把漏掉的边补上，又会怎样？
      answer: 循环没有出口，运行会以 [`GraphRecursionError`](error:recursion-limit) 结束。还得加一条能跳出去的条件边。
    - ask: 某个节点排在了它依赖的节点前面，`compile()` 能发现吗？
      answer: 不能。它不知道节点会读哪些字段，所以[连反了的图照样能跑](lesson:edges-and-compile/backwards)，只是结果不对。
