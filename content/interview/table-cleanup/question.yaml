kind: bug
topic: approval
level: 2
en:
  question: >-
    A clean-up job should ask before it drops a table, but it reports a failure and asks nobody.
    Find the bug.
  task: |
    The empty table is dropped, as it should be. `old_logs` has rows, so the run should pause with `{ table, rows } ~~ {"table": table, "rows": rows}`. Instead it finishes with the status `failed`.

    Make it ask. An answer of `true ~~ True` drops the table, and `false ~~ False` leaves it, with the status `kept`. Real errors, from an unknown table or a locked one, must still end with the status `failed`.
  spoken: >-
    `interrupt` pauses a node by throwing a special error, which the engine is meant to catch. Here it
    sits inside a try block, so the node's own handler takes it for a database failure and returns
    normally. The engine sees a finished node. I would pick it out with `isGraphInterrupt ~~ except GraphInterrupt` and throw it again, or narrow the try blocks to the two database calls. The handling of real errors has to stay.
  deeper: |
    [A caught pause](finding:swallowed-interrupt) raises no error, and the run goes on with whatever the `catch ~~ except` returns. Here that is a harmless status. With a fallback that carries on, the action would go ahead with nobody asked.

    [The smallest mend](question:table-cleanup) lets that one error through. The sturdier one is a node that does nothing but ask, between one that counts and one that drops. Then no error handling surrounds the pause, and the count is not repeated on resume.
  points:
    - Knows that `interrupt` works by throwing.
    - Lets the pause through, and still handles real errors.
    - Looks for the same fault in wrappers around nodes and tools.
  wrong: >-
    "Remove the `try` and `catch ~~ except`." It pauses now, but a locked table crashes the job, which is what the
    handler was there to prevent.
  followUps:
    - ask: How would you test for this?
      answer: >-
        Assert the pause itself: the first call returns the expected interrupt, and nothing has been
        dropped. Then resume with each answer.
    - ask: How often does `countRows ~~ count_rows` run for one approved table?
      answer: >-
        Twice, if it stays in that node, since [the node starts
        again](myth:interrupt-resumes-at-line). Should the table be empty the second time,
        `interrupt` is never reached, and even a no is ignored.
zh:
  question: 清理任务删表之前应该先问人，实际却直接报告失败，谁也没问。问题出在哪？
  task: |
    空表被删掉了，这没问题。`old_logs` 里有数据，运行本该带着 `{ table, rows } ~~ {"table": table, "rows": rows}` 暂停，结果却以 `failed` 状态结束了。

    请让它正常提问。回答 `true ~~ True` 就删表，回答 `false ~~ False` 则状态为 `kept`。表不存在、表被锁住这类真正的错误，仍然要以 `failed` 状态结束。
  spoken: >-
    `interrupt` 是靠抛一个特殊的异常来暂停节点的，这个异常本该由引擎接住。这里它写在 `try` 里，节点自己的 `catch ~~ except` 把它当成数据库故障处理掉，然后正常返回，引擎就以为节点执行完了。我会用 `isGraphInterrupt ~~ except GraphInterrupt` 把它挑出来重新抛出，或者把 `try` 缩小到两次数据库调用上。真正的错误还是要处理。
  deeper: |
    [暂停被捕获](finding:swallowed-interrupt)不会报错，运行会拿着 `catch ~~ except` 的返回值继续。这里只是多了个无害的状态，可要是兜底逻辑是“照常执行”，操作就会在没人批准的情况下发生。

    [最小的改法](question:table-cleanup)是单独放行这一种异常。更稳妥的是拆成三个节点：统计、提问、删表。这样暂停的外面没有任何错误处理，恢复时也不用再统计一遍。
  points:
    - 知道 `interrupt` 是靠抛异常实现的。
    - 放行暂停，同时保留对真正错误的处理。
    - 会去检查节点和工具外层的封装有没有同样的问题。
  wrong: “把 `try` 和 `catch ~~ except` 去掉。”暂停是好了，但表被锁住时任务会崩，而这正是当初加它的原因。
  followUps:
    - ask: 这种问题怎么测？
      answer: 直接断言暂停本身：第一次调用返回了预期的中断，而且什么都没删。然后分别用两种回答恢复。
    - ask: 批准删除一张表，`countRows ~~ count_rows` 会执行几次？
      answer: 只要还留在这个节点里，就是两次，因为[节点会从头再来](myth:interrupt-resumes-at-line)。万一第二次表已经空了，就走不到 `interrupt`，连“不同意”都会被忽略。
