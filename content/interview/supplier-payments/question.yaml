kind: design
topic: approval
level: 3
shows:
  - { run: 3, outcome: paused }
  - { run: 4, path: review > pay }
  - { run: 4, state: { status: paid } }
  - { run: 6, state: { status: expired } }
  - { run: 8, state: { status: cancelled } }
  - printed: [please review F1, please review F2, please review F3, "paid: pay:F1"]
en:
  question: >-
    Design an approval flow for payments, where a decision may take days and nothing may be paid
    twice.
  task: |
    At a fictional firm, an agent prepares payments to suppliers. Each needs one approver, or two different ones above 10,000. A request expires after three days. An invoice may be cancelled while it waits, servers are redeployed daily, and approvers double-click.

    Describe the graph and the service around it. Auditors will ask who approved what.
  spoken: >-
    Each invoice is a thread in a database checkpointer. Notifying, asking and paying are separate
    nodes, so a resume repeats nothing that matters. The server authenticates the approver and
    resumes under a lock on the thread. The graph records each decision, and loops until enough
    different people agree. A scheduled job resumes overdue threads as expired. The payment node
    checks the invoice again, and sends the bank an idempotency key.
  deeper: |
    [The reference graph](question:supplier-payments) runs three invoices. Ada approves the large one twice and it still waits, until Bo agrees. The second expires. The third is approved but was cancelled meanwhile. There is one notice for each, and one transfer in all.

    The rest belongs to the service, and the reference leaves it out. Keep a table of open requests with their approvers and deadlines, for the inbox and the expiry job. [Refuse an answer when nothing is waiting](lesson:test-and-ship/route), and take a lock, since [two runs on a thread do not wait for each other](question:two-messages-at-once). Write decisions to an audit log that outlives the checkpoints.
  points:
    - One thread for each invoice, in a durable checkpointer.
    - Notifying, asking and paying are separate nodes.
    - Identity comes from the login, and the two approvers must differ.
    - >-
      Only a valid approval leads to payment; rejection and expiry have their own endings.
    - Something outside the graph keeps the inbox and the deadlines.
    - The invoice is checked again after the wait.
    - Double payment is stopped by a lock and by an idempotency key.
    - Decisions are audited, and waiting threads survive a release.
  wrong: >-
    "Put an interrupt before the payment, and the checkpointer handles the rest." It keeps the
    pause. It does not know who answered, that time has passed, or whether the bank has already
    paid.
  followUps:
    - ask: The amount is edited after the first approval. Does that approval count?
      answer: >-
        It should not. I would record with each decision the amount and payee that were shown, and
        count only those that match what is about to be paid.
    - ask: The bank pays, and the process dies before the checkpoint. What happens?
      answer: >-
        `pay` runs again on recovery, with the same key, so [a bank that honours the key pays
        once](question:charged-once).
zh:
  question: 设计一个付款审批流程：审批可能要等好几天，而且绝不能重复付款。
  task: |
    在一家虚构的公司里，由 Agent 准备给供应商的付款。每笔需要一人审批，超过 10,000 的需要两个不同的人。申请三天后过期。等待期间发票可能作废，服务每天都发版，审批人还会连点两下。

    请描述这张图和它外围的服务。审计会来查谁批准了什么。
  spoken: 一张发票一个线程，checkpointer 用数据库。通知、提问、付款拆成三个节点，恢复时就不会重做要紧的事。服务端先验证审批人身份，给线程加锁后再恢复。图里记下每个决定，循环到同意的人数够了为止，同一个人只算一次。超时的线程由定时任务以“已过期”恢复。付款节点先重新核对发票，调银行时带上幂等键。
  deeper: |
    [参考实现](question:supplier-payments)跑了三张发票。大额的那张，Ada 批了两次仍在等待，Bo 同意后才付款。第二张过期了。第三张虽然获批，但期间已经作废。每张只通知一次，总共只转了一笔账。

    剩下的是服务层的事，参考实现里没有写。要有一张待审批表，记录审批人和截止时间，供待办列表和过期任务使用。[没有东西在等时要拒绝回答](lesson:test-and-ship/route)，还要加锁，因为[同一线程上的两次运行不会互相等待](question:two-messages-at-once)。审批决定另写一份审计日志，保留得比检查点更久。
  points:
    - 一张发票一个线程，checkpointer 可持久化。
    - 通知、提问、付款是各自独立的节点。
    - 身份取自登录信息，两位审批人不能是同一人。
    - 只有合法的批准才会付款，驳回和过期各有出口。
    - 待办列表和截止时间由图外的服务维护。
    - 等待结束后重新核对发票。
    - 用锁加幂等键防止重复付款。
    - 决定可审计，等待中的线程不受发版影响。
  wrong: “付款前加个中断，剩下的交给 checkpointer。”它只能保住暂停，不知道是谁回答的，不知道过了多久，也不知道银行是不是已经付过了。
  followUps:
    - ask: 第一个人批准之后金额被改了，这次批准还算数吗？
      answer: 不该算。我会在每个决定里记下当时展示的金额和收款方，只统计和即将支付的内容一致的那些。
    - ask: 银行已经付款，检查点还没存进程就挂了，会怎样？
      answer: 恢复时 `pay` 会带着同一个键再执行一次，[只要银行支持幂等键，就只付一笔](question:charged-once)。
