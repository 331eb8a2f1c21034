kind: bug
topic: loops
level: 2
lesson: evidence-loop
en:
  question: >-
    A model corrects its query at the second attempt, but the loop goes on and then gives up. Find
    the bug.
  task: |
    The second draft has a `LIMIT`, yet the program prints `gave up: Add a LIMIT.`

    A valid query should go to `execute` straight away, at whichever attempt it comes. After three invalid drafts the graph should give up with the error, as it does now.
  spoken: >-
    The error from the first round is never cleared. When the query is valid, `validate` returns an
    empty update, and a key that an update leaves out keeps its value. So the router reads last
    round's error and sends a good query back until the budget is spent. I make `validate` write its
    verdict on every path, with `null ~~ None` for no error. In a loop, saying nothing means keeping the old
    answer.
  deeper: |
    [An update changes only the keys it names](lesson:partial-updates). In a straight line that rarely bites, because nothing has written the key yet. A loop comes back to a state that it has already written to. So [every key that the router reads should be written in every round](question:query-repair).

    The two obvious tests, valid at once and never valid, both pass on the broken graph. The one that matters fails first and then succeeds. The attempt budget also hid the fault, by turning an endless loop into a believable refusal.
  points:
    - An empty update keeps the old value.
    - The router was reading an earlier round's verdict.
    - The judging node writes on success as well as on failure.
    - A loop needs a test that fails and then recovers.
  wrong: >-
    "The model needs more attempts." Its second draft was right. With the stale error in place, no
    number of attempts reaches `execute`.
  followUps:
    - ask: Why not just assign `state.error = null ~~ state["error"] = None` in the node?
      answer: >-
        [An assignment to the argument is lost](question:edited-argument). Only the returned update
        is merged.
    - ask: What if the model should see all the earlier errors?
      answer: >-
        Keep them in a second key with [an append reducer](lesson:reducers), and still route on a
        plain key for this round. [Returning an empty list does not clear](myth:empty-list-no-clear)
        such a key, so routing on its length would be the same bug.
zh:
  question: 模型第二次就把查询改对了，循环却还在继续，最后放弃了。找出原因。
  task: |
    第二稿已经带了 `LIMIT`，程序却打印 `gave up: Add a LIMIT.`

    不管第几次写出合格的查询，都应当立刻进入 `execute`。连续三稿不合格，则和现在一样，带着错误信息放弃。
  spoken: >-
    第一轮的错误一直没清掉。查询合格时，`validate` 返回的是空更新，而更新里没提到的字段会保持原值。于是路由函数读到的是上一轮的错误，把正确的查询一次次打回去，直到次数用完。我会让 `validate` 在每条路径上都写结论，没有错误就写 `null ~~ None`。在循环里，什么都不写就等于沿用旧结论。
  deeper: |
    [更新只改它提到的字段](lesson:partial-updates)。直线流程里这很少出问题，因为字段还没被写过；循环却会回到自己写过的状态上。所以[路由函数要读的字段，每一轮都应该重写](question:query-repair)。

    最容易想到的两个用例，一次就对和始终不对，在有 bug 的图上都能通过。关键的是先失败再成功的那个。次数上限也掩盖了问题，它把死循环变成了一次看似合理的放弃。
  points:
    - 空更新会保留旧值。
    - 路由函数读到的是之前某一轮的结论。
    - 负责判断的节点，成功和失败都要写。
    - 循环要有先失败、后恢复的测试。
  wrong: >-
    “多给模型几次机会就好了。”它第二稿就写对了。旧错误还在，给多少次都走不到 `execute`。
  followUps:
    - ask: 为什么不直接在节点里写 `state.error = null ~~ state["error"] = None`？
      answer: >-
        [给参数赋的值会丢失](question:edited-argument)，只有返回的更新才会合并。
    - ask: 如果想让模型看到之前所有的错误呢？
      answer: >-
        另用一个带[追加 reducer](lesson:reducers) 的字段来存，路由仍然看只记本轮结论的普通字段。追加字段[返回空列表是清不掉的](myth:empty-list-no-clear)，按它的长度路由就是同一个 bug。
