kind: code
topic: multi-agent
level: 2
en:
  question: Write a supervisor over two specialists that survives a bad choice and always stops.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. Its nodes are `supervisor`, `researcher` and `writer`. The input has `max_turns`, a number, and `picks`, a list of strings that stands in for the supervisor's model: each visit reads the next one. The list always has a `"done"` in it.

    A run starts at `supervisor`. A specialist adds its own name to the list `reports`, and control returns to `supervisor`. That node tests its pick in this order:

    - `"done"`: end with `status` set to `"done"`.
    - Not a specialist's name: end with `"unknown_agent"`.
    - Specialists have already run `max_turns` times: end with `"out_of_turns"`.
    - Otherwise, go to that specialist.
  spoken: >-
    The supervisor is one node that returns a Command, and each specialist has a fixed edge back to
    it. Reports append through a reducer, so their number is also my count of turns. I treat the
    pick as untrusted text: `done` first, then the list of allowed names, then the budget. Each ending
    writes its own status, so the caller can tell finished work from work that was cut short.
  deeper: |
    [The solution](question:write-a-supervisor) tests for `"done"` before the budget, so a team that finishes on its last turn is not reported as a failure.

    The list of names matters because `ends ~~ destinations` is only a declaration. A `goto` to a name that the model invented [ends the branch without an error](question:route-to-nowhere), and the caller would get no status at all.
  points:
    - Specialists return to the supervisor, and do not know each other.
    - The model's pick is checked against a closed list.
    - The budget is in the state, and each ending has its own status.
  wrong: >-
    "Pass the model's answer to `goto`; LangGraph will throw if it is wrong." It does not throw, and
    the run looks finished.
  followUps:
    - ask: What recursion limit does this need?
      answer: >-
        N turns take 2N + 1 steps, and [the limit must be one more](myth:limit-is-max-steps), so 2N
        + 2.
    - ask: What changes with a real model?
      answer: >-
        Ask for structured output whose choices are the team and `"done"`, and show it the reports.
        Keep all three tests.
zh:
  question: 写一个管理两位专员的主管：选错了名字不出乱子，而且一定能停下来。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`，节点为 `supervisor`、`researcher` 和 `writer`。输入有数字 `max_turns`，以及字符串列表 `picks`。这个列表用来代替主管的模型，主管每执行一次就读下一项，其中一定有一个 `"done"`。

    运行从 `supervisor` 开始。专员把自己的名字追加到列表 `reports`，然后回到 `supervisor`。主管按下面的顺序判断读到的那一项：

    - 是 `"done"`：结束，`status` 为 `"done"`。
    - 不是专员的名字：以 `"unknown_agent"` 结束。
    - 专员总共已经执行了 `max_turns` 次：以 `"out_of_turns"` 结束。
    - 其余情况，交给那位专员。
  spoken: 主管是一个返回 Command 的节点，每位专员用固定边连回主管。汇报通过 reducer 追加，所以汇报的条数正好就是轮数。模型的选择我当作不可信的文本：先看是不是 `done`，再查名单，最后查额度。每种结局写各自的 `status`，调用方才分得清是做完了，还是被叫停了。
  deeper: |
    [参考答案](question:write-a-supervisor)先判断 `"done"` 再查额度，这样恰好在最后一轮做完的任务不会被当成失败。

    名单必须自己查，因为 `ends ~~ destinations` 只是声明。`goto` 到一个模型编出来的名字，[分支会直接结束，不报错](question:route-to-nowhere)，调用方连 `status` 都拿不到。
  points:
    - 专员做完回到主管，彼此互不知晓。
    - 模型的选择要对照固定名单检查。
    - 额度放在状态里，每种结局有各自的 `status`。
  wrong: “把模型的回答直接传给 `goto`，不对的话 LangGraph 会抛错。”它不会抛错，运行看起来还是正常结束的。
  followUps:
    - ask: 递归上限要设多少？
      answer: N 轮要走 2N + 1 步，[上限还得再多一](myth:limit-is-max-steps)，也就是 2N + 2。
    - ask: 换成真实模型要改什么？
      answer: 用结构化输出，把选项限定为团队成员和 `"done"`，并把汇报给它看。三项判断都要保留。
