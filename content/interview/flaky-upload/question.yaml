kind: predict
topic: failures
level: 2
predict:
  form: state
  keys: [tries, copies]
shows:
  - path: upload > count
  - node: upload
    retries: 2
  - state: { tries: 1, copies: 3 }
en:
  question: >-
    An upload node has a retry policy and a poor connection. What are `tries` and `copies` at the
    end?
  spoken: >-
    `tries` is one and `copies` is three. The node runs three times, each from its first line with the
    same state. The first two attempts throw, so they return no update, and the third adds one to
    zero. But the bucket is outside the graph, and nothing undoes a push. All three attempts happen
    inside one step, so the run takes two steps and fits the recursion limit of three.
  deeper: |
    [The run](question:flaky-upload) shows the two sides of a retry. The state gets one update, from the attempt that succeeded. The outside world gets every attempt, up to the line that threw.

    This is what a lost reply looks like: the other side did the work, and you saw an error. [A payment that times out](lesson:failures/time-out) is repeated in the same way. Make the write safe to repeat, here by storing the file under a fixed name.
  points:
    - A failed attempt writes nothing to the state.
    - Side effects are repeated, and never rolled back.
    - Retries spend none of the recursion limit.
  wrong: >-
    "`tries` is 3, since the node ran three times." It returned once, and that attempt read 0 like
    the others.
  followUps:
    - ask: What if `maxAttempts` were 2?
      answer: >-
        That number [includes the first attempt](lesson:failures). The second error would fail the
        run, with two copies in the bucket and `count` never run.
    - ask: A node calls a costly model and then uploads. Where does the policy go?
      answer: Split it in two, and put the policy on the upload. The node is the unit that repeats.
zh:
  question: 上传节点配了重试策略，网络又不稳定。最后 `tries` 和 `copies` 各是多少？
  spoken: >-
    `tries` 是 1，`copies` 是 3。节点执行了三次，每次都从第一行开始，拿到的状态也相同。前两次抛了异常，没有返回更新，第三次在 0 上加了 1。但 `bucket` 在图的外面，`push` 进去的东西没人撤销。三次尝试都在同一步里，所以整次运行只有两步，递归上限为 3 也够用。
  deeper: |
    [这次运行](question:flaky-upload)体现了重试的两面。状态只收到一次更新，来自成功的那次尝试；外部世界却收到了每一次尝试，一直到抛异常的那一行为止。

    响应丢失就是这个样子：对方已经做完了，你看到的却是错误。[超时的付款](lesson:failures/time-out)也会这样重复。要让写操作经得起重复，比如这里可以按固定的文件名覆盖写入。
  points:
    - 失败的尝试不会写入状态。
    - 副作用会重复，也不会回滚。
    - 重试不消耗递归上限。
  wrong: “节点执行了三次，所以 `tries` 是 3。”它只返回了一次，而那一次读到的同样是 0。
  followUps:
    - ask: 如果 `maxAttempts` 是 2 呢？
      answer: 这个次数[包含第一次尝试](lesson:failures)。第二次异常会让运行失败，bucket 里留下两份，`count` 不会执行。
    - ask: 一个节点先调很贵的模型再上传，重试策略加在哪？
      answer: 拆成两个节点，只给上传加。重试的单位是整个节点。
