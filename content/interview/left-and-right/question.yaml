kind: predict
topic: supersteps
level: 1
predict:
  form: state
  keys: [left, right]
shows:
  - path: set_left, set_right
  - state: { left: 12, right: 11 }
en:
  question: >-
    Two parallel nodes each read the key that the other writes, and one is slow. What are `left` and
    `right` at the end?
  spoken: >-
    `left` is 12 and `right` is 11. Both nodes are in the same superstep, so both start from the
    snapshot with `left` one and `right` two. `set_left` returns twelve at once, but that update is held
    until the step ends. When `set_right` wakes up it still reads one, and returns eleven. They write
    different keys, so there is no conflict, and the delay makes no difference.
  deeper: |
    [The result](question:left-and-right) is that of a simultaneous assignment: every right-hand side is worked out from the old values. You can predict it from the wiring alone, without knowing how long anything takes.

    So an `await` never refreshes `state`, and a node that polls it for a sibling's result will never see one. A dependency must be an edge. With `set_left` before `set_right`, they would take two steps and `right` would be 22.
  points:
    - Siblings read the same snapshot.
    - Updates are applied when the whole step has finished.
    - Writes to different keys need no reducer.
  wrong: >-
    "`right` is 22, because `set_left` finished first." Finishing first changes [the order of the
    stream](lesson:supersteps), not what a sibling reads.
  followUps:
    - ask: What if both nodes wrote `left`?
      answer: >-
        The run would [throw `InvalidUpdateError`](myth:parallel-last-wins), unless `left` had a
        reducer.
    - ask: Is there any way for one sibling to affect the other?
      answer: >-
        Yes, by changing a shared object in place, since [the state is not deeply
        copied](myth:state-is-copied). That is a bug: it brings back the race and [appears in no
        update](finding:mutated-state).
zh:
  question: 两个并行节点各自读对方要写的字段，其中一个比较慢。最后 `left` 和 `right` 各是多少？
  spoken: >-
    `left` 是 12，`right` 是 11。两个节点在同一个超步，都从 `left` 为 1、`right` 为 2 的快照开始。`set_left` 马上返回 12，但这个更新要等这一步结束才生效。`set_right` 醒来时读到的还是 1，所以返回 11。它们写的是不同字段，不冲突，那段延时也不影响结果。
  deeper: |
    [这个结果](question:left-and-right)相当于同时赋值：等号右边全都按旧值计算。只看连线就能推出来，不用知道谁快谁慢。

    所以 `await` 不会刷新 `state`，在节点里轮询它来等别人的结果，是永远等不到的。有依赖就得连边。如果让 `set_left` 排在 `set_right` 前面，就会分成两步，`right` 是 22。
  points:
    - 同一步的节点读同一份快照。
    - 整步结束后更新才生效。
    - 写不同的字段不需要 reducer。
  wrong: >-
    “`right` 是 22，因为 `set_left` 先完成。”先完成只影响[流式输出的顺序](lesson:supersteps)，不影响别的节点读到什么。
  followUps:
    - ask: 如果两个节点都写 `left` 呢？
      answer: >-
        除非 `left` 有 reducer，否则会[抛出 `InvalidUpdateError`](myth:parallel-last-wins)。
    - ask: 同一步的节点有没有可能互相影响？
      answer: >-
        有，原地修改共用的对象就会，因为[状态不做深拷贝](myth:state-is-copied)。但这是 bug：竞态又回来了，而且[任何更新里都看不到这次修改](finding:mutated-state)。
