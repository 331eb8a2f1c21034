kind: explain
topic: concurrency
level: 3
shows:
  - printed:
      - "awaiting: 6 at once, 6 results"
      - "never awaiting: 1 at once, 6 results"
      - "a cap of 2: 2 at once, 6 results"
      - "a cap of 1: 1 at once, 0 results"
  - run: 3
    path: call, call, call, call, call, call
en:
  question: >-
    Do parallel nodes really run at the same time? How do you keep a big fan-out from flooding an
    API?
  spoken: >-
    In JavaScript they share one thread and overlap while they await, so a fan-out speeds up waiting
    but not computing. By default every task in the step starts at once. I cap that with
    maxConcurrency in the run's config, and add retries with backoff for requests that are still
    refused. The cap is for one run and counts tasks in flight, so a quota shared between users
    needs a limiter outside the graph.
  deeper: |
    [Six tasks that await are all in flight together](question:how-much-runs-at-once), and six that never await take turns. With `maxConcurrency: 2`, two run at a time, and it is still one step with all six results.

    Avoid a cap of 1 in JavaScript LangGraph 1.7.5. In that same program the run stops after one task and returns no results, with no error. That looks like a fault of this version: Python 1.3.6 completes all six with `max_concurrency` set to 1. To go strictly one at a time, [send in waves](question:mail-in-waves).
  points:
    - Tasks of one step overlap while they wait for I/O.
    - There is no cap unless you set `maxConcurrency`.
    - The cap changes the pace, and the step stays one step.
    - A cap on one run is not a rate limit for the service.
  wrong: >-
    "The recursion limit keeps the fan-out small." [Any number of Sends is one
    step](myth:parallel-costs-limit), so it limits nothing here.
  followUps:
    - ask: How does this differ in Python?
      answer: >-
        Plain `def` nodes run side by side in threads. `async def` nodes need `ainvoke` or `astream`
        and share the event loop, so a blocking call inside one makes the others wait their turn.
    - ask: One request hangs. What happens to the rest?
      answer: >-
        [The next step cannot start](question:cache-and-download) until it ends. Give the node a
        [`timeout`, and pass its abort signal to the request](lesson:failures/time-out).
zh:
  question: 并行节点真的是同时执行吗？扇出很大时，怎么避免把下游接口打垮？
  spoken: >-
    在 JavaScript 里它们共用一个线程，只在 await 的时候重叠，所以扇出省的是等待时间，不是计算时间。默认情况下，一步里的任务会全部同时启动。我会在 config 里用 `maxConcurrency` 限制并发，仍被拒绝的请求再退避重试。不过它只管一次运行里同时进行的任务数，多个用户共用的配额还得在图外面限流。
  deeper: |
    [六个会 await 的任务是同时进行的](question:how-much-runs-at-once)，不 await 的六个则是轮流执行。设了 `maxConcurrency: 2`，每次只跑两个，但仍然是一步，六个结果一个不少。

    在 JavaScript 版 LangGraph 1.7.5 里不要把它设成 1。同一个程序里可以看到，运行只执行一个任务就结束了，没有任何结果，也不报错。这应该是该版本的缺陷：Python 1.3.6 把 `max_concurrency` 设成 1，六个任务都能完成。确实要逐个执行，可以[分批发送](question:mail-in-waves)。
  points:
    - 同一步的任务在等待 I/O 时重叠。
    - 不设 `maxConcurrency` 就没有并发上限。
    - 限制并发只改变节奏，一步还是一步。
    - 限制单次运行的并发，不等于给整个服务限流。
  wrong: >-
    “有递归上限，扇出大不到哪去。”[再多的 Send 也只算一步](myth:parallel-costs-limit)，它在这里起不了作用。
  followUps:
    - ask: Python 里有什么不同？
      answer: >-
        普通的 `def` 节点在多个线程里并行。`async def` 节点要用 `ainvoke` 或 `astream` 调用，共用一个事件循环，里面只要有阻塞调用，其他节点就只能排队。
    - ask: 有一个请求卡住了，其余的会怎样？
      answer: >-
        它不结束，[下一步就开始不了](question:cache-and-download)。给节点设 [`timeout`，并把中止信号传给请求](lesson:failures/time-out)。
