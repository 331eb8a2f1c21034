kind: design
topic: deploying
level: 3
shows:
  - run: 1
    outcome: Error
  - run: 2
    visits: { outline: 0, write: 1, assemble: 1 }
  - run: 2
    state: { report: 3 sections }
  - run: 3
    visits: { outline: 0, write: 0, assemble: 0 }
  - printed:
      - A wrote market
      - A wrote team
      - A lost its connection
      - B wrote risks
      - "progress: 3 of 3"
en:
  question: Design the service around a graph that takes twenty minutes to write a report.
  task: |
    A fictional product outlines a company report, writes each section with a costly model and assembles the result. HTTP requests time out after a minute. Users close the tab and come back, and want to see progress. Workers are replaced at every release, and your queue may deliver a job twice.

    Describe the graph and what surrounds it. Finished sections should not be paid for again.
  spoken: >-
    The request only records a job, queues it and returns its id, which is also the thread id. A
    worker takes a lease and runs the graph on a durable checkpointer. Each section is a Send, so
    each is saved by itself. If the job comes again, the worker finds a checkpoint and passes null
    to carry on. Progress goes to a table that the page reads, so closing the tab affects nothing.
  deeper: |
    In [the reference graph](question:twenty-minute-report), worker A writes two sections and fails on the third. Worker B gets the same job and writes only that one. Worker C gets it once more, and runs no node. A thrown error and a shared `MemorySaver` stand in for the crash and the database; the queue and the lease are left out.

    The choice of input is the heart of it. `null` continues a thread, while [the original input starts it again](myth:same-input-resumes) on top of the saved state. And something must make that call: a checkpointer stores work, and restarts none.

    A worker can still die between finishing a section and saving it. That section is written twice, so its file has a fixed name.
  points:
    - Separates the request from the run, with a queue and a job id.
    - Uses one thread for each job, on a durable checkpointer.
    - Makes each section its own task, with a cap on concurrency.
    - Starts or resumes according to the saved state.
    - Holds a lease, so that one worker has a job at a time.
    - Stores progress where a returning page can read it.
    - Keeps files outside the state, and writes them so that a repeat is harmless.
    - Limits deliveries and cost, and reports a job that keeps failing.
  wrong: >-
    "Stream it from the request handler and raise the timeout." The job then lives only as long as
    one process, and nothing notices when that ends.
  followUps:
    - ask: Why not loop over the sections in one node?
      answer: >-
        A node's work is saved only when it returns. A failure in the last section would repeat them
        all.
    - ask: Why hold a lease, if there are checkpoints?
      answer: >-
        A slow worker may still be running when the job is delivered again, and [two runs on one
        thread](question:scaling-out) both go ahead.
zh:
  question: 一张图要跑二十分钟才能写完报告，请设计它外围的服务。
  task: |
    一个虚构的产品先为公司报告列提纲，再用很贵的模型逐节撰写，最后汇总。HTTP 请求一分钟就超时。用户会关掉页面过一阵再回来，还想看到进度。每次发布都会替换 worker，队列也可能把同一个作业投递两次。

    请说明图本身和外围的设计。已经写完的章节不应该再花一次钱。
  spoken: 请求只负责登记作业、入队并返回 id，这个 id 同时就是线程 id。worker 拿到租约后，用持久化的 checkpointer 运行图。每一节是一个 Send，各自单独保存。作业再次投递时，worker 发现已有检查点，就传 null 接着跑。进度写进一张表，由页面去读，所以用户关掉页面毫无影响。
  deeper: |
    在[参考图](question:twenty-minute-report)里，worker A 写完两节，在第三节失败。worker B 拿到同一个作业，只写了剩下那一节。worker C 又拿到一次，一个节点也没执行。示例用抛异常和共用的 `MemorySaver` 代替崩溃和数据库，队列和租约没有写出来。

    关键在于传什么输入。`null` 是接着跑，[传原来的输入则是在已保存的状态上重新开始](myth:same-input-resumes)。而且总得有人发起这次调用：checkpointer 只管保存，不会自己重启任何东西。

    worker 仍有可能在写完一节、还没保存的间隙挂掉。这一节就会写两遍，所以文件名要固定。
  points:
    - 用队列和作业 id 把请求与运行分开。
    - 一个作业一个线程，使用持久化的 checkpointer。
    - 每一节是独立的任务，并限制并发数。
    - 根据已保存的状态决定是开始还是恢复。
    - 持有租约，保证一个作业同时只有一个 worker。
    - 进度存到用户回来后还能读到的地方。
    - 文件放在状态之外，重复写入没有害处。
    - 限制投递次数和成本，反复失败的作业要上报。
  wrong: “在请求处理函数里流式输出，把超时调大就行。”这样作业的寿命就绑在一个进程上，进程没了也没人知道。
  followUps:
    - ask: 为什么不在一个节点里循环写各节？
      answer: 节点返回之后，成果才会保存。最后一节失败，前面的全得重来。
    - ask: 有检查点了，为什么还要租约？
      answer: 作业重新投递时，慢的那个 worker 可能还在跑，而[同一线程上的两次运行](question:scaling-out)谁也不会让谁。
