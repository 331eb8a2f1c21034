kind: predict
topic: reducers
level: 2
predict:
  form: state
  keys: [plain, total]
shows:
  - { node: first, input: { plain: 10, total: 11 } }
  - { node: first, state: { plain: 3, total: 14 } }
  - state: { plain: 8, total: 33 }
en:
  question: >-
    Two keys are written by the same code, but only one has a reducer. What does each hold at the
    end?
  spoken: >-
    `plain` is 8 and `total` is 33. `plain` is replaced each time: 10, then 3, then 8. For `total`, the
    input is a write too, so it is added to the default and makes 11. The first node brings that to
    14. The second node computes 14 plus 5 and returns 19, and the reducer adds that to the 14
    already there. It should have returned just the 5.
  deeper: |
    A reducer changes what a write means. To `plain`, 3 means "become 3". To `total`, it means "add 3". A node that reads the old value and returns the new one is right for the first key, and [counts the old value twice](question:running-total) for the second.

    The input is no exception: it [passes through the reducer](lesson:custom-reducers), with the default as the current value. So a sum should normally start from 0, and a list from empty.
  points:
    - A plain key takes the latest write.
    - The input is merged into the default.
    - With a reducer, a node returns the change and not the result.
  wrong: >-
    "`total` is 19." That is what the second node returned, but a returned value is the reducer's
    second argument, and is not stored as it is.
  followUps:
    - ask: How could a node set `total` back to 0?
      answer: >-
        Returning 0 would add nothing. Return `new Overwrite(0)`, which [bypasses the
        reducer](lesson:reducers/clear).
    - ask: Which kind of key would you use for a count of retries?
      answer: >-
        A plain one, when [a single node increments it](lesson:evidence-loop). I use a sum when
        parallel nodes contribute, since they [cannot share a plain key](error:concurrent-update).
zh:
  question: 两个字段由同样的代码写入，但只有一个带 reducer。最后它们各是多少？
  spoken: >-
    `plain` 是 8，`total` 是 33。`plain` 每次都被覆盖：10、3、8。`total` 这边，输入也算一次写入，加到默认值上得 11；第一个节点把它加到 14；第二个节点算出 14 加 5，返回 19，reducer 又把 19 加到已有的 14 上。它本该只返回 5。
  deeper: |
    reducer 改变了写入的含义。同样写 3，对 `plain` 是“变成 3”，对 `total` 是“加上 3”。节点先读旧值、再返回算好的新值，对前者是对的，对后者就[把旧值算了两遍](question:running-total)。

    输入也不例外，同样要[经过 reducer](lesson:custom-reducers)，此时的当前值就是默认值。所以求和一般从 0 开始，列表一般从空开始。
  points:
    - 普通字段取最近一次写入。
    - 输入会与默认值合并。
    - 有 reducer 时，节点返回增量，而不是结果。
  wrong: “`total` 是 19。”19 是第二个节点的返回值，但返回值只是 reducer 的第二个参数，不会原样存进去。
  followUps:
    - ask: 节点怎么把 `total` 归零？
      answer: 返回 0 只是加了个零。要返回 `new Overwrite(0)`，[绕过 reducer](lesson:reducers/clear)。
    - ask: 记录重试次数，你会用哪种字段？
      answer: >-
        [只有一个节点在累加](lesson:evidence-loop)时，用普通字段。多个并行节点都要累加时才用求和的 reducer，因为它们[不能同时写一个普通字段](error:concurrent-update)。
