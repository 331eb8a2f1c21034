kind: explain
topic: streaming
level: 1
en:
  question: >-
    A chat page needs typed-out text, a list of stages and a progress bar. Which stream modes do you
    use?
  spoken: >-
    `messages` for the text, because it gives the model's tokens along with the node they came from.
    `updates` for the stages, because it gives each node's result under its name as it finishes.
    `custom` for the bar, because a node can write to it while it is still working. I ask for all
    three in one stream call and get pairs of mode and chunk. `values` is for redrawing from the whole
    state.
  deeper: |
    [`updates` is the default, and `values` gives whole snapshots](lesson:streaming), starting with the input. Neither says anything while a slow node works. [`runtime.writer`](lesson:streaming/progress) does, and what it sends never enters the state.

    [`messages`](lesson:messages/tokens) yields tokens even when the node calls `model.invoke`. The state gets the finished message once.

    Each call to `stream` is a run of its own. Calling it once for each mode does the work, and has the side effects, three times.
  points:
    - Tokens come from `messages`, stages from `updates`, progress from `custom`.
    - >-
      `updates` holds changes, and `values` the whole state.
    - A list of modes serves them all from one run.
  wrong: >-
    "Use `stream` in place of `invoke`, and the tokens appear." The default mode gives one chunk for
    each finished node, so the answer still arrives in one piece.
  followUps:
    - ask: >-
        `chunk.answer` is undefined, though the node wrote it. Why?
      answer: >-
        [An `updates` chunk is keyed by node name](lesson:streaming/mistake), so the value is one
        level down.
    - ask: Would you send `values` chunks to the browser?
      answer: >-
        Not as they are. They repeat the state at every step, including keys that the user should
        not see. I pick fields on the server.
zh:
  question: 聊天页面要有逐字输出、阶段列表和进度条，分别用哪种流模式？
  spoken: 文字用 `messages`，它给出模型的 token，还带着来自哪个节点。阶段用 `updates`，每个节点一完成，就以节点名为键给出它的结果。进度条用 `custom`，节点还在执行时就能往里写。三种模式放在同一次 stream 调用里，拿到的是“模式加数据块”的二元组。`values` 适合根据完整状态重绘页面。
  deeper: |
    [默认模式是 `updates`，`values` 给的是完整快照](lesson:streaming)，从输入开始。慢节点执行期间，这两种都没有动静。[`runtime.writer`](lesson:streaming/progress) 可以随时发消息，发出去的内容不会进入状态。

    即使节点里写的是 `model.invoke`，[`messages`](lesson:messages/tokens) 也能拿到 token。状态里只会写入一次完整的消息。

    每调用一次 `stream` 就是一次独立的运行。三种模式各调一次，工作和副作用也就各来三遍。
  points:
    - token 用 `messages`，阶段用 `updates`，进度用 `custom`。
    - >-
      `updates` 是变化，`values` 是完整状态。
    - 传一个模式列表，一次运行全都拿到。
  wrong: “把 `invoke` 换成 `stream` 就有逐字输出了。”默认模式是每完成一个节点给一个数据块，回答仍然是整段到达的。
  followUps:
    - ask: 节点明明写了 answer，`chunk.answer` 却是 undefined，为什么？
      answer: >-
        [`updates` 的数据块以节点名为键](lesson:streaming/mistake)，值在下一层。
    - ask: 你会把 `values` 的数据块发给浏览器吗？
      answer: 不会原样发。它每一步都重复整个状态，里面还有不该给用户看的字段。我会在服务端挑出需要的。
