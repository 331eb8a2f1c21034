kind: predict
topic: concurrency
level: 2
predict:
  form: choose
  ask: value
  of: finished
  at: end
  wrong:
    - [read_cache, render, download]
    - [download, read_cache, render]
    - [read_cache, render]
shows:
  - path: download, read_cache > render > report
  - state: { finished: [read_cache, download, render] }
en:
  question: >-
    One branch has a slow node, and the other has two quick ones. In what order do the three finish?
  spoken: >-
    `read_cache`, `download`, `render`. The first two start together, and the cache read finishes first.
    But `render` belongs to the next superstep, which cannot begin until every task in this one is
    done. So it sits idle behind the download, although it does not depend on it. Branches advance
    in lockstep, and a run takes roughly the sum of the slowest task in each step.
  deeper: |
    [The list records the real order of finishing](question:cache-and-download), because it is kept outside the state. That is only for the experiment: a list with a reducer would show [the order of merging](myth:reducer-deterministic) instead.

    The barrier is what gives each step one consistent snapshot, and idle time is its price. When it hurts, make the quick chain a single task: one node that does both jobs, or [a subgraph, whose whole run is one step of its parent](lesson:subgraphs).
  points:
    - Tasks within a step overlap.
    - The next step waits for the slowest, even on another branch.
    - Putting a chain inside one task lets it run ahead.
  wrong: >-
    "`read_cache`, `render`, `download`: each branch goes at its own pace." That is how two promise
    chains behave. A graph has a barrier after every step.
  followUps:
    - ask: Can the user see the cache result before the download ends?
      answer: >-
        Yes. The `updates` stream [reports each node as it finishes](lesson:supersteps), before the
        step is merged.
    - ask: How would you take whichever of two sources answers first?
      answer: >-
        Race them inside one node, with `Promise.any`, and abort the loser. As two nodes, the step
        would wait for both.
zh:
  question: 一条分支上是一个慢节点，另一条上是两个快节点。这三个节点按什么顺序完成？
  spoken: >-
    顺序是 `read_cache`、`download`、`render`。前两个同时开始，读缓存先完成。但 `render` 属于下一个超步，这一步的任务不全部结束，下一步就不能开始。所以它虽然不依赖下载，也只能干等。各条分支是齐步走的，一次运行的耗时，大致等于每一步里最慢的任务加起来。
  deeper: |
    这个列表放在状态之外，所以[记下的是真实的完成顺序](question:cache-and-download)。这只是为了做实验，换成带 reducer 的列表，看到的就是[合并顺序](myth:reducer-deterministic)了。

    正因为每步之后都要等齐，每一步才有一致的快照，空等就是代价。如果影响了延迟，可以把快的那一串并成一个任务：写成一个节点，或者做成[子图，它整个跑完也只占父图的一步](lesson:subgraphs)。
  points:
    - 同一步里的任务是重叠执行的。
    - 下一步要等最慢的任务，哪怕它在别的分支上。
    - 把一串节点并成一个任务，它就不用中途等待。
  wrong: >-
    “`read_cache`、`render`、`download`，各分支各跑各的。”两条 Promise 链是这样，图却是每一步都要等齐。
  followUps:
    - ask: 下载还没结束，用户能先看到缓存的结果吗？
      answer: >-
        能。`updates` 流[在每个节点完成时就会输出](lesson:supersteps)，不用等这一步合并。
    - ask: 两个数据源，谁先返回就用谁，怎么做？
      answer: >-
        在一个节点里用 `Promise.any` 让它们竞速，再中止慢的那个。写成两个节点的话，这一步两个都要等。
