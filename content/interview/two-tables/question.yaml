kind: predict
topic: threads
level: 1
predict: { form: state, run: 3, keys: [total, tip] }
shows:
  - { run: 2, state: { total: 30, tip: 5 } }
  - { run: 3, path: add_dish }
  - { run: 3, state: { total: 14, tip: 2 } }
en:
  question: Three calls are made on two threads. What are `total` and `tip` after the third?
  spoken: >-
    The total is fourteen and the tip is two. The third call loads the `window` thread, where the
    total is ten and the tip is two. Its input replaces only the price, and the graph runs again
    from the start, adding four. The `garden` call came in between, but on another thread, so it plays
    no part. The defaults are not used, because both keys already have saved values.
  deeper: |
    A call with input does three things: it loads the thread's latest checkpoint, applies the input like any other update, and starts at `START`. Here [the window table goes from 10 to 14](question:two-tables) while the garden stays at 30.

    No reducer is involved. A reducer decides how a write combines with the old value, and the checkpointer decides whether there is an old value at all. That is handy for `total`, and [a trap for a key that should last one turn](lesson:checkpoints/mistake).
  points:
    - Each thread has its own state.
    - Input is merged into the saved state, and omitted keys stay.
    - The node runs again for each new input.
  wrong: >-
    "4 and 0, since only keys with a reducer are remembered." Every key is saved, with a reducer or
    without.
  followUps:
    - ask: >-
        What if the third call passed `total: 0` as well?
      answer: >-
        The total would be 4. `total` has no reducer, so the input [replaces the saved
        value](lesson:checkpoints) before the node runs.
    - ask: In a chat, should each call send the whole history?
      answer: >-
        Only the new message. The thread has the rest, and an append reducer would [add it all a
        second time](finding:duplicated-items).
zh:
  question: 在两个线程上一共调用三次，第三次结束后 `total` 和 `tip` 各是多少？
  spoken: >-
    `total` 是 14，`tip` 是 2。第三次调用加载的是 `window` 线程，里面 `total` 是 10，`tip` 是 2。这次的输入只替换了 `price`，图从头再跑一遍，加上 4。中间那次调用在 `garden` 线程上，和它无关。两个字段都存过值，所以默认值用不上。
  deeper: |
    带输入的调用做三件事：加载线程最新的检查点，把输入当作普通更新写进去，再从 `START` 开始执行。这里 [window 这桌从 10 变成 14](question:two-tables)，garden 那桌还是 30。

    这件事和 reducer 无关。reducer 决定新值怎么和旧值合并，checkpointer 决定有没有旧值。对 `total` 来说这很方便，[对只该保留一轮的字段就是个坑](lesson:checkpoints/mistake)。
  points:
    - 每个线程有自己的状态。
    - 输入合并进已保存的状态，没传的字段保持不变。
    - 每来一次新输入，节点都会再执行。
  wrong: “4 和 0，只有带 reducer 的字段才会被记住。”有没有 reducer，字段都会保存。
  followUps:
    - ask: >-
        如果第三次调用还传了 `total: 0` 呢？
      answer: 结果是 4。`total` 没有 reducer，节点执行之前，输入就已经[替换了保存的值](lesson:checkpoints)。
    - ask: 做多轮对话时，每次都要传完整历史吗？
      answer: 只传新消息。其余的消息都在线程里，再传一遍，追加型的 reducer 会[把它们重复加进去](finding:duplicated-items)。
