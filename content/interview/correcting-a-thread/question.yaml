kind: explain
topic: editing-state
level: 2
shows:
  - { run: 1, outcome: Error }
  - { run: 2, path: pay }
  - { run: 2, state: { paid: 80 } }
  - printed: ["stuck at: read_scan", "next: pay, source: update"]
en:
  question: >-
    A thread is stuck on a node that keeps failing. How do you correct its state by hand and move
    on?
  spoken: >-
    I call `updateState` with the values that the node should have produced, and name that node as the
    third argument. LangGraph saves a new checkpoint as if the node had returned them: reducers
    apply, and its outgoing edges decide what is next. The node itself does not run. I check `next`
    with `getState`, then invoke with `null`. The old checkpoints stay, so the correction can be seen in
    the history.
  deeper: |
    Here [a scan cannot be read](question:correcting-a-thread), so a clerk supplies the total in the name of `read_scan`. Then `next` moves from `read_scan` to `pay`, and the new checkpoint's `metadata.source` is `"update"`. In Python it is `update_state(config, values, as_node="read_scan")`.

    Leave the name out, and the update counts as coming from the node that ran last, [whose router is asked again](lesson:time-travel). So an edit can change the route as well as a value. That power can also skip an approval, so I would offer staff a few named corrections, and log who made each.
  points:
    - >-
      `updateState` adds a checkpoint, and runs no node.
    - The values pass through the reducers.
    - >-
      `asNode` decides what runs next.
    - The run continues with `null`.
  wrong: >-
    "Invoke it again with the corrected values." That is new input, so the graph [starts again from
    `START`](myth:same-input-resumes) and repeats the earlier work.
  followUps:
    - ask: You correct a label after the run has finished. Is the reply corrected too?
      answer: >-
        No. [Nothing is recomputed](lesson:time-travel/mistake), and no node is left to run. Apply
        the update to a checkpoint from before the reply was written.
    - ask: Can you read the state, change one field and write it all back?
      answer: >-
        Not safely. Keys with reducers would [combine with what is already
        there](question:adjusted-score). Pass only the change.
zh:
  question: 线程卡在一个反复失败的节点上，怎么手动改状态，让它继续往下走？
  spoken: 调 `updateState`，传入这个节点本该产出的值，第三个参数写上节点名。LangGraph 会当作是它返回的，存一个新检查点：reducer 照常生效，下一步由它的出边决定，节点本身不执行。然后我用 `getState` 确认一下 `next`，再传 `null` 继续。旧的检查点都还在，这次修改在历史里查得到。
  deeper: |
    例子里[扫描件识别不了](question:correcting-a-thread)，于是由工作人员以 `read_scan` 的名义填入金额。`next` 从 `read_scan` 变成 `pay`，新检查点的 `metadata.source` 是 `"update"`。Python 的写法是 `update_state(config, values, as_node="read_scan")`。

    不写节点名，更新就算在最后执行过的节点头上，[它的路由函数会重新判断一次](lesson:time-travel)。所以改状态不只是改值，还可能改路线，甚至跳过审批。我只会给运营人员开放几种固定的修正操作，并记下操作人。
  points:
    - >-
      `updateState` 新增一个检查点，不执行节点。
    - 传入的值要经过 reducer。
    - >-
      `asNode` 决定接下来执行什么。
    - 传 `null` 继续运行。
  wrong: “带上正确的值再调用一次。”那是新输入，图会[从 `START` 重新开始](myth:same-input-resumes)，前面的活全部重做。
  followUps:
    - ask: 运行结束后才改分类标签，回复会跟着变吗？
      answer: 不会。[什么都不会重新计算](lesson:time-travel/mistake)，也没有节点可执行了。要改，就改在生成回复之前的检查点上。
    - ask: 能不能把状态读出来，改一个字段，再整个写回去？
      answer: 不安全。带 reducer 的字段会[和已有的值再合并一次](question:adjusted-score)。只传要改的部分。
