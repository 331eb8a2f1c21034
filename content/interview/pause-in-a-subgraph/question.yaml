kind: explain
topic: subgraphs
level: 3
shows:
  - run: 1
    outcome: paused
  - run: 2
    state: { price: 80, agreed: true }
  - run: 3
    outcome: paused
  - printed:
      - wrapper
      - "subgraph: look_up"
      - "subgraph: ask"
      - parent waits at quote, with price undefined
      - wrapper
      - "subgraph: ask"
      - wrapper
      - "subgraph: look_up"
      - "subgraph: ask"
en:
  question: >-
    A node inside a subgraph calls `interrupt`. What is saved, and what runs again on resume?
  spoken: >-
    The subgraph uses the parent's checkpointer, so I compile only the parent with one. The pause
    comes out to the caller, who resumes the parent as usual. Two things then restart from their
    first line: the parent's node that calls the subgraph, and the inner node that paused. Inner
    nodes that had finished do not run again. So code in the wrapper, before the call, must be safe
    to repeat as well.
  deeper: |
    [The program](question:pause-in-a-subgraph) prints each node as it starts. After the resume, the wrapper and `ask` print again, and `look_up` does not. The wrapper's second `invoke` looks like a fresh call, but it picks up the inner run that was saved.

    While the thread waits, the parent knows only that `quote` is next. Its `price` is still unset, although the subgraph has found it, because the node has not returned. Put whatever the reviewer needs in the interrupt's payload.
  points:
    - The checkpointer is inherited from the parent.
    - The caller resumes the parent, not the subgraph.
    - The wrapper and the paused node restart; finished inner nodes do not.
    - Inner writes reach the parent only when the subgraph returns.
  wrong: >-
    "The subgraph is one node, so all of it runs again." Its steps are saved too. Only the wrapper
    and the unfinished node repeat.
  followUps:
    - ask: Does the subgraph carry on from there in the thread's next run?
      answer: >-
        Not by default. The program's third run starts it from `look_up` again. Keep what must last
        in the parent's state.
    - ask: The wrapper catches errors from the subgraph. Is that a problem?
      answer: >-
        Yes. A pause travels as an exception, and [a catch can swallow
        it](myth:swallowed-interrupt). Throw again whatever you do not recognise.
zh:
  question: 子图里的节点调用了 `interrupt`。哪些东西会保存？恢复时哪些会重跑？
  spoken: 子图沿用父图的 checkpointer，所以只需要在编译父图时传入。暂停会一直传到调用方，调用方照常恢复父图就行。恢复时有两处会从第一行重跑：父图里调用子图的那个节点，以及子图里暂停的那个节点。子图里已经完成的节点不会重跑。所以包装节点里写在调用之前的代码，也必须经得起重复执行。
  deeper: |
    [这个程序](question:pause-in-a-subgraph)在每个节点开始时打印一行。恢复之后，包装节点和 `ask` 又打印了一次，`look_up` 没有。包装节点第二次 `invoke` 看着像全新的调用，实际上接上了之前保存的那次内部运行。

    线程等待期间，父图只知道下一个是 `quote`。子图虽然查到了价格，父图的 `price` 却还没有值，因为这个节点还没返回。审核人要看的内容，应该放进中断的载荷里。
  points:
    - checkpointer 从父图继承。
    - 调用方恢复的是父图，不是子图。
    - 包装节点和暂停的节点重跑，已完成的内部节点不重跑。
    - 子图返回之后，内部的写入才到达父图。
  wrong: “子图是一个节点，所以整个都会重跑。”子图的每一步也有保存，重跑的只有包装节点和没完成的那个节点。
  followUps:
    - ask: 同一线程的下一次运行，子图会接着上次继续吗？
      answer: 默认不会。程序的第三次运行又从 `look_up` 开始。需要长期保留的内容要放在父图的状态里。
    - ask: 包装节点捕获了子图的异常，有问题吗？
      answer: 有。暂停是以异常的形式往外传的，[catch 会把它吞掉](myth:swallowed-interrupt)。不认识的异常要重新抛出。
