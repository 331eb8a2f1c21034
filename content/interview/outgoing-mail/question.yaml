kind: code
topic: approval
level: 2
en:
  question: >-
    From an empty file, build a review step in which a person can approve, edit or reject a draft.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. Its state keys are `name`, `draft` and `sent`. The input is `{ name } ~~ {"name": name}`. Write the draft `Hello, <name>`, then pause with exactly `{ draft } ~~ {"draft": draft}`. Name the nodes as you like.

    - `{ action: "approve" } ~~ {"action": "approve"}` copies the draft to `sent`, and ends.
    - `{ action: "reject" } ~~ {"action": "reject"}` ends with nothing sent.
    - `{ action: "edit", text } ~~ {"action": "edit", "text": text}` makes `text` the draft, and pauses again with it.
    - Any other answer, such as an edit with no text, pauses again with the same draft.

    `sent` is `null ~~ None` until this mail is approved, even on a thread that has sent one before.
  spoken: >-
    I use three nodes: `write`, `review` and `send`. `review` does nothing before its interrupt, so starting
    it again is harmless. It validates the answer and returns a Command: on to `send`, to the end, or
    back to itself with the edited draft. Each round is then its own step, with the current draft
    saved. Only an explicit approval reaches `send`, and `write` resets `sent`, because the thread
    remembers the last mail.
  deeper: |
    [The solution](question:outgoing-mail) loops through the graph, with one `interrupt` for each visit to `review`. The answer comes from outside, so it is parsed before use, and whatever is not understood leads back to the question. A router after `review` would do as well as `Command`.

    A `while` loop around `interrupt` also works, but the node [replays all the earlier answers on each resume](question:sign-up-form), and the edits do not reach the state until it returns. Keep the drafting in its own node in any case, or a real model would [write a new draft on resume](question:agreed-fare).
  points:
    - >-
      Compiles with a checkpointer, and keeps drafting and sending out of the asking node.
    - Sends only on an explicit approval.
    - Shows an edited draft again, and validates the answer.
    - Resets `sent` for each mail.
  wrong: >-
    "If the action is not reject, send it." A typo or a malformed request then counts as an
    approval.
  followUps:
    - ask: Can many rounds of edits hit the recursion limit?
      answer: >-
        Hardly. The limit applies to one call, and [each resume is a new
        run](question:outgoing-mail) of a step or two. To cap the rounds, count them in the state.
    - ask: The caller sends the answer as ordinary input. What happens?
      answer: >-
        The graph [starts again from `START`](finding:restarted-not-resumed), so `write` replaces
        the edited draft. An answer must be in `new Command({ resume }) ~~ Command(resume=answer)`.
zh:
  question: 从空文件写一个审核环节：审核人可以批准、修改或驳回草稿。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`，状态字段为 `name`、`draft` 和 `sent`，输入是 `{ name } ~~ {"name": name}`。先生成草稿 `Hello, <name>`，然后暂停，传出的内容恰好是 `{ draft } ~~ {"draft": draft}`。节点名随意。

    - `{ action: "approve" } ~~ {"action": "approve"}`：把草稿写入 `sent`，结束。
    - `{ action: "reject" } ~~ {"action": "reject"}`：不发送，结束。
    - `{ action: "edit", text } ~~ {"action": "edit", "text": text}`：用 `text` 作为草稿，带着它再次暂停。
    - 其他回答（比如没带 `text` 的修改）：带着原草稿再次暂停。

    这封邮件获批之前，`sent` 必须是 `null ~~ None`，即使这个线程之前发过邮件。
  spoken: 我用三个节点：`write`、`review`、`send`。`review` 在 `interrupt` 之前什么都不做，重跑也没关系。它校验回答，再返回 `Command`：去 `send`，去结束，或者带着改过的草稿回到自己。这样每一轮审核都是单独的一步，当前草稿都有保存。只有明确批准才会走到 `send`。另外线程记得上一封邮件，所以 `write` 要重置 `sent`。
  deeper: |
    [参考答案](question:outgoing-mail)把循环放在图上，每进一次 `review` 只调一次 `interrupt`。回答来自外部，所以先解析再使用，看不懂的一律重新提问。不用 `Command`，在 `review` 后面接路由函数也可以。

    用 `while` 包住 `interrupt` 也行，但节点[每次恢复都要把之前的回答重走一遍](question:sign-up-form)，而且在它返回之前，修改进不了状态。不管怎么写，起草都要单独成一个节点，否则换成真实的模型，[恢复时会重新生成一份草稿](question:agreed-fare)。
  points:
    - 编译时带 checkpointer，起草和发送都不放在提问的节点里。
    - 只有明确批准才发送。
    - 修改后的草稿重新送审，回答要校验。
    - 每封邮件都重置 `sent`。
  wrong: “只要不是 reject 就发送。”这样拼错一个词、请求格式不对，都会被当成批准。
  followUps:
    - ask: 来回改很多轮，会不会触发递归上限？
      answer: 基本不会。上限只管一次调用，而[每次恢复都是一次新的运行](question:outgoing-mail)，只有一两步。想限制轮数，就在状态里计数。
    - ask: 调用方把回答当普通输入传进来，会怎样？
      answer: 图会[从 `START` 重新开始](finding:restarted-not-resumed)，`write` 会把改过的草稿覆盖掉。回答必须放在 `new Command({ resume }) ~~ Command(resume=answer)` 里。
