kind: design
topic: failures
level: 3
shows:
  - run: 1
    path: book_flight > book_hotel > confirm
  - { run: 2, node: book_hotel, retries: 0 }
  - { run: 3, node: book_hotel, retries: 2 }
  - { run: 4, visits: { undo: 1, escalate: 1, confirm: 0 } }
  - printed:
      - "T1: booked, holding 2"
      - "T2: cancelled, holding 0"
      - "T3: cancelled, holding 0"
      - "T4: needs_person, holding 1"
en:
  question: >-
    Design a graph that books a flight and a hotel, and never quietly leaves a customer with only
    one.
  task: |
    Two fictional suppliers each offer a booking call and a cancelling call, and both accept a key of your choice. Either may refuse, be down, or do the work and lose its reply. Your own server may restart at any moment.

    The customer must end with both bookings or neither. Where you cannot be sure of that, a person must be told. Describe the nodes, what is retried, and each ending.
  spoken: >-
    There is no transaction across two suppliers, so I would compensate. Each booking is its own
    node, with a timeout, retries for temporary errors and a key made from the trip id. When one fails
    for good, its error handler goes to a node that cancels by those keys, including the call that
    failed, since it may have worked. If cancelling fails too, the trip goes to a person. A durable
    checkpointer covers restarts.
  deeper: |
    [The reference graph](question:half-booked-trip) books four trips. T1 succeeds. T2's hotel is sold out, which is not retried, and the flight is cancelled. T3's hotel books the room but never replies, so cancelling only the confirmed bookings would have left it behind. T4 cannot cancel its flight, and ends as `needs_person`.

    This pattern is called a saga, and you write it yourself. A checkpoint restores your state, and [undoes nothing outside it](question:ticket-machine). The key must be the same on every attempt, so never generate it inside the node.

    One race remains: a delayed booking can arrive after its cancellation. Ask the supplier to refuse a cancelled key, or compare its records with yours afterwards.
  points:
    - Puts each outside write in a node of its own.
    - Uses idempotency keys that survive retries and restarts.
    - Sets timeouts, and retries only errors that may be temporary.
    - Treats a lost reply as unknown, and cancels that booking too.
    - Routes from the error handler to a compensation that is safe to repeat.
    - Has an ending, with a reason, for a compensation that fails.
    - Uses a durable checkpointer, and says what resumes unfinished trips.
  wrong: >-
    "If the hotel fails, go back to the checkpoint before the flight." The state forgets the flight,
    and the airline does not.
  followUps:
    - ask: Why not book both in parallel?
      answer: >-
        It is faster, but you must wait for both outcomes before undoing. In sequence, I can put the
        booking that is hardest to cancel last.
    - ask: The server dies just after the airline books. What then?
      answer: >-
        No update was saved, so [resuming the thread](lesson:checkpoints/recover) runs that node
        again. The key makes it the same booking.
zh:
  question: 设计一张既订机票又订酒店的图，绝不能悄悄让客户只订上其中一样。
  task: |
    两家虚构的供应商都提供预订和取消接口，也都接受由你指定的键。它们可能拒绝、宕机，也可能办完了事却丢了响应。你自己的服务器同样随时可能重启。

    客户最终要么两样都订上，要么都没订。无法确定时，必须通知人工。请说明有哪些节点、哪些情况重试，以及每一种结局。
  spoken: 跨两家供应商没有事务可用，所以我会做补偿。每项预订单独一个节点，设超时，只对临时错误重试，幂等键由行程 id 生成。某一项彻底失败，就由错误处理函数转到取消节点，按这些键逐个取消，失败的那一项也要取消，因为它可能其实成功了。连取消也失败就转人工。重启则靠持久化的 checkpointer 来应对。
  deeper: |
    [参考图](question:half-booked-trip)订了四次行程。T1 成功。T2 的酒店满房，这种错误不重试，机票随即取消。T3 的酒店订上了却一直没有响应，如果只取消确认过的预订，这间房就漏掉了。T4 的机票取消不了，以 `needs_person` 结束。

    这个模式叫 saga，得自己写。检查点只能恢复你的状态，[外部发生的事一概不会撤销](question:ticket-machine)。每次尝试用的键必须相同，所以千万不要在节点里现生成。

    还剩一种竞态：迟到的预订请求可能晚于取消请求到达。要么让供应商拒绝已取消的键，要么事后对账。
  points:
    - 每个外部写操作单独一个节点。
    - 幂等键在重试和重启之后保持不变。
    - 设置超时，只重试可能自行恢复的错误。
    - 把响应丢失当作结果未知，这一项也要取消。
    - 由错误处理函数转到补偿节点，补偿本身可以重复执行。
    - 补偿失败也有结局，并记下原因。
    - 使用持久化的 checkpointer，并说明由谁恢复没跑完的行程。
  wrong: “酒店失败了，就回到订机票之前的检查点。”状态是把机票忘了，航空公司可没忘。
  followUps:
    - ask: 为什么不并行预订？
      answer: 并行更快，但必须等两边都有结果才能撤销。顺序执行的话，我可以把最难取消的那一项放在最后。
    - ask: 航空公司刚订完，服务器就挂了，怎么办？
      answer: 更新还没保存，所以[恢复线程](lesson:checkpoints/recover)时这个节点会重跑。有幂等键在，订的还是同一张票。
