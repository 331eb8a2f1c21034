kind: explain
topic: idempotency
level: 3
shows:
  - { run: 1, outcome: Error }
  - { run: 3, outcome: Error }
  - printed: ["stable key: false, charges: 2", "stable key: true, charges: 1"]
en:
  question: >-
    Does a checkpointer give exactly-once execution? How do you stop a node from charging a card
    twice?
  spoken: >-
    No. The charge and the checkpoint are writes to two systems, and a failure can fall between
    them. Then the bank has the money, the graph has no record, and recovery runs the node again.
    Retries, resumes and replays repeat nodes too. So I assume at least once. The charge gets a node
    of its own, and an idempotency key that is the same on every attempt, which the receiver uses to
    drop repeats.
  deeper: |
    Here [a bank takes a charge and its reply is lost](question:charged-once). Continuing with `null` charges twice when each request makes up its own key, and once when the key comes from the order. The node runs twice either way: the receiver is what makes the repeat harmless.

    Name the operation in the key, such as the order and the instalment. A thread id alone is too coarse if the thread may pay twice. If you need a random id, make it in an earlier node and keep it in the state. Placement helps as well: [an effect above an `interrupt`](lesson:interrupt/mistake) repeats on every resume, with no failure at all.
  points:
    - Explains the gap between the effect and the checkpoint.
    - >-
      Lists what repeats a node: recovery, retries, resumes and replays.
    - Uses a stable key, enforced by the receiver.
    - Keeps each side effect in a small node of its own.
  wrong: >-
    "Set `charged: true` in the state and check it first." The flag is saved only when the node
    returns, so it is missing in the very case that it was meant for.
  followUps:
    - ask: The other service has no idempotency keys. What then?
      answer: >-
        Record the intent in my own database under a unique key, and on a repeat ask the service
        what happened before I send again. If it cannot say, a person must reconcile it.
    - ask: The charge succeeds and a later node fails. Is it rolled back?
      answer: >-
        No. Continuing [does not repeat finished work](lesson:checkpoints/recover), and nothing
        undoes it. If the order cannot go on, route to a node that refunds, with a key of its own.
zh:
  question: 有了 checkpointer，就能保证恰好执行一次吗？怎么防止节点重复扣款？
  spoken: 不能。扣款和存检查点写的是两个系统，故障可能正好发生在两者之间：银行扣了钱，图里没记录，恢复时节点就再跑一遍。重试、中断恢复、重放也都会让节点重跑。所以我按“至少一次”来设计：扣款单独一个节点，带上每次尝试都相同的幂等键，由接收方去重。
  deeper: |
    例子里[银行扣了款，响应却丢了](question:charged-once)。传 `null` 继续时，如果每次请求各自生成键，就扣两次；如果键来自订单，就只扣一次。两种情况下节点都执行了两次，让重复变得无害的是接收方。

    键要能标识这一笔操作，比如订单号加期数。一个线程可能付两笔的话，只用线程 id 就太粗了。需要随机 id，就在前面的节点生成并存进状态。位置也很重要：[写在 `interrupt` 之前的副作用](lesson:interrupt/mistake)，不出任何故障，每次恢复也都会重复。
  points:
    - 讲得清副作用和检查点之间的空档。
    - 列得出节点重跑的原因：故障恢复、重试、中断恢复、重放。
    - 使用稳定的键，由接收方保证去重。
    - 每个副作用单独放在一个小节点里。
  wrong: >-
    “在状态里记一个 `charged: true`，执行前先判断。”节点返回了，这个标志才会保存，所以恰恰在最需要它的时候，它不存在。
  followUps:
    - ask: 对方的服务不支持幂等键怎么办？
      answer: 先在自己的数据库里用唯一键记下这次意图，重跑时先向对方查询结果，再决定要不要重发。查不到的，只能人工对账。
    - ask: 扣款成功了，后面的节点失败，会回滚吗？
      answer: 不会。继续运行时[已完成的工作不会重做](lesson:checkpoints/recover)，但也没有谁去撤销它。订单确实走不下去，就路由到退款节点，退款也要有自己的幂等键。
