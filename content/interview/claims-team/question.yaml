kind: design
topic: multi-agent
level: 3
shows:
  - run: 1
    path: supervisor > cover, damage > supervisor > fraud > supervisor > decide > pay
  - run: 2
    outcome: paused
  - run: 2
    visits: { fraud: 1, adjuster: 1, pay: 0 }
  - run: 3
    path: adjuster
  - run: 3
    state: { status: declined }
en:
  question: Design a team of agents that assesses insurance claims and may pay them.
  task: |
    A fictional insurer has three specialists: policy cover, damage and fraud. A claim is free text from the customer, plus an amount. Clean claims up to 1,000 are paid automatically. All others go to an adjuster, who may take days. No claim may be paid automatically without a fraud check, and an auditor must be able to see why each was paid.

    Describe the state, who chooses what runs, and what happens when a model is wrong.
  spoken: >-
    I would use a supervisor, since this is a job with parts and needs one place to audit. It starts
    independent specialists together, and each writes a short report under its own name. The models
    only advise. Code insists on the fraud check, applies the limit and sends anything doubtful to
    an interrupt for the adjuster. One plain node pays, with the claim id as its idempotency key,
    and no agent has a payment tool.
  deeper: |
    In [the reference graph](question:claims-team), the lead model starts `cover` and `damage` in one step and then says that it is done. Code sends the claim to `fraud` anyway. The first claim is paid; the second raises a doubt, pauses and is declined. Only `decide` and `adjuster` lead to `pay`, which here just writes a status.

    The customer's text reaches every specialist, so assume that it can sway any report. That is why the amount and the limit are separate from the text, and why the worst automatic mistake costs 1,000.

    Say when you would drop the supervisor. If every claim needs all three checks once, three fixed edges and a join are cheaper. The supervisor is worth its model calls when one report can prompt another question.
  points:
    - Chooses between supervisor, hand-offs and fixed edges, with a reason.
    - Gives each specialist its own context and read-only tools.
    - Runs independent specialists together, and merges reports with a reducer.
    - Checks the model's picks, and has a budget that ends at a person.
    - Enforces the fraud check and the limit in code.
    - Pauses for the adjuster on a durable checkpointer, one thread to a claim.
    - Pays from one node, with an idempotency key.
    - Keeps the reports and the decision for the auditor.
  wrong: >-
    "The supervisor's prompt tells it always to check for fraud." A prompt makes that likely. The
    requirement says always, so it belongs in the graph.
  followUps:
    - ask: Two specialists disagree. Who wins?
      answer: >-
        A rule decided beforehand. Here any doubt goes to the adjuster, who sees all the reports.
    - ask: Why not let the specialists share one message list?
      answer: >-
        Each would pay to read the others' tool calls, and be swayed by their conclusions. Separate
        reports are also easier to audit.
zh:
  question: 设计一个审核保险理赔、并且可以付款的 Agent 团队。
  task: |
    一家虚构的保险公司有三位专员，分别看保障范围、损失和欺诈。一份理赔包含客户写的一段文字和一个金额。没有疑点且不超过 1,000 的自动赔付，其余交给理赔员，可能要等好几天。没做欺诈检查的一律不能自动赔付，审计人员还要能查到每一笔为什么赔。

    请说明状态怎么设计、由谁决定执行什么，以及模型出错时会怎样。
  spoken: 我会用主管模式，因为这是一件由几部分组成的任务，而且需要一个集中审计的地方。主管让互不依赖的专员同时开工，各自在自己名下写一份简短汇报。模型只提建议：欺诈检查由代码保证，限额由代码判断，有疑点就中断等理赔员。付款只由一个普通节点完成，用理赔单号做幂等键，任何 Agent 都没有付款工具。
  deeper: |
    在[参考图](question:claims-team)里，主管的模型让 `cover` 和 `damage` 在同一步执行，然后就说做完了，代码仍然把理赔送去了 `fraud`。第一笔赔付了；第二笔有疑点，暂停之后被拒。能通向 `pay` 的只有 `decide` 和 `adjuster`，示例里的 `pay` 只写一个状态。

    客户写的文字每位专员都会读到，所以要假定它能左右任何一份汇报。正因如此，金额和限额要和文字分开存放，自动赔错一笔最多损失 1,000。

    还要说清什么时候不用主管。如果每笔理赔都是三项各查一次，三条固定边加一次汇合更省。只有当某份汇报可能引出新问题时，主管的调用才花得值。
  points:
    - 在主管、交接和固定边之间做出选择，并给出理由。
    - 每位专员有独立的上下文，工具只读。
    - 互不依赖的专员并行，汇报用 reducer 合并。
    - 校验模型的选择，设额度，用完转人工。
    - 欺诈检查和限额由代码强制执行。
    - 等理赔员时用持久化的 checkpointer，一笔理赔一个线程。
    - 只有一个节点付款，并带幂等键。
    - 保留各份汇报和最终决定，供审计查阅。
  wrong: “在主管的提示词里写明必须查欺诈。”提示词只能做到大概率，需求说的是必须，那就得写进图里。
  followUps:
    - ask: 两位专员意见不一致，听谁的？
      answer: 按事先定好的规则。这里只要有疑点就交给理赔员，所有汇报都给他看。
    - ask: 为什么不让专员共用一份消息列表？
      answer: 那样每位专员都要花 token 读别人的工具调用，还会被别人的结论带偏。分开的汇报也更好审计。
