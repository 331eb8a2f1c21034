kind: explain
topic: parallel-writes
level: 3
en:
  question: >-
    Three parallel checks each produce a verdict, and the run throws InvalidUpdateError. How do you
    redesign the state?
  spoken: >-
    The error means that I never said how to combine the verdicts. For a fixed set of checks, I give
    each its own key and decide in a later node. If the set varies, I collect entries through a
    reducer, each labelled with its source. I avoid a reducer that just takes the newest value, or
    running the checks in turn. Both silence the error, and both let a pass overwrite a rejection.
  deeper: |
    A plain key [takes one write in a step](lesson:supersteps/mistake). Separate keys need no merge rule and keep each verdict visible. A reducer suits work whose size is known only at run time, such as [one task for each item](lesson:send).

    Nodes started by edges [merge in the order of their names](myth:reducer-deterministic), whichever finishes first. That is repeatable, but under a "take the newest" reducer, renaming a node would change the verdict. Prefer a rule that gives the same answer in any order, such as "any rejection rejects", or [sort inside the reducer](question:merge-search-hits).
  points:
    - Reads the error as a missing merge rule.
    - Weighs separate keys against a reducer.
    - Makes the result independent of the order of merging.
    - Decides in a step after the merge.
  wrong: >-
    "It's a race, so add a lock or a retry." Timing plays no part. Updates are held until the step
    ends, and [even equal values are refused](question:two-reviewers).
  followUps:
    - ask: Can the slowest check's router make the final decision?
      answer: >-
        No. A router [sees its own node's update and no sibling's](lesson:supersteps/router). Lead
        all the checks into one node, and route from there.
    - ask: Could each check use `Overwrite` instead?
      answer: No. [Two overwrites of one key in a step](error:double-overwrite) throw as well.
zh:
  question: 三项并行检查各自给出结论，运行却抛了 InvalidUpdateError，你会怎么重新设计状态？
  spoken: 这个错说明我没交代几个结论该怎么合。如果检查项是固定的，我就一项一个字段，放到后面的节点里统一判断。如果数量不固定，就用 reducer 收集，每条都标上来源。我不会写一个“取最新值”的 reducer，也不会改成串行：这两种办法都能让报错消失，但也都可能让“通过”盖掉“拒绝”。
  deeper: |
    普通字段[一步只接受一次写入](lesson:supersteps/mistake)。分成多个字段就不需要合并规则，每个结论也都看得见。reducer 则适合运行时才知道数量的工作，比如[每个条目一个任务](lesson:send)。

    由边启动的节点[按名字顺序合并](myth:reducer-deterministic)，与谁先完成无关。结果虽然可复现，但如果 reducer 是“取最新值”，改个节点名就可能改变结论。最好选与顺序无关的规则，比如“有一项拒绝就拒绝”，或者[在 reducer 里排序](question:merge-search-hits)。
  points:
    - 看得出报错的本质是缺少合并规则。
    - 会在“分字段”和“用 reducer”之间权衡。
    - 让结果不依赖合并顺序。
    - 把决策放在合并之后的那一步。
  wrong: “这是竞态，加锁或者重试就好。”这和时序无关。更新要等这一步结束才合并，[就算值相同也会被拒绝](question:two-reviewers)。
  followUps:
    - ask: 能不能让最慢的那项检查的路由函数来做最终判断？
      answer: 不能。路由函数[只看得到自己节点的更新，看不到同一步其他节点的](lesson:supersteps/router)。应该把所有检查汇到一个节点，再从那里分流。
    - ask: 那让每项检查都用 `Overwrite` 行不行？
      answer: 不行，[同一步对一个字段覆盖两次](error:double-overwrite)同样会抛错。
