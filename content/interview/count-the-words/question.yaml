kind: code
topic: send
level: 2
en:
  question: >-
    From an empty file, write a map-reduce that counts the words in any number of documents.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. Its input has `documents`, a list of strings that may be empty. Each string has at least one word, with one space between words.

    - A node named `count` runs once for each document, all in the same step. After that step, `counts` lists the numbers of words, in the order of the documents.
    - A node named `report` then runs exactly once and writes their sum to `total`. With no documents it still runs, and writes 0.
  spoken: >-
    The state has the documents, a `counts` list with an append reducer, and the total. A router on
    START returns one Send for each document, with the text as its payload. Each `count` task returns
    a list of one number, and the reducer joins them in the order sent. A fixed edge leads to
    `report`, which runs once and adds them up. If there are no documents, the router goes straight to
    `report`.
  deeper: |
    [The reference answer](question:count-the-words) has three parts that interviewers look for: a worker typed by its payload, a reducer on the key that the workers share, and a route for the empty list. Without the last, [the run ends with no total and no error](lesson:send/empty).

    No index or sorting is needed, because [Sends merge in the order they were sent](lesson:send). That stops being enough once a task may return nothing, or is tried again in a later step. Then return the document's id with each result.
  points:
    - One Send for each document, carrying what the task needs.
    - Each task returns only its own result, and a reducer collects them.
    - The reduce is a node that runs once, after the tasks.
    - The empty list reaches `report` too.
  wrong: >-
    "Each task returns `total: state.total + n ~~ "total": state["total"] + n`." A task sees only its payload, and several writes
    to a plain key in one step [throw](lesson:send/mistake).
  followUps:
    - ask: Do 500 documents need a higher recursion limit?
      answer: >-
        No, [they are still one step](myth:parallel-costs-limit). If each calls a service, they do
        need [a cap on concurrency](question:how-much-runs-at-once).
    - ask: Why not use `Promise.all ~~ asyncio.gather` in one node?
      answer: >-
        For cheap work I would. Separate tasks each get their own retries and stream update, and
        with a checkpointer [finished ones are not repeated after a
        failure](question:twenty-minute-report).
zh:
  question: 从空文件开始，写一个 map-reduce，统计任意多篇文档的单词数。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`。输入有 `documents`，是一个字符串列表，可能为空。每个字符串至少有一个单词，单词之间用单个空格隔开。

    - 名为 `count` 的节点对每篇文档执行一次，全部在同一步。这一步结束后，`counts` 按文档顺序列出各篇的单词数。
    - 随后名为 `report` 的节点恰好执行一次，把总和写入 `total`。没有文档时它也要执行，写入 0。
  spoken: >-
    状态里放文档列表、带追加 reducer 的 `counts`，还有总数。`START` 上的路由函数给每篇文档返回一个 Send，载荷就是正文。每个 `count` 任务返回只含一个数的列表，reducer 按发出的顺序拼起来。再用固定边连到 `report`，它只执行一次，负责求和。没有文档时，路由函数直接去 `report`。
  deeper: |
    [参考答案](question:count-the-words)里有面试官要看的三样东西：按载荷定义输入类型的节点、共用字段上的 reducer、给空列表留的路。少了最后一样，[运行会直接结束，没有总数，也不报错](lesson:send/empty)。

    不需要下标，也不用排序，因为 [Send 的结果按发出的顺序合并](lesson:send)。但如果任务可能什么都不返回，或者要在后面的步里重做，光靠顺序就不够了，那时每个结果都应带上文档 id。
  points:
    - 每篇文档一个 Send，带上任务所需的数据。
    - 每个任务只返回自己的结果，由 reducer 收集。
    - 汇总是一个节点，在任务之后执行一次。
    - 列表为空时也能走到 `report`。
  wrong: >-
    “每个任务返回 `total: state.total + n ~~ "total": state["total"] + n`。”任务只看得到载荷，而且一步里多次写入没有 reducer 的字段[会报错](lesson:send/mistake)。
  followUps:
    - ask: 500 篇文档需要调大递归上限吗？
      answer: >-
        不需要，[仍然只是一步](myth:parallel-costs-limit)。但如果每篇都要调外部服务，就得[限制并发](question:how-much-runs-at-once)。
    - ask: 为什么不在一个节点里用 `Promise.all ~~ asyncio.gather`？
      answer: >-
        活很轻的话我就这么写。拆成任务的好处是各自重试、各自输出更新，配了 checkpointer，[失败后已完成的任务也不用重做](question:twenty-minute-report)。
