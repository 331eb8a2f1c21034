kind: predict
topic: send
level: 2
predict:
  form: choose
  ask: visits
  node: summarise
  wrong: [0, 3, 9]
shows:
  - visits: { download: 3, summarise: 1 }
  - node: summarise
    input: { urls: [/home, /pricing, /about] }
en:
  question: >-
    Three pages are sent to `download`, which has a fixed edge to `summarise`. How many times does
    `summarise` run?
  spoken: >-
    Once. The three download tasks run in one step and all point to the same node, and a node that
    edges reach in one step starts only once. It also reads the graph's state, not anyone's payload,
    so it has no url of its own. A Send fans out for a single hop, and the next ordinary edge
    gathers everything again. That suits a reduce, but not a second stage for each page.
  deeper: |
    [`summarise` is given `urls` and no `url`](question:page-pipeline). There is no branch that belongs to a page: there were three tasks, and they have ended.

    To keep the pages apart for longer, do both stages in one node, or let each task [return a Command with a further Send](question:what-send-is-for). The second keeps the stages visible, and lets each have its own retry policy.
  points:
    - Edges that reach a node in the same step start it once.
    - A payload lasts for one task only.
    - A second stage for each item needs another Send, or must be inside the task.
  wrong: >-
    "Three, once for each branch." A Send [makes a task, not a copy of the rest of the
    graph](myth:send-makes-subgraphs).
  followUps:
    - ask: >-
        With a second Send, can a fast page be summarised while a slow one is still downloading?
      answer: >-
        No. [A step waits for all its tasks](question:cache-and-download). If that matters, put both
        stages inside one task.
    - ask: How many times does it run if `urls` is empty?
      answer: >-
        [Not at all](myth:empty-fan-out), and the run finishes without an error.
zh:
  question: 三个页面被 Send 到 `download`，它有一条固定边通向 `summarise`。`summarise` 会执行几次？
  spoken: >-
    一次。三个下载任务在同一步执行，又都指向同一个节点，而同一步里被边指到的节点只启动一次。它读的也是图的状态，不是哪个任务的载荷，所以手里没有单独的 `url`。Send 只扇出一跳，后面一接固定边就又收拢了。用来汇总正合适，想给每个页面再做一道处理就不行了。
  deeper: |
    [`summarise` 拿到的是 `urls`，没有 `url`](question:page-pipeline)。并不存在属于某个页面的分支，只有三个任务，而且都已经结束了。

    想让各个页面多分开走几步，要么把两道处理写进一个节点，要么让每个任务[返回 Command，再发一个 Send](question:what-send-is-for)。后一种写法能看清每道处理，也能分别设置重试策略。
  points:
    - 同一步到达的多条边只启动节点一次。
    - 载荷只对一个任务有效。
    - 要逐项做第二道处理，得再发 Send，或者放进同一个任务。
  wrong: >-
    “三次，每条分支一次。”Send [产生的是一个任务，不会复制后面的图](myth:send-makes-subgraphs)。
  followUps:
    - ask: 再发一个 Send 的话，慢的页面还在下载，快的能先做摘要吗？
      answer: >-
        不能，[一步要等所有任务完成](question:cache-and-download)。在意这一点，就把两道处理放进同一个任务。
    - ask: >-
        `urls` 为空时它执行几次？
      answer: >-
        [一次也不执行](myth:empty-fan-out)，运行正常结束，不报错。
