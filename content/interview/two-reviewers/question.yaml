kind: predict
topic: parallel-writes
level: 1
predict:
  form: choose
  ask: outcome
  wrong: [finished, paused, GraphRecursionError]
shows:
  - outcome: InvalidUpdateError
en:
  question: >-
    Two checks, one slower than the other, both approve an expense claim. How does the run end?
  spoken: >-
    It throws InvalidUpdateError. Both checks hang off START, so they run in the same superstep, and
    both write `approved`, which has no reducer. A plain key takes one write in a step. It makes no
    difference that they agree, or that one finishes later, because updates are merged together when
    the step ends. I'd give each check its own key, or add a reducer that requires both to approve.
  deeper: |
    LangGraph counts the writes and does not compare them, so [two equal values fail](question:two-reviewers) just as [two different ones do](myth:parallel-last-wins). That is useful: the fault shows on the first test, and not on the first day that the checks disagree.

    The message names the key, calling it a channel, and `LastValue` means a key with no reducer. Python raises the same error, worded differently.
  points:
    - The two nodes share a superstep, whatever their speed.
    - A key with no reducer takes one write in a step, even of equal values.
    - Offers separate keys or a reducer.
  wrong: >-
    "The slower check writes last, so it wins." Last write wins only between steps. Within a step
    LangGraph refuses to choose.
  followUps:
    - ask: Why not run the checks one after the other?
      answer: >-
        The error would go, but the second verdict would [replace the first](lesson:reducers), so an
        approval could erase a refusal.
    - ask: With an append reducer, whose verdict would come first?
      answer: >-
        That of `check_budget`, although it is slower. These updates [merge in the order of node
        names](myth:reducer-deterministic).
zh:
  question: 一快一慢两项检查都批准了同一笔报销，这次运行会怎样结束？
  spoken: 会抛 InvalidUpdateError。两项检查都接在 START 后面，属于同一个超步，又都写了没有 reducer 的 `approved`。普通字段一步只接受一次写入。结论一致也好，一先一后也好，都没用，因为更新是在这一步结束时一起合并的。我会给每项检查单独一个字段，或者加一个“都同意才算通过”的 reducer。
  deeper: |
    LangGraph 只数写了几次，不比较值，所以[两个相同的值](question:two-reviewers)和[两个不同的值](myth:parallel-last-wins)一样会失败。这其实是好事：问题在第一次测试时就暴露了，不用等到两项检查意见不一的那天。

    报错信息会指出是哪个字段，只不过管它叫 channel；`LastValue` 指的是没有 reducer 的字段。Python 抛的是同一个错误，措辞略有不同。
  points:
    - 不论快慢，两个节点都在同一个超步里。
    - 没有 reducer 的字段一步只能写一次，值相同也不行。
    - 能给出分字段或加 reducer 的改法。
  wrong: “慢的那个后写，所以以它为准。”后写覆盖先写只发生在不同的步之间。同一步之内，LangGraph 不替你选。
  followUps:
    - ask: 让两项检查一前一后执行不就行了？
      answer: 错是不报了，但后一个结论会[覆盖前一个](lesson:reducers)，“批准”可能把“拒绝”抹掉。
    - ask: 换成追加型 reducer，谁的结论排在前面？
      answer: >-
        `check_budget` 的，尽管它更慢。这些更新[按节点名的顺序合并](myth:reducer-deterministic)。
