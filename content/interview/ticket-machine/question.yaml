kind: predict
topic: time-travel
level: 2
predict: { form: choose, ask: value, of: tickets, run: 2, at: end, wrong: ["1, 2", "3, 4", "2, 3"] }
shows:
  - { run: 1, state: { tickets: "1, 2" } }
  - { run: 2, path: take_two > show }
  - { run: 2, state: { tickets: "1, 3" } }
en:
  question: Two nodes each take a number from a counter. What is `tickets` after the replay?
  spoken: >-
    One and three. The replay starts from the checkpoint where `take_two` was next. The first ticket
    is already in that state, so it stays one, and `take_one` does not run. Then `take_two` really runs
    again. The counter lives outside the graph, so nothing rewound it: it stands at two, and gives
    out three. A replay restores the state up to its checkpoint, and executes everything after it
    against today's world.
  deeper: |
    [The second run](question:ticket-machine) has two steps, `take_two` and `show`. The first run's result for `take_two` is still in the history, but the replay does not use it.

    Read the counter as a clock, an order number or a model. Whatever was written to the state before the checkpoint is fixed, and whatever is fetched after it may differ. So when a decision must be reproducible, fetch its inputs in one node and decide in the next.
  points:
    - Steps before the checkpoint are restored, not run.
    - Steps after it are run, not read back.
    - Anything outside the state is not rewound.
  wrong: >-
    "1, 2, because a replay returns the saved results." That confuses it with recovery, where [the
    finished tasks of an unfinished step are reused](lesson:checkpoints/recover).
  followUps:
    - ask: Would a counter in the store be rewound?
      answer: No. [Checkpoints do not cover the store](lesson:long-term-memory/replay).
    - ask: How do you get the original "1, 2" back?
      answer: >-
        Read it from the first run's last checkpoint, with `getState` and that checkpoint's config.
        Reading [the history](lesson:time-travel) runs no node.
zh:
  question: 两个节点各从计数器取一个号。重放之后，`tickets` 是什么？
  spoken: 是 1 和 3。重放从“下一个是 `take_two`”的检查点开始。第一个号已经在状态里了，还是 1，`take_one` 不再执行。`take_two` 会真的再跑一次，而计数器在图外面，没有跟着倒回去，它停在 2，于是发出 3。重放就是把状态恢复到检查点，之后的部分对着现在的外部世界重新执行。
  deeper: |
    [第二次运行](question:ticket-machine)有两步：`take_two` 和 `show`。`take_two` 第一次的结果还在历史里，但重放不会用它。

    把计数器换成时钟、订单号或者模型，道理一样。检查点之前写进状态的不会变，之后才去取的都可能变。所以某个决策要能复现，就用一个节点取数据，下一个节点再做判断。
  points:
    - 检查点之前的步只恢复，不执行。
    - 检查点之后的步重新执行，不读旧结果。
    - 状态以外的东西不会倒回去。
  wrong: “1, 2，重放返回的是保存的结果。”这是和故障恢复弄混了，那时才会[复用未结束的一步里已完成的任务](lesson:checkpoints/recover)。
  followUps:
    - ask: 计数器放在 store 里，会跟着倒回去吗？
      answer: 不会。[检查点不包含 store](lesson:long-term-memory/replay)。
    - ask: 怎么拿回原来的“1, 2”？
      answer: 用第一次运行最后那个检查点的 config 调 `getState`。读[历史](lesson:time-travel)不会执行任何节点。
