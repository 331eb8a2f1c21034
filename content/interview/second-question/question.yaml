kind: bug
topic: checkpoints
level: 2
en:
  question: >-
    A help bot answers the first question of a chat, and finds nothing for the second. Find the bug.
  task: |
    Asked about `password` in a new chat, the bot finds the article. Asked after `invoice` on the same thread, it says "Nothing found."

    Mend the graph so that every question starts at the first source and gets at most two searches, whatever came before. `replies` must keep the whole chat. Callers pass only `question`, and the node `search` keeps its name.
  spoken: >-
    The counter belongs to one question, but it is saved with the thread. The first question leaves
    `attempts` at two, so the second starts past the last source and gives up at once. The default of
    zero applies only while the key has no saved value. I would add an entry node that resets the
    counter, outside the loop, and keep the checkpointer, because the replies should carry over.
  deeper: |
    New input is [merged into the saved state](lesson:checkpoints), and the graph starts again at `START`. Nothing marks a key as temporary, so [every key that you do not write carries over](myth:threads): counters, flags and last turn's results.

    [Resetting on entry](question:second-question) covers every way in which the last turn may have ended. A reset in `reply` passes these checks too, but is skipped by a turn that fails halfway. A reset on success alone lets one unanswerable question spoil the rest of the chat.
  points:
    - Finds the stale `attempts` in the second run's input snapshot.
    - Knows that a default is not applied again on each call.
    - Sorts keys into those of the conversation and those of one turn.
  wrong: >-
    "Use a new thread for each question." The symptom goes, and so does the conversation that the
    checkpointer was there to keep.
  followUps:
    - ask: Why did the tests miss it?
      answer: >-
        Each used a fresh thread. A graph with a checkpointer needs a test of two turns on one
        thread, with a first turn that goes badly.
    - ask: How would you reset a list that has an append reducer?
      answer: >-
        With `new Overwrite([]) ~~ Overwrite([])`, which [bypasses the reducer](lesson:reducers/clear). Returning [an
        empty list changes nothing](myth:empty-list-no-clear).
zh:
  question: 客服机器人能答上对话里的第一个问题，第二个却总是查不到。问题出在哪？
  task: |
    在新对话里问 `password`，能查到文章。在同一个线程里先问 `invoice` 再问它，得到的却是“Nothing found.”。

    请修改这张图：不管之前问过什么，每个问题都从第一个来源查起，最多查两次。`replies` 要保留整段对话。调用方只传 `question`，`search` 节点不要改名。
  spoken: 计数器只属于一个问题，却跟着线程存了下来。第一个问题结束时 `attempts` 是 2，第二个问题一上来就越过了最后一个来源，直接放弃。默认值 0 只在字段没有存过值时才生效。我会在循环外加一个入口节点，把计数器清零。checkpointer 要留着，因为历史回复本来就该保留。
  deeper: |
    新输入会[合并进已保存的状态](lesson:checkpoints)，然后从 `START` 重新开始。这些字段没有“临时”一说，[只要你不写，它就沿用上一轮的值](myth:threads)，计数器、标志位、上一轮的结果都一样。

    [在入口处清零](question:second-question)，上一轮不管怎么结束的都没关系。在 `reply` 里清零也能通过这里的检查，但某一轮中途失败就执行不到。如果只在查到时清零，一个答不上的问题就会连累后面整段对话。
  points:
    - 能从第二次运行的输入快照里发现残留的 `attempts`。
    - 知道默认值不会在每次调用时重新生效。
    - 会区分属于整段对话的字段和只属于一轮的字段。
  wrong: “每个问题开一个新线程。”现象是没了，可 checkpointer 本来要保留的对话也没了。
  followUps:
    - ask: 为什么测试没发现？
      answer: 因为每个用例都用新线程。带 checkpointer 的图，要测同一线程上的连续两轮，而且第一轮要走不顺利的路径。
    - ask: 带追加 reducer 的列表怎么清空？
      answer: 用 `new Overwrite([]) ~~ Overwrite([])`，它会[绕过 reducer](lesson:reducers/clear)。[返回空列表不起作用](myth:empty-list-no-clear)。
