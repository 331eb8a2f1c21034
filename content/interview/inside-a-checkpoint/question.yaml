kind: explain
topic: checkpoints
level: 1
shows:
  - outcome: paused
  - printed:
      [
        'values: {"item":"lamp","packed":true}',
        "next: approve",
        "asks: Ship it?",
        "step: 1",
        "has an id: true",
        "its parent's next: pack",
        "0 next, but asks: By air?",
      ]
en:
  question: What is in a checkpoint, and when does LangGraph save one?
  spoken: >-
    A checkpoint holds the state's values, enough to tell which nodes run next, some metadata, and
    its own id and its parent's. By default the input is saved, then one checkpoint after each superstep, so parallel nodes share one. It holds no code and no local variables. That is why a run can
    continue between steps, but a node that had not finished starts again from its first line.
  deeper: |
    `getState` gives you [a readable view of one](question:inside-a-checkpoint): `values`, `next`, the waiting `tasks` with their interrupts, `metadata` with the step number, and `config` and `parentConfig`, which chain a thread's checkpoints together. The method is `get_state` in Python.

    The unit is [the superstep, not the node](myth:checkpoint-per-node). But each task's update is also set aside when it finishes, as a pending write. So if one of two parallel nodes fails, [only that one runs again](lesson:checkpoints/recover) when you continue with `null`.
  points:
    - Values and what runs next, under a thread id and a checkpoint id.
    - The input is saved, and then each superstep.
    - Pending writes keep the finished tasks of a failed step.
    - Nothing from the middle of a node is saved.
  wrong: >-
    "It saves the state after every node." That looks true in a straight line, where each step has
    one node. It also leaves out what runs next, without which a run could not continue.
  followUps:
    - ask: How do you tell a finished thread from one that is waiting?
      answer: >-
        Read `tasks`. A finished thread has none, and a waiting task's interrupts show whether a person was asked something. Do not go by `next` alone: it is [empty while a resumed node waits on a second question](question:inside-a-checkpoint).
    - ask: One node makes five slow calls, and the last one fails. What is kept?
      answer: >-
        None of the five, as the node returned no update. I would split it into several nodes, or
        wrap each call in a [task, whose result is saved](lesson:functional-api).
zh:
  question: 检查点里存了什么？LangGraph 什么时候保存？
  spoken: 检查点里有状态各字段的值、接下来该执行哪些节点、一些元数据，还有它自己和上一个检查点的 id。默认先把输入存下来，之后每个超步存一个，所以并行的节点共用一个。代码和局部变量都不在里面。因此运行只能从两步之间接上，没执行完的节点要从第一行重来。
  deeper: |
    用 `getState` 可以[看到检查点的内容](question:inside-a-checkpoint)：`values`、`next`、还在等待的 `tasks` 及其中断、带步号的 `metadata`，以及把线程里的检查点串起来的 `config` 和 `parentConfig`。Python 里这个方法叫 `get_state`。

    保存的单位是[超步，不是节点](myth:checkpoint-per-node)。不过每个任务一完成，它的更新就会先单独记下来，叫 pending write。所以两个并行节点有一个失败，传 `null` 继续时[只重跑失败的那个](lesson:checkpoints/recover)。
  points:
    - 存的是字段值和下一步要执行的节点，用线程 id 加检查点 id 定位。
    - 先存输入，之后每个超步存一个。
    - 某一步失败时，已完成的任务靠 pending write 保留。
    - 节点执行到一半的现场不会保存。
  wrong: “每执行完一个节点就存一次状态。”只有一步一个节点的直线流程看起来才是这样。这个说法还漏了“接下来执行什么”，没有它，运行就接不上。
  followUps:
    - ask: 怎么判断一个线程是跑完了，还是在等？
      answer: 看 `tasks`。跑完的线程没有任务；任务里有中断，就是在等人回答。不能只看 `next`：[节点恢复后又问了第二个问题时，它是空的](question:inside-a-checkpoint)。
    - ask: 一个节点里连着五次慢调用，最后一次失败了，能保住什么？
      answer: 五次都保不住，因为节点没有返回更新。我会拆成几个节点，或者把每次调用包成 [task，让结果存下来](lesson:functional-api)。
