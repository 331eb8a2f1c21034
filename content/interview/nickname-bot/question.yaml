kind: code
topic: store
level: 2
en:
  question: >-
    From an empty file, build a bot that counts turns in each chat and remembers a name across
    chats.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. Its state keys are `message`, `turns` and `reply`. Each call passes `{ message } ~~ {"message": message}`, a thread id, and the context `{ user_id } ~~ {"user_id": user_id}`. Name the nodes as you like.

    - `turns` is the number of calls so far on this thread, this one included.
    - The message `Call me <name>` saves that name for the user. `Forget me` removes it.
    - `reply` is `Hi, <name>`, or `Hi, stranger` when the user has none. A name saved or removed in this call already counts.
    - A name holds on all of its user's threads, old and new, and on nobody else's.
  spoken: >-
    There are two lifetimes here, so I use both kinds of memory. The count belongs to the
    conversation: it is a state key, and the checkpointer carries it. The name belongs to the user:
    it goes in a store, under a namespace built from the user id in the context. I use one fixed
    key, so a new name replaces the old, and I read it afresh on every turn.
  deeper: |
    [The solution](question:nickname-bot) is one node. It writes or deletes first, then reads, so that the reply reflects the message. The graph is compiled with both `checkpointer` and `store`, and the node finds the store and the context on its second argument.

    The tempting shortcut is to copy the name into the state and read the store only when that copy is missing. Then an old thread goes on using a name that was changed, or forgotten, somewhere else. Test with two users too, as [a shared namespace](lesson:long-term-memory/mistake) looks right with one.
  points:
    - Puts the count in the state and the name in the store.
    - Builds the namespace from the context's user id.
    - Reads the store on each turn, and handles a missing item.
  wrong: >-
    "Keep a `Map ~~ dict` of names beside the graph." It would pass here, but it cannot be swapped for a
    database at `compile`, and each replica would have its own.
  followUps:
    - ask: Why is `user_id` in the context and not in the state?
      answer: >-
        Any node can write to the state, so a model's output could end up choosing whose memory is
        read. The server [sets the context on each call](lesson:long-term-memory).
    - ask: After `Forget me`, is the name really gone?
      answer: >-
        Only from the store. Earlier messages and replies are [still in old
        checkpoints](question:storage-bill), until those threads are deleted.
zh:
  question: 从空文件写一个机器人：每段对话单独统计轮数，用户的称呼要跨对话记住。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`，状态字段为 `message`、`turns` 和 `reply`。每次调用会传入 `{ message } ~~ {"message": message}`、线程 id，以及 context `{ user_id } ~~ {"user_id": user_id}`。节点名随意。

    - `turns` 是这个线程到目前为止的调用次数，包括本次。
    - 消息 `Call me <name>` 为该用户保存称呼，`Forget me` 删除称呼。
    - `reply` 是 `Hi, <name>`，没有称呼时是 `Hi, stranger`。本次消息要立即生效。
    - 称呼对该用户的所有新旧线程都有效，对其他用户无效。
  spoken: 这里有两种生命周期，所以两种记忆都要用。轮数属于这段对话，做成状态字段，交给 checkpointer。称呼属于用户，放进 store，命名空间用 context 里的用户 id 来拼。键是固定的，新称呼直接覆盖旧的，而且每一轮都重新读一次。
  deeper: |
    [参考答案](question:nickname-bot)只有一个节点：先写入或删除，再读取，这样回复就能反映本次消息。编译时同时传 `checkpointer` 和 `store`，节点从第二个参数里拿到 store 和 context。

    有个容易想到的捷径：把称呼复制到状态里，状态里没有才去读 store。这样一来，别处已经改掉或删掉的称呼，旧线程还会继续用。另外一定要用两个用户来测，只有一个用户时，[共用命名空间](lesson:long-term-memory/mistake)是看不出问题的。
  points:
    - 轮数放状态，称呼放 store。
    - 用 context 里的用户 id 拼命名空间。
    - 每一轮都读 store，并处理读不到的情况。
  wrong: “在图旁边放一个 `Map ~~ dict` 存称呼。”这里的检查是能过，但没法在 `compile` 时换成数据库，而且每个副本各存各的。
  followUps:
    - ask: >-
        `user_id` 为什么放在 context 里，不放状态里？
      answer: 任何节点都能写状态，模型的输出就有可能决定读谁的记忆。context 是[服务端每次调用时设置的](lesson:long-term-memory)。
    - ask: 说了 `Forget me`，称呼就真的没了吗？
      answer: 只是 store 里没了。之前的消息和回复[还在旧的检查点里](question:storage-bill)，要把那些线程删掉才算清干净。
