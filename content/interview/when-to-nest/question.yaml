kind: explain
topic: subgraphs
level: 1
en:
  question: What is a subgraph, and when would you use one in place of a plain node?
  spoken: >-
    A subgraph is a compiled graph used as a node of another. I use one when a piece of work has its
    own branches, loops or pauses, and I want to reuse it, test it alone or keep its working keys
    out of the parent. If the key names match, I add it directly. If not, I call it from a wrapper
    node. For a few lines of straight code, a function is enough.
  deeper: |
    To the parent, [a subgraph's whole run is one step](lesson:subgraphs), and its `END` ends only that inner run. Added directly, it shares the keys that both schemas declare, and the rest stay on their own side.

    Its update is its whole final state, so [a shared append key doubles](lesson:subgraphs/mistake). A wrapper that maps input and output avoids that, and makes the contract visible. It is the better default when another team owns the subgraph.
  points:
    - A compiled graph is a node, and takes one step of the parent.
    - >-
      Two ways to attach it: shared keys, or a wrapper.
    - >-
      A reason for it: reuse, private state or testing alone.
  wrong: >-
    "A subgraph sees all of its parent's state." It gets only the keys that it declares, matched by
    name.
  followUps:
    - ask: What does it give you that one big function does not?
      answer: >-
        Steps of its own. After a pause, [its finished nodes are not run
        again](question:pause-in-a-subgraph), while a function restarts from the top.
    - ask: Is each `Send` a subgraph?
      answer: No. [It is one ordinary task](myth:send-makes-subgraphs) with its own input.
zh:
  question: 什么是子图？什么时候该用子图，而不是普通节点？
  spoken: 子图就是把一张编译好的图当作另一张图的节点。一段工作有自己的分支、循环或暂停，而我又想复用它、单独测它，或者不想让它的中间字段混进父图，就会做成子图。字段名对得上就直接加进去，对不上就用一个包装节点去调用。如果只是几行顺序执行的代码，写个函数就够了。
  deeper: |
    在父图看来，[子图的整次运行只是一步](lesson:subgraphs)，子图的 `END` 也只结束里面那次运行。直接添加时，两边都声明的字段是共享的，其余各归各。

    子图交回的更新是它完整的最终状态，所以[共享的追加字段会重复](lesson:subgraphs/mistake)。用包装节点转换输入输出就没有这个问题，接口也一目了然。子图归别的团队维护时，最好默认这样做。
  points:
    - 编译好的图可以当节点，只占父图的一步。
    - 两种接法：共享字段，或者包装节点。
    - 说得出用它的理由：复用、私有状态或单独测试。
  wrong: “子图能看到父图的全部状态。”它只拿得到自己声明过的字段，按名字匹配。
  followUps:
    - ask: 比起写一个大函数，它多了什么？
      answer: 它有自己的步。暂停后恢复时，[已经完成的节点不会重跑](question:pause-in-a-subgraph)，而函数得从头再来。
    - ask: 每个 `Send` 都是一个子图吗？
      answer: 不是。[它只是一个普通任务](myth:send-makes-subgraphs)，带着自己的输入。
