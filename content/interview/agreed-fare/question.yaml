kind: bug
topic: idempotency
level: 2
en:
  question: A customer agrees to a fare of 100 and is charged 110. Find the bug.
  task: |
    The fictional airline raises its fare with every quote. Leave `quoteFare ~~ quote_fare` as it is, and mend the graph.

    Each booking must ask for one quote, pause with `{ route, fare } ~~ {"route": route, "fare": fare}`, and on `true ~~ True` charge exactly that fare. On `false ~~ False` it charges nothing. A new booking on the same thread gets a new quote. You may add nodes.
  spoken: >-
    The quote and the interrupt are in one node. On resume that node starts again from its first
    line, so it fetches a second quote, and the saved yes is applied to a fare that the customer
    never saw. I would fetch the quote in an earlier node and write it to the state. That step is
    checkpointed, so the asking node reads the same fare both times.
  deeper: |
    The usual warning about [code above an `interrupt`](myth:interrupt-resumes-at-line) concerns writes, such as emails. A read is just as dangerous when its result can change: a price, the time, or a model's draft. The answer is tied to the call's position, and nothing compares the second payload with the first.

    [With a `quote` node before `confirm`](question:agreed-fare), what was approved is in the state, and `charge` uses that. Wrapping the call in a [`task`, whose result is saved](lesson:functional-api), is another way. The rule is that whatever a person approves must be saved before they are asked.
  points:
    - Sees that the node runs again and quotes again.
    - Saves the fare in a step that finishes before the pause.
    - Extends the rule to model calls, clocks and random ids.
  wrong: >-
    "Use `state.fare ~~ state["fare"]` if it is set, and quote otherwise." The paused node never returned, so the
    fare is not set on resume. Later it is set, and the next booking reuses it.
  followUps:
    - ask: What if the quote has expired by the time they answer?
      answer: >-
        Check that after the answer. If the fare has changed, go back and ask again with the new
        one. Never replace it silently.
    - ask: Is `charge` now certain to run only once?
      answer: >-
        No. If it fails after the bank has acted, [recovery charges again](question:charged-once).
        It still needs an idempotency key.
zh:
  question: 顾客同意的票价是 100，却被扣了 110。问题出在哪？
  task: |
    这家虚构的航空公司每询价一次就涨一次价。请不要改 `quoteFare ~~ quote_fare`，只改图。

    每次预订只询价一次，带着 `{ route, fare } ~~ {"route": route, "fare": fare}` 暂停。回答 `true ~~ True` 就按这个价格扣款，回答 `false ~~ False` 不扣款。同一线程上的新预订要重新询价。可以增加节点。
  spoken: 询价和 `interrupt` 写在了同一个节点里。恢复时节点从第一行重来，又询了一次价，顾客的“同意”就落到了一个他没见过的价格上。我会把询价挪到前一个节点，结果写进状态。那一步有检查点，提问的节点两次读到的就是同一个价格。
  deeper: |
    说到 [`interrupt` 之前的代码](myth:interrupt-resumes-at-line)，大家通常只提防发邮件这类写操作。其实结果会变的读操作一样危险，比如价格、时间、模型写的草稿。回答只按调用顺序对应，没有谁会比较两次传出的内容是否一致。

    [在 `confirm` 前面加一个 `quote` 节点](question:agreed-fare)，被批准的价格就在状态里，`charge` 用的也是它。把调用包成 [`task`，让结果存下来](lesson:functional-api)，也是一种办法。原则是：要人批准的东西，先存下来再去问。
  points:
    - 看出节点重跑，导致重新询价。
    - 在暂停之前就结束的一步里保存票价。
    - 能推广到模型调用、时间和随机 id。
  wrong: “`state.fare ~~ state["fare"]` 有值就用，没有再询价。”暂停的节点没有返回过，恢复时它还是没有值。等它有值了，下一次预订又会误用。
  followUps:
    - ask: 顾客回答时报价已经过期了，怎么办？
      answer: 拿到回答之后再核对一次。价格变了就回去用新价格重新问，不能悄悄替换。
    - ask: 现在 `charge` 一定只执行一次了吗？
      answer: 不一定。如果银行已经扣款它才失败，[恢复时会再扣一次](question:charged-once)，所以还是要有幂等键。
