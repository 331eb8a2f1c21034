kind: code
topic: self-review
level: 2
en:
  question: >-
    Write a loop that revises a draft until a critic passes it, and keeps the best draft if none passes.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. Each round is the node `write`, then the node `critique`. The input has `max_rounds`, at least 1, and `scores`, which stands in for the critic: one number from 0 to 10 for each round.

    - In round N, counting from 1, the draft is the string `"draft N"`.
    - A score of 8 or more ends the run, with `status` set to `"passed"`.
    - After `max_rounds` rounds without a pass, end with `"gave_up"`.
    - Either way, `best_draft` holds the draft with the highest score so far. The earlier draft wins a tie.

    Add any other keys that you need.
  spoken: >-
    The writer counts the round and replaces the draft. The critic scores it, keeps it if it beats
    the best so far, and writes a status. It tests the pass mark before the budget, so a pass in the
    last round counts. The router only reads that status. I keep the best draft separately because
    revision can make things worse, and I report giving up as different from passing.
  deeper: |
    [The solution](question:draft-and-critique) starts `best_score` below any real score, so even a first draft that scores zero is kept. With scores of 5, 7 and 4, it gives up and returns the second draft.

    The verdict is written by the node because a router only chooses a path. The count must be returned too: [one kept in a local variable](lesson:evidence-loop/mistake) never moves, and the loop runs into the recursion limit.
  points:
    - The count of rounds is in the state.
    - Quality is tested before the budget.
    - The best draft is kept apart from the latest.
    - The two exits have different statuses.
  wrong: >-
    "Loop until the critic is happy, and return the last draft." A critic can always find something,
    and the last draft may be the worst.
  followUps:
    - ask: What would a real critic return?
      answer: >-
        A verdict and specific faults, which go into the writer's next prompt. A bare score gives it
        nothing to change.
    - ask: How else might you stop early?
      answer: >-
        When a round does not improve the score, or the same fault comes back. Keep the count as
        well.
zh:
  question: 写一个循环：反复修改草稿直到评审通过，始终没通过就留下最好的一稿。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`。每一轮先执行节点 `write`，再执行节点 `critique`。输入有 `max_rounds`（至少为 1）和 `scores`。后者用来代替评审，每轮对应一个 0 到 10 的分数。

    - 第 N 轮（从 1 数起）的草稿是字符串 `"draft N"`。
    - 得分达到 8 就结束，`status` 为 `"passed"`。
    - 做满 `max_rounds` 轮仍未通过，以 `"gave_up"` 结束。
    - 无论哪种结局，`best_draft` 都是到那时为止得分最高的草稿，同分取较早的。

    其他字段按需添加。
  spoken: 写作节点负责计轮数、替换草稿。评审节点打分，比之前最好的还高就存下来，再写入 `status`。它先判断是否及格，再看额度，这样最后一轮及格也算数。路由函数只读 `status`。最好的一稿要单独存，因为可能越改越差；放弃和通过也要分开报告。
  deeper: |
    [参考答案](question:draft-and-critique)把 `best_score` 的初值设得比任何真实分数都低，所以第一稿哪怕是零分也会留下。分数依次为 5、7、4 时，它会放弃，并交出第二稿。

    结论由节点来写，因为路由函数只管选路。轮数也必须返回：[只记在局部变量里](lesson:evidence-loop/mistake)的话，状态永远不变，循环会一直转到递归上限。
  points:
    - 轮数记在状态里。
    - 先判断质量，再判断额度。
    - 最好的一稿和最新的一稿分开存。
    - 两个出口对应不同的 `status`。
  wrong: “循环到评审满意为止，返回最后一稿。”评审总能挑出毛病，而最后一稿可能恰恰是最差的。
  followUps:
    - ask: 真实的评审应该返回什么？
      answer: 结论加上具体的问题，放进写作节点下一次的提示词。光给一个分数，它不知道该改哪里。
    - ask: 还有什么办法提前停下？
      answer: 某一轮分数没有提高，或者同一个问题再次出现，就可以停。轮数上限仍然要保留。
