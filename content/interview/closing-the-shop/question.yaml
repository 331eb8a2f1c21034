kind: predict
topic: fan-in
level: 3
predict:
  form: order
shows:
  - path: count_till, sweep > mop > empty_bins > lock_safe > set_alarm
en:
  question: One of two independent branches has a deferred node in it. Put the steps in order.
  spoken: >-
    `count_till` and `sweep` run together. That makes `lock_safe` due, but it is deferred, so it is held
    while any ordinary node is due. `mop` runs, then `empty_bins`, even though neither leads to the
    safe. Only then is `lock_safe` released, and `set_alarm` follows it as usual. `defer` does not look at
    which edges come into the node. It waits for the rest of the graph to go quiet.
  deeper: |
    [The cleaning branch holds up the safe](question:closing-the-shop) with no edge between them. That is why `defer` [copes with optional branches](lesson:fan-in/defer): it need not know which of them were started.

    It is also the cost. A long loop elsewhere in the graph delays the deferred node and all that follows it. When you know exactly which nodes to wait for and they always run, [a list edge](lesson:fan-in) says so and waits for no other branch to end.
  points:
    - An edge makes a deferred node due, but does not start it.
    - It waits for all other work, related or not.
    - The run carries on normally after it.
  wrong: >-
    "`lock_safe` runs second, because its only source has finished." That would be so without
    `defer`, or with a list edge.
  followUps:
    - ask: What if a second deferred node were also due?
      answer: >-
        [Both would be released in the same step](question:choosing-a-join). To order them, put an
        edge from one to the other in place of the second one's own.
    - ask: Is a deferred node like a `finally` block?
      answer: >-
        No. It is an ordinary node that starts late, and it still needs an edge to fire. Behind [a
        fan-out with no tasks](lesson:send/empty), for example, no edge fires.
zh:
  question: 两条互不相干的分支，其中一条里有个 `defer` 节点。请排出各步的顺序。
  spoken: >-
    先是 `count_till` 和 `sweep` 一起执行。这时轮到 `lock_safe` 了，但它加了 `defer`，只要还有普通节点要执行，它就得等。于是先 `mop`，再 `empty_bins`，尽管这两个节点都不通向它。之后 `lock_safe` 才放行，`set_alarm` 照常跟在后面。`defer` 不看节点有哪些入边，它等的是整张图都停下来。
  deeper: |
    两条分支之间没有任何边，[打扫的那条却拖住了锁保险柜](question:closing-the-shop)。`defer` 能[应付可选分支](lesson:fan-in/defer)正是这个原因：它不需要知道哪些分支启动过。

    代价也在这里。图里别处有个长循环，`defer` 节点和它后面的一切都得跟着推迟。如果明确知道要等哪些节点，而且它们一定执行，用[列表边](lesson:fan-in)更准确，不必等别的分支走完。
  points:
    - 边只是让 `defer` 节点进入等待，不会立刻启动它。
    - 它要等其他所有工作，不管有没有关系。
    - 它执行完之后，运行照常继续。
  wrong: >-
    “`lock_safe` 在第二步，因为它唯一的上游已经完成了。”不加 `defer`，或者用列表边，才是这样。
  followUps:
    - ask: 如果还有一个 `defer` 节点也在等呢？
      answer: >-
        [两个会在同一步放行](question:choosing-a-join)。要分先后，就把后者的入边改成从前者连过来。
    - ask: >-
        `defer` 节点是不是相当于 `finally`？
      answer: >-
        不是。它只是晚一点启动的普通节点，仍然要有边触发。比如前面是[一个任务都没有的扇出](lesson:send/empty)，就没有边会触发。
