kind: bug
topic: parallel-writes
level: 2
en:
  question: >-
    Two parallel lookups fail with an error about a key that neither of them changes. Find the bug.
  task: |
    This graph worked while its lookups ran in turn, apart from a strangely long log. Now that they run side by side, it throws `InvalidUpdateError` about `user_id`.

    Mend it, keeping both lookups in one step and `summarize` in the next. At the end, `log` must hold the caller's entries plus `"plan"` and `"tickets"`, once each.
  spoken: >-
    Every node copies the state into its update, and each returned key is a write. So both lookups
    write the user id in the same step, and a plain key refuses that even when the values match. The
    same habit sends the old log back through its append reducer, including in `summarize`, which
    never mentions the log. I remove `...state ~~ **state`, and return only new values and new log entries.
  deeper: |
    When this error names a key that nobody means to change, look for `...state ~~ **state`. LangGraph [does not excuse equal values](question:two-reviewers).

    Mending the two lookups stops the error, but leaves the quiet half of the bug. `summarize` still hands back the whole log, and [the reducer appends it to itself](finding:duplicated-items). In [the repaired graph](question:profile-lookups) no node returns anything that it did not produce.
  points:
    - Traces the key in the error to the copied state.
    - Returns only new entries to the reducer.
    - Finds the same fault in `summarize`, where nothing throws.
  wrong: >-
    "Give `user_id` a reducer." That hides the error for one key. The nodes still write things that
    they did not change, and the log still repeats.
  followUps:
    - ask: Why may both lookups write `log`?
      answer: It has a reducer, so [all the writes of a step are merged](lesson:supersteps).
    - ask: What test would have caught this earlier?
      answer: >-
        One that asserts a node's exact update, starting from a log that is not empty. [An empty
        list hides the doubling](lesson:reducers/mistake) in the first step.
zh:
  question: 两个并行查询报错了，报的却是它们都没改过的字段。问题出在哪？
  task: |
    两次查询串行时，这张图还能跑，只是日志长得出奇。改成并行以后，它抛出了关于 `user_id` 的 `InvalidUpdateError`。

    请修好它：两次查询仍在同一步，`summarize` 在下一步。最终的 `log` 里，调用方传入的条目、`"plan"` 和 `"tickets"` 各出现一次。
  spoken: 每个节点都把整个状态展开后返回，而返回的每个字段都算一次写入。于是两次查询在同一步都写了 `user_id`，普通字段不接受，值相同也不行。同样的写法还把旧日志又送进了追加型 reducer，连压根没提到日志的 `summarize` 也不例外。我会去掉所有展开，只返回新的值和新增的日志。
  deeper: |
    这个错误如果指向一个谁都没想改的字段，就去找 `...state ~~ **state`。LangGraph [不会因为值相同就放过](question:two-reviewers)。

    只改两个查询节点，错是不报了，不出声的那一半问题还在：`summarize` 仍把整份日志返回去，[reducer 就把它再接一遍](finding:duplicated-items)。[修好的图](question:profile-lookups)里，每个节点都只返回自己产出的内容。
  points:
    - 能从报错的字段追到展开写法。
    - 只把新增条目交给 reducer。
    - 发现 `summarize` 也有同样的问题，尽管那里不报错。
  wrong: “给 `user_id` 加个 reducer。”这只是替一个字段把错误盖住了。节点仍在写自己没改的东西，日志也照样重复。
  followUps:
    - ask: 为什么两次查询可以同时写 `log`？
      answer: 它有 reducer，[同一步的所有写入都会被合并](lesson:supersteps)。
    - ask: 什么样的测试能更早发现这个问题？
      answer: 从非空的日志开始，断言节点返回的更新一字不差。[列表为空时，第一步看不出翻倍](lesson:reducers/mistake)。
