kind: explain
topic: threads
level: 1
en:
  question: What is a thread, and how do you keep different users' conversations apart?
  spoken: >-
    A thread is a series of checkpoints under an id that I choose and pass in the config. Calls with
    the same id share state, and calls with different ids share none, so one compiled graph serves
    everyone. I use one thread for each conversation or job. The id is only a lookup key, with no
    access control, so the server derives it from the login or checks who owns it.
  deeper: |
    With a checkpointer, [a call must name a thread](error:missing-thread-id). There is no step that creates one: [an id that is new starts empty](lesson:checkpoints), and a known id loads its latest state. A typo therefore looks like amnesia, and an id shared by mistake looks like someone else's chat.

    Whoever can name a thread can read it and answer its interrupts. So never take the id from a request unchecked. [Build it on the server](lesson:test-and-ship/route) from the signed-in user and the conversation, or keep a table of owners.
  points:
    - A thread is an id and its checkpoints, not an operating-system thread.
    - One for each conversation, on one shared compiled graph.
    - Authorization is the application's job.
  wrong: >-
    "Use the user id as the thread id." Users are kept apart, but each gets one endless
    conversation, in which [an old task's keys leak into the next](myth:threads).
  followUps:
    - ask: How does a preference reach the user's next conversation?
      answer: >-
        Through [a store, under a namespace with the user's id](lesson:long-term-memory). A thread's
        state never crosses over.
    - ask: Do separate threads isolate everything?
      answer: >-
        Only the state. A variable outside the graph is shared by all threads, and so is [a store
        namespace that leaves out the user](lesson:long-term-memory/mistake).
zh:
  question: 什么是线程？不同用户的对话怎么隔离？
  spoken: 线程就是挂在同一个 id 下的一串检查点，id 由我来定，通过 config 传入。id 相同的调用共享状态，不同的互不相干，所以一张编译好的图就能服务所有人。我一般一段对话或一个任务用一个线程。这个 id 只是查找用的键，不带权限控制，所以要由服务端根据登录身份生成，或者校验归属。
  deeper: |
    有了 checkpointer，[每次调用都必须指定线程](error:missing-thread-id)。线程不需要事先创建：[没见过的 id 从空状态开始](lesson:checkpoints)，见过的就加载最新状态。所以 id 写错了像是失忆，误用了同一个 id 就会串到别人的对话里。

    谁能给出线程 id，谁就能读它的状态、回答它的中断。因此请求里带来的 id 不能直接用。要么[在服务端拼出来](lesson:test-and-ship/route)，用登录用户加对话编号，要么单独建一张归属表。
  points:
    - 线程是一个 id 加它的检查点，和操作系统线程无关。
    - 一段对话一个线程，编译好的图大家共用。
    - 鉴权要应用自己做。
  wrong: “直接拿用户 id 当线程 id。”用户之间是隔开了，但每个人只剩一段没完没了的对话，[上一件事的字段会带进下一件](myth:threads)。
  followUps:
    - ask: 用户的偏好怎么带到下一段对话？
      answer: 放进 [store，命名空间里带上用户 id](lesson:long-term-memory)。线程的状态不会跨线程。
    - ask: 线程不同，就什么都隔离了吗？
      answer: 隔离的只有状态。图外面的变量是所有线程共用的，[不带用户的 store 命名空间](lesson:long-term-memory/mistake)也是。
