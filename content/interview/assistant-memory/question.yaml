kind: design
topic: store
level: 3
shows:
  - printed:
      [
        "acme:u1:mon Leaving from Oslo.",
        "acme:u1:tue Leaving from Rome.",
        "acme:u1:wed Leaving from Rome.",
        "zenith:u1:wed From where?",
        "left: {}",
        "acme:u1:thu From where?",
      ]
en:
  question: >-
    Design the memory of an assistant that serves many companies, and whose users may ask to be
    forgotten.
  task: |
    A fictional travel assistant is sold to many companies, and user ids are unique only within a company. A user has many chats, some very long. The assistant should remember facts such as a home city, and update them when they change. On request, all that it holds about a user must be erased.

    Say what is stored where, how it is named, when it is read and written, and how it is deleted.
  spoken: >-
    Each chat is a thread with a bounded history. Facts about a person go in a store, under company
    and user, both taken from the login. A fact is keyed by its subject, so a new city replaces the
    old, and I read the relevant ones on each turn. I also keep an index of each user's threads,
    because erasing someone means deleting their checkpoints as well as their facts.
  deeper: |
    In [the reference graph](question:assistant-memory), `remember` saves a fact and `answer` reads it. Rome replaces Oslo and reaches a new chat, while the same user id at another company gets nothing. After `erase`, the old thread is empty and the city is unknown.

    The hard part is what to write. A model that extracts facts will sometimes be wrong, so I would limit it to known subjects, record where each fact came from, and let users see and correct them. Extracting during the turn makes a fact available at once, and doing it afterwards keeps replies fast.

    The reference uses in-memory storage, and assumes that ids contain no colon. In production the checkpointer and the store both need a database, and erasure must also reach logs, traces and backups.
  points:
    - Uses threads for conversations, and a store for facts that cross them.
    - Puts company and user in thread ids and namespaces, from the login.
    - Bounds the history that each turn carries.
    - Keys facts so that a change replaces and a repeat is harmless.
    - Decides what is worth saving, and when it is extracted.
    - Reads only the relevant facts, afresh on each turn.
    - Can list a user's threads, and erases checkpoints as well as facts.
    - Tests with two users and two companies.
  wrong: >-
    "Put every message in a vector store and retrieve the closest." Old and new cities both come
    back, with nothing to say which holds, and similarity does not keep companies apart.
  followUps:
    - ask: The history is trimmed to six items. Are older messages gone?
      answer: >-
        From the latest state only. [Earlier checkpoints still hold them](question:storage-bill),
        which is why `erase` calls `deleteThread`.
    - ask: A chat is still running when the erasure starts. What then?
      answer: >-
        It could write a fact or a checkpoint straight back. I would block new runs for that user,
        wait for those under way, and then erase.
zh:
  question: 一个助手同时服务多家公司，用户还可以要求删除自己的数据。它的记忆怎么设计？
  task: |
    一个虚构的差旅助手卖给了多家公司，用户 id 只在公司内部唯一。每个用户有很多段对话，有的非常长。助手要记住常住城市这类事实，事实变了也要跟着变。用户提出要求时，关于他的数据必须全部删除。

    请说明什么数据存在哪里、怎么命名、什么时候读写，以及怎么删除。
  spoken: 每段对话一个线程，历史长度设上限。关于用户的事实放进 store，按公司加用户分命名空间，两者都取自登录身份。事实用主题做键，新城市直接覆盖旧城市，每一轮只读相关的几条。我还会给每个用户维护一份线程索引，因为删除一个人的数据，不光要删事实，还要删他的检查点。
  deeper: |
    [参考实现](question:assistant-memory)里，`remember` 保存事实，`answer` 读取事实。Rome 覆盖了 Oslo，新对话也能读到；另一家公司里同样的用户 id 则什么都读不到。执行 `erase` 之后，旧线程是空的，城市也不记得了。

    难的是决定写什么。让模型抽取事实总会有抽错的时候，所以我会限定主题范围，记下每条事实的来源，并且让用户能查看和修改。在当轮抽取，事实马上可用；放到事后抽取，回复更快。

    参考实现用的是内存存储，并假定 id 里没有冒号。上线时 checkpointer 和 store 都要换成数据库，删除也要覆盖日志、轨迹和备份。
  points:
    - 对话用线程，跨对话的事实用 store。
    - 线程 id 和命名空间都带公司和用户，且取自登录身份。
    - 每一轮携带的历史有上限。
    - 事实的键设计得当：变更即覆盖，重复写无害。
    - 说清什么值得记，什么时候抽取。
    - 每一轮重新读取，只读相关的事实。
    - 能列出用户的全部线程，检查点和事实一起删。
    - 用两个用户、两家公司做测试。
  wrong: “所有消息都存进向量库，取最相似的。”新旧两个城市都会被召回，分不清哪个有效，而且相似度也隔离不了公司。
  followUps:
    - ask: 历史只保留六条，更早的消息就没了吗？
      answer: 只是最新状态里没了，[之前的检查点里还有](question:storage-bill)。所以 `erase` 要调用 `deleteThread`。
    - ask: 开始删除时，还有对话在跑，怎么办？
      answer: 它可能马上又写回一条事实或一个检查点。我会先禁止这个用户发起新的运行，等在跑的结束，再删除。
