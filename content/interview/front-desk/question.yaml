kind: predict
topic: multi-agent
level: 2
lesson: subgraphs
predict:
  form: choose
  ask: path
  wrong:
    - greet > front_desk > billing > send_invoice
    - greet > front_desk > close_ticket
    - greet > front_desk > billing > send_invoice > close_ticket
shows:
  - path: greet > front_desk > billing, close_ticket > send_invoice
en:
  question: >-
    The front desk, a subgraph, hands a ticket to billing. What runs in each step of the parent?
  spoken: >-
    First `greet`, then the whole front desk as one step. Its Command jumps to `billing` in the
    parent, but a jump only adds a destination. The fixed edge out of `front_desk` still fires, so
    `close_ticket` runs in the same step as `billing`, and `send_invoice` comes last. The ticket is
    closed before the customer has an invoice. I would remove that edge and choose both ways out in
    one place.
  deeper: |
    `Command.PARENT` makes the `goto` apply one level up, as if the `front_desk` node had returned it. The usual rule then holds: [a `goto` and an edge both fire](myth:goto-beats-edge).

    [The run](question:front-desk) raises no error. `close_ticket` has no way out, which ends only its own branch. With real agents in those two places, both would answer the customer at once.
  points:
    - The subgraph's run is one step of the parent.
    - A hand-off does not cancel a fixed edge.
    - One branch ending does not end the other.
  wrong: >-
    "`billing` runs in place of `close_ticket`, since the hand-off takes control away." Nothing is
    taken away. The next step holds every node that something has pointed at.
  followUps:
    - ask: How would you mend it?
      answer: >-
        Have the subgraph write a status, and put one conditional edge after it. The subgraph then
        needs none of the parent's node names.
    - ask: What if `graph` is left out of the Command?
      answer: >-
        The subgraph looks for `billing` among its own nodes, and [an unknown
        destination](myth:parent-as-goto) is ignored.
zh:
  question: 前台是一个子图，它把工单交接给 billing。父图每一步各执行哪些节点？
  spoken: 先是 `greet`，然后整个前台子图算一步。它的 Command 跳到父图的 `billing`，但跳转只是多加一个去向，`front_desk` 的固定边照样生效，所以 `close_ticket` 和 `billing` 在同一步执行，最后才是 `send_invoice`。客户还没拿到发票，工单就关了。我会删掉那条边，把两个出口放到一处决定。
  deeper: |
    `Command.PARENT` 让 `goto` 在上一层生效，相当于是 `front_desk` 这个节点返回的。接下来还是那条老规矩：[`goto` 和边都会生效](myth:goto-beats-edge)。

    [这次运行](question:front-desk)不会报错。`close_ticket` 没有出边，结束的只是它自己那条分支。如果这两个位置上是真正的 Agent，它们会同时回复客户。
  points:
    - 子图的整次运行是父图的一步。
    - 交接不会取消固定边。
    - 一条分支结束，不影响另一条。
  wrong: “控制权交出去了，所以执行的是 `billing`，不是 `close_ticket`。”并没有什么被拿走。凡是被指到的节点，下一步都会执行。
  followUps:
    - ask: 你会怎么修？
      answer: 让子图写一个状态字段，后面只接一条条件边。这样子图也不必知道父图的节点名。
    - ask: 如果 Command 里漏了 `graph` 呢？
      answer: 子图会在自己的节点里找 `billing`，而[不存在的去向](myth:parent-as-goto)会被直接忽略。
