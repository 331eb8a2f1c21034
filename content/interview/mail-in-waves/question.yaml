kind: code
topic: concurrency
level: 3
lesson: send
en:
  question: >-
    From an empty file, build a mailer that works through a list in parallel waves of a given size.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. Its input has `recipients`, a list of 0 to 40 different strings, and `wave_size`, a whole number of at least 1.

    A node named `mail` runs once for each recipient, and adds that recipient to the list `sent`, which starts empty. The first `wave_size` recipients share one step, the next `wave_size` share a later step, and so on. `sent` ends in the order of `recipients`.

    Callers pass no config, and every allowed input must finish. You may add nodes and keys of your own.
  spoken: >-
    It is a fan-out inside a loop. A `plan` node slices the next wave, using the length of `sent` as its
    position. Its router returns a Send for each recipient, or END when the wave is empty. `mail`
    appends through a reducer and leads back to `plan`, which runs once the whole wave has merged.
    Each wave costs two steps, so I preset the recursion limit for the worst case, forty waves of
    one.
  deeper: |
    The barrier at the end of a step does the throttling: [no wave starts until the last has finished](question:mail-in-waves). The loop must pass through a node such as `plan`. A router on `mail` itself would run for each task, [blind to its siblings' updates](myth:router-sees-committed-state).

    Waves turn the size of the data into steps, which one big fan-out does not. Forty waves take 81 steps here, so the graph [presets its own limit](lesson:two-limits/preset). JavaScript's default of 25 is far too low for that. Python's 10,007 is enough, but would let a faulty loop send thousands of mails.
  points:
    - Sends make a wave, and a loop makes the next.
    - Progress is read from the merged state, after the wave.
    - The empty wave is the exit.
    - The recursion limit is sized for the longest mailing.
  wrong: >-
    "Send them all, and count the running tasks in the state." Tasks in one step cannot see each
    other's writes, so such a counter holds nothing back.
  followUps:
    - ask: When would you use `maxConcurrency ~~ max_concurrency` instead?
      answer: >-
        When the only aim is fewer requests in flight. It is one setting and [stays in one
        step](question:how-much-runs-at-once). Waves give me a place between batches to pause, check
        a budget or stop, but each waits for its slowest task.
    - ask: What if one mail can fail?
      answer: >-
        Return the failure as data, and keep a separate position, since `sent.length ~~ len(sent)` would no
        longer show how far the mailing has got. Give each mail [an idempotency key](lesson:send/paragraphs) before retrying
        any.
zh:
  question: 从空文件开始，写一个群发图：按给定的批量，一批一批地并行发送。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`。输入有 `recipients`（0 到 40 个互不相同的字符串）和 `wave_size`（不小于 1 的整数）。

    名为 `mail` 的节点对每位收件人执行一次，把收件人加入列表 `sent`，`sent` 初始为空。前 `wave_size` 位在同一步发送，接下来的 `wave_size` 位在之后的某一步发送，依此类推。最终 `sent` 的顺序与 `recipients` 一致。

    调用方不传 config，所有合法输入都必须能跑完。可以自行添加节点和字段。
  spoken: >-
    这是循环里套扇出。`plan` 节点以 `sent` 的长度为位置，切出下一批；它的路由函数给每位收件人返回一个 Send，这一批为空就返回 END。`mail` 通过 reducer 追加结果，再回到 `plan`，而 `plan` 要等整批合并完才执行。每批占两步，所以我按最坏情况，也就是四十批、每批一个，预设递归上限。
  deeper: |
    起限流作用的是每步末尾的等待：[上一批不结束，下一批就不会开始](question:mail-in-waves)。循环必须经过 `plan` 这样的节点。要是把路由函数直接挂在 `mail` 上，每个任务都会调用它一次，而且[看不到同一步其他任务的更新](myth:router-sees-committed-state)。

    一次性扇出时，数据再多也不增加步数，分批就会增加。这里四十批要走 81 步，所以图[自己预设了上限](lesson:two-limits/preset)。JavaScript 默认的 25 远远不够；Python 默认的 10007 倒是够用，可循环一旦写错，就会发出几千封邮件。
  points:
    - 一批之内用 Send，批与批之间用循环。
    - 进度在整批结束后从合并好的状态里读。
    - 切出空的一批就退出。
    - 递归上限按最长的一次群发来定。
  wrong: >-
    “全部发出去，在状态里记着有几个任务在跑。”同一步的任务看不到彼此的写入，这个计数什么也拦不住。
  followUps:
    - ask: 什么时候改用 `maxConcurrency ~~ max_concurrency`？
      answer: >-
        只想减少同时进行的请求时。它只是一个参数，而且[仍在一步之内](question:how-much-runs-at-once)。分批的好处是批与批之间可以暂停、查预算或者提前结束，代价是每批都要等最慢的任务。
    - ask: 如果某封邮件可能发送失败呢？
      answer: >-
        把失败当作数据返回，并另用一个字段记位置，因为 `sent.length ~~ len(sent)` 已经不能代表进度了。重试之前，先给每封邮件配上[幂等键](lesson:send/paragraphs)。
