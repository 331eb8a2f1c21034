kind: predict
topic: editing-state
level: 2
predict: { form: state, run: 2, keys: [score, grade] }
shows:
  - { run: 2, path: report }
  - { run: 2, state: { score: 95, grade: pass } }
en:
  question: >-
    A teacher changes a score with `updateState` while the run is stopped. What are `score` and
    `grade` at the end?
  spoken: >-
    The score is ninety-five, and the grade is pass. `updateState` does not assign a value. It applies
    an update as if a node had returned it, so it goes through the key's reducer, which adds
    fifty-five to the forty already there. The run then continues with `report`, without marking
    again. The teacher meant fifty-five, which would have failed. To replace the value I would wrap
    it in `Overwrite`.
  deeper: |
    [The edit adds to the score](question:adjusted-score), and nothing warns of it. Hand edits, input and nodes' updates all follow the same rule: a key with no reducer is replaced, and a key with one is merged.

    So look at the reducer before you edit. Here you could pass the difference, 15. To set a value whatever the reducer does, [pass an `Overwrite`](question:storage-bill). Then read the state back before you continue.
  points:
    - >-
      `updateState` goes through reducers.
    - >-
      `mark` does not run again, and `report` sees the edit.
    - Knows `Overwrite`, or passes the difference.
  wrong: >-
    "55 and fail, because `updateState` sets the state." It does so only for a key with no reducer.
  followUps:
    - ask: The teacher's form is submitted twice. What then?
      answer: >-
        Each call is another update, so the score reaches 150. An edit that replaces is safe to
        repeat, and one that adds is not.
    - ask: Is the original 40 lost?
      answer: >-
        No. The edit makes a new checkpoint, and [the earlier ones stay in the
        history](question:storage-bill).
zh:
  question: 运行停下时，老师用 `updateState` 改了分数。最后 `score` 和 `grade` 各是什么？
  spoken: >-
    `score` 是 95，`grade` 是 pass。`updateState` 不是赋值，它相当于某个节点返回了一次更新，所以要过字段的 reducer，55 就加到了原来的 40 上。之后从 `report` 继续，不会重新打分。老师本意是改成 55，那应该是不及格。想直接替换，我会用 `Overwrite` 包一层。
  deeper: |
    [这次修改变成了加分](question:adjusted-score)，而且没有任何提示。手动修改、输入、节点的更新，规则都一样：没有 reducer 的字段替换，有 reducer 的字段合并。

    所以动手之前先看 reducer。这里可以传差值 15。想不管 reducer、直接设成某个值，就[传 `Overwrite`](question:storage-bill)。改完先把状态读出来确认，再继续运行。
  points:
    - >-
      `updateState` 要经过 reducer。
    - >-
      `mark` 不会重跑，`report` 读到的是修改后的值。
    - 知道用 `Overwrite`，或者传差值。
  wrong: “55 和 fail，`updateState` 就是设置状态。”只有没有 reducer 的字段才是这样。
  followUps:
    - ask: 老师的表单重复提交了一次，会怎样？
      answer: 每次调用都是一次更新，分数会变成 150。替换式的修改可以放心重复，累加式的不行。
    - ask: 原来的 40 分丢了吗？
      answer: 没丢。修改会生成新的检查点，[之前的都还在历史里](question:storage-bill)。
