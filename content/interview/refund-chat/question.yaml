kind: bug
topic: tool-loop
level: 3
en:
  question: Once a reviewer has declined a refund, every later message in that chat fails. Find the bug.
  task: |
    Approved refunds work. After a declined one, the next message gets `400 Bad Request` from the fictional model provider, and so does each one after it.

    Leave the model as it is, and mend the graph. A refusal must still pay nothing and say "That was not approved.", and the chat must go on with the customer's messages kept. A customer may name several orders at once. Keep the node name `tools`.
  spoken: >-
    The model's tool call is saved before the review. A refusal skips the tools node, so that call never
    gets a result. The thread keeps it, each later turn sends it to the provider again, and the
    provider rejects the history. I make the refusal answer every call, with a tool message under
    the call's id, and put the apology after those. The rule is that no path may leave a call
    unanswered.
  deeper: |
    The run that does the damage finishes normally, since the messages reducer does not pair calls with results. The check here is scripted, but real providers commonly make it too. So read what the failing call was sent, and look at the turn before it.

    [The solution](question:refund-chat) writes one `ToolMessage` for each call, which also tells the model what happened. [Removing the message](lesson:messages) that holds the calls works as well, but loses the record of what was asked. Look for the same gap wherever a turn can end early: a [spent budget](lesson:tool-loop), a hand-off or a cancelled run.
  points:
    - Traces the error to the history that the previous turn saved.
    - Answers or removes every call, and not only the first.
    - Tests the turn after a refusal, on the same thread.
  wrong: >-
    "The provider is failing, so add a retry policy." A retry [has the same
    input](question:flaky-upload), so it sends the same history and is rejected again.
  followUps:
    - ask: Does the mend rescue the chats that are already broken?
      answer: >-
        No, their unanswered calls are already saved. I would repair each thread with
        [`updateState ~~ update_state`](question:correcting-a-thread), removing that message by its id.
    - ask: The customer writes again while the review is still waiting. What happens?
      answer: >-
        New input [starts again from `START`](finding:restarted-not-resumed), so `review` never
        finishes and the same gap appears. The server should hold the message, or decline the
        waiting request first.
zh:
  question: 审核人驳回一次退款之后，这段对话再发什么都报错。问题出在哪？
  task: |
    批准的退款一切正常。可只要驳回过一次，下一条消息就会收到虚构的模型服务返回的 `400 Bad Request`，之后每一条都是。

    请修改图，不要动模型。驳回时仍然不能退款，并且要回复“That was not approved.”；之后对话要能继续，客户发过的消息都得保留。客户可能一次提到好几笔订单。节点名 `tools` 不要改。
  spoken: 模型的工具调用在审核之前就存下来了。驳回时跳过了工具节点，这个调用就一直没有结果。它留在线程里，之后每一轮都会再发给模型服务，整段历史也就每次都被拒收。我会在驳回时按 id 给每个调用补一条工具消息，再把道歉接在后面。原则是不管走哪条路，都不能留下没有结果的调用。
  deeper: |
    埋下问题的那次运行是正常结束的，因为消息的 reducer 不管调用和结果是否配对。这里的校验是脚本模拟的，但真实的模型服务通常也会查。所以要看报错的那次调用发了什么，再往前查一轮。

    [参考答案](question:refund-chat)给每个调用写一条 `ToolMessage`，顺便让模型知道发生了什么。把带调用的[那条消息删掉](lesson:messages)也行，只是当时请求了什么就没有记录了。凡是一轮对话可能提前结束的地方都要查一遍：[额度用完](lesson:tool-loop)、交接、运行被取消。
  points:
    - 能从报错追到上一轮保存的历史。
    - 每个调用都要补上结果或删掉，不能只管第一个。
    - 在同一个线程上测试驳回之后的那一轮。
  wrong: “模型服务不稳定，加个重试策略。”重试时[输入不变](question:flaky-upload)，发出去的还是那段历史，照样被拒收。
  followUps:
    - ask: 改完之后，已经坏掉的对话能恢复吗？
      answer: 不能，没有结果的调用已经存进去了。我会用 [`updateState ~~ update_state`](question:correcting-a-thread) 逐个修复线程，按 id 删掉那条消息。
    - ask: 审核还没结果，客户又发来一条消息，会怎样？
      answer: 新的输入会[从 `START` 重新开始](finding:restarted-not-resumed)，`review` 没能执行完，同样的缺口又出现了。服务端应该先压住这条消息，或者先驳回正在等待的请求。
