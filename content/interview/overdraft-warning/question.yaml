kind: bug
topic: command
level: 1
en:
  question: >-
    A payment takes an account below zero, and the customer is told that all is fine. Find the bug.
  task: >-
    Paying 50 from a balance of 30 prints `All fine: -20`. After `debit`, exactly one node should
    run: `warn` if the new balance is below zero, and `confirm` otherwise.
  spoken: >-
    The goto tests the old balance. A Command is only a return value, and its update is applied
    after the node has finished, so inside the node the state still holds thirty. The next node sees
    minus twenty, which is why the message contradicts itself. I compute the new balance once, in a
    local variable, and use it for both the update and the goto.
  deeper: |
    This slip is common when a router is folded into its node. The condition `state.balance < 0 ~~ state["balance"] < 0` was right in the router, which [runs after the update](lesson:conditional-edges). Moved into the node, the same words read the value from before it.

    [The mended node](question:overdraft-warning) derives both halves of the Command from one value. Test with an input that crosses the threshold: an account that starts and ends on the same side of zero is routed correctly by the broken code too.
  points:
    - Inside a node, `state` is the snapshot from before its update.
    - The update and the `goto` should come from one local value.
    - A router would have seen the new balance.
  wrong: >-
    "Command applies `update` first and then evaluates `goto`." Both are plain values, worked out by the node before LangGraph sees the Command.
  followUps:
    - ask: Could you mend it by adding a conditional edge?
      answer: >-
        Only if the `goto` is removed too. Otherwise [both choices run](question:risky-payout).
    - ask: Does the node that `goto` names see the update?
      answer: >-
        Yes. It [runs in the next step](lesson:command), after the update has been merged.
zh:
  question: 一笔付款让余额变成了负数，客户收到的却是“一切正常”。找出原因。
  task: >-
    余额 30，付款 50，程序打印 `All fine: -20`。`debit` 之后应当只执行一个节点：新余额小于零时执行 `warn`，否则执行 `confirm`。
  spoken: >-
    `goto` 判断的是旧余额。Command 只是一个返回值，里面的更新要等节点结束才生效，所以在节点内部，状态里还是 30。下一个节点看到的却是负 20，提示才会自相矛盾。我会先把新余额算到一个局部变量里，`update` 和 `goto` 都用它。
  deeper: |
    把路由函数并进节点时很容易犯这个错。`state.balance < 0 ~~ state["balance"] < 0` 写在路由函数里是对的，因为它[在更新之后执行](lesson:conditional-edges)；原样搬进节点，读到的就是更新前的值。

    [改好的节点](question:overdraft-warning)用同一个值得出 Command 的两部分。测试要选跨过临界值的输入：付款前后都在零的同一侧时，有 bug 的代码也能走对。
  points:
    - 节点里的 `state` 是它更新之前的快照。
    - >-
      `update` 和 `goto` 应该来自同一个局部变量。
    - 换成路由函数，看到的就是新余额。
  wrong: >-
    “Command 会先应用 `update`，再计算 `goto`。”两者都只是普通的值，LangGraph 拿到 Command 之前，节点就已经算完了。
  followUps:
    - ask: 加一条条件边能修好吗？
      answer: >-
        得同时去掉 `goto` 才行，否则[两边选的节点都会执行](question:risky-payout)。
    - ask: >-
        `goto` 指向的节点看得到这次更新吗？
      answer: >-
        看得到。它[在下一步执行](lesson:command)，那时更新已经合并了。
