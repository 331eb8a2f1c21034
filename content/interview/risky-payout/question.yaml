kind: predict
topic: command
level: 2
predict:
  form: choose
  ask: next
  node: assess
  wrong: [hold, audit, "hold, pay"]
shows:
  - path: assess > audit, hold
en:
  question: >-
    A node returns a Command and also has a conditional edge. What runs in the step after `assess`?
  spoken: >-
    `hold` and `audit`, together. The Command's `goto` schedules `hold`, but it does not switch off the
    node's edges, so the router is still called. And the router sees the Command's update, just as
    it would see an ordinary one. `risk` has gone from low to high by then, so it picks `audit` rather
    than `pay`. LangGraph runs every destination it has collected in the next step.
  deeper: |
    [Two things are being tested](question:risky-payout): whether a `goto` replaces the edges, and whether its `update` is applied before the router runs. The edges still fire, and the update comes first. Python does the same.

    This wiring usually comes from a half-finished move from routers to Commands. It is dangerous because the node reads as if it had the last word. Drop the `update` here, and the payout is held and paid at once. Give each node one way of choosing, and if it needs two destinations, name both in the `goto`.
  points:
    - A `goto` is added to what the edges choose.
    - The router sees the Command's update.
    - Both destinations share the next step.
  wrong: >-
    "Only `hold`, because Command takes priority." There is no priority, [over a fixed
    edge](myth:goto-beats-edge) or a conditional one.
  followUps:
    - ask: >-
        Would `goto: END` keep the router's choice from running?
      answer: >-
        No. [END stops nothing else](myth:end-stops-graph). It only adds no node of its own.
    - ask: >-
        What if the node returned `{ risk, next: new Command(...) }`?
      answer: >-
        `next` is not a state key, so [it is dropped, and the jump with it](myth:dict-plus-command).
        Return the Command itself, with the writes in `update`.
zh:
  question: 节点返回了 Command，同时又有一条条件边。`assess` 的下一步执行什么？
  spoken: >-
    `hold` 和 `audit` 一起执行。Command 的 `goto` 安排了 `hold`，但不会让节点的出边失效，路由函数照样会被调用。而且和普通更新一样，它看得到 Command 里的更新。这时风险已经从 low 变成 high，所以它选的是 `audit`，不是 `pay`。LangGraph 把收集到的去向全部放到下一步执行。
  deeper: |
    [这里考两点](question:risky-payout)：`goto` 会不会取代边，`update` 是不是在路由之前生效。答案是不会取代，会先生效。Python 也一样。

    这种连法多半是从路由函数改成 Command 时只改了一半。危险在于，光看节点代码会以为它说了算。这里只要去掉 `update`，这笔款就会一边冻结一边支付。每个节点只用一种方式决定去向，真要去两个地方，就都写进 `goto`。
  points:
    - >-
      `goto` 是加在边的去向之上的。
    - 路由函数看得到 Command 的更新。
    - 两个去向在下一步同时执行。
  wrong: >-
    “只有 `hold`，Command 优先。”不存在优先级，[对固定边](myth:goto-beats-edge)和条件边都是如此。
  followUps:
    - ask: >-
        写 `goto: END` 能拦住路由函数选的节点吗？
      answer: >-
        不能。[END 不会停掉别的东西](myth:end-stops-graph)，只是自己不添节点。
    - ask: >-
        如果节点返回的是 `{ risk, next: new Command(...) }` 呢？
      answer: >-
        `next` 不是状态里的字段，[会连同跳转一起被丢掉](myth:dict-plus-command)。应该直接返回 Command，把要写的内容放进 `update`。
