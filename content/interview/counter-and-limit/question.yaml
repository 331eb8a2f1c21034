kind: explain
topic: loops
level: 2
en:
  question: >-
    What does the recursion limit count, and why does a loop still need its own counter?
  spoken: >-
    It counts supersteps in one run, whichever nodes they hold, and throws when they run out. So it
    knows nothing of searches or drafts, and the caller gets no result. My own counter expresses the
    product rule, such as two searches and then a person, and ends the run normally. I size the
    limit just above the longest path that rule allows, so that hitting it always means something is
    broken.
  deeper: |
    Two rounds of search and check are four steps, and [four steps need a limit of five](lesson:two-limits). [Parallel tasks share a step](myth:parallel-costs-limit), and [retries of a node add none](question:flaky-upload). The limit is no bound on time or money either: those need time-outs and budgets of their own.

    It goes at the top of the config, or is [preset with `withConfig`](lesson:two-limits/preset). Inside `configurable` [it is ignored](lesson:two-limits/mistake), and you get the default of 25. Python calls it `recursion_limit`, and its default in recent versions is about 10,000, so always set it there.
  points:
    - The limit counts supersteps, not visits to a node or function calls.
    - It throws, while a counter leads to an ordinary answer.
    - It is sized from the worst path, and N steps need N + 1.
    - It is a top-level config key.
  wrong: >-
    "For three retries, set the recursion limit to 3." With two nodes in a round, that stops partway
    through the second round, with an exception.
  followUps:
    - ask: >-
        `GraphRecursionError` appears in production. What do you do?
      answer: >-
        Log the run as failed, and tell the user that it did not finish. Never serve a half-checked
        result. Then compare two rounds before raising the limit: often [the key that the exit reads
        never changes](lesson:evidence-loop/mistake).
    - ask: Can a node wrap up before the limit is hit?
      answer: >-
        Yes. It can [compare `langgraph_step` with `recursionLimit`](lesson:two-limits/graceful),
        both in its config, and take the exit early. On a saved thread the step number carries on from the last run, so subtract where this one began. Python's `RemainingSteps` does the sum for you.
zh:
  question: 递归上限数的是什么？有了它，循环为什么还要自己计数？
  spoken: >-
    它数的是一次运行里的超步，不管每步执行的是哪些节点，用完就抛异常。所以它不知道什么叫检索、什么叫改稿，调用方也拿不到结果。自己的计数表达的是产品规则，比如最多查两次，然后转人工，运行是正常结束的。我会把上限设得比规则允许的最长路径稍大一点，这样一旦触发，就说明一定有地方坏了。
  deeper: |
    检索加检查跑两轮是四步，而[四步需要的上限是五](lesson:two-limits)。[并行的任务合起来算一步](myth:parallel-costs-limit)，[节点重试不占步数](question:flaky-upload)。它也管不了耗时和费用，那些要另设超时和预算。

    这个参数要写在 config 的顶层，或者[用 `withConfig` 预设](lesson:two-limits/preset)。写进 `configurable` [会被忽略](lesson:two-limits/mistake)，生效的还是默认值 25。Python 里它叫 `recursion_limit`，较新版本的默认值在一万左右，所以一定要自己设。
  points:
    - 上限数的是超步，不是某个节点的执行次数，也不是函数调用深度。
    - 上限触发是抛异常，计数用完是正常答复。
    - 按最长路径来定，N 步需要 N + 1。
    - 它是 config 的顶层参数。
  wrong: >-
    “想重试三次，就把递归上限设成 3。”一轮有两个节点的话，第二轮走到一半就抛异常了。
  followUps:
    - ask: 线上出现了 `GraphRecursionError`，你怎么处理？
      answer: >-
        把这次运行记为失败，告诉用户没有处理完，不能拿没核实的中间结果充数。调大上限之前先对比相邻两轮，往往是[出口依赖的字段根本没变](lesson:evidence-loop/mistake)。
    - ask: 节点能赶在触发上限之前收尾吗？
      answer: >-
        能。[拿 config 里的 `langgraph_step` 和 `recursionLimit` 比一下](lesson:two-limits/graceful)，不够了就提前走出口。在保存过的线程上，步号会接着上一次运行往下数，要先减去这次的起点。Python 为此提供了 `RemainingSteps`。
